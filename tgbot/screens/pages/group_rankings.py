"""A group's rankings: this month's, that of all time, and each month's champion."""

from collections.abc import Sequence
from itertools import groupby
from math import ceil
from typing import NamedTuple

from locales import Html, Words
from storage.queries.results import MonthTotal
from tgbot.matches.results.ratings import Rating
from tgbot.pictures.spec import Nameplate, Place, Podium
from tgbot.screens.kit.buttons import chosen, game_label, general, page
from tgbot.screens.kit.names import shortened, usual_name
from tgbot.screens.kit.page_commands import ShowGameRanking, ShowOwnRatings, ShowRanking
from tgbot.screens.kit.screen import CAPTION_UNITS, Button, Screen, dotted, fits, lines, paragraphs
from tgbot.screens.pages import rankings
from tgbot.screens.pages.guide import opener, openers

MONTH, ALL_TIME, CHAMPIONS = PERIODS = ("month", "all", "champions")
ON_A_PAGE = 10
MOST_NAMED_WITH_NO_WIN = 8


class GameRanking(NamedTuple):
    """One game in one group."""

    game: str
    this_month: str
    ratings: list[Rating]
    months: list[MonthTotal]

    def of_the_month(self) -> list[MonthTotal]:
        return [total for total in self.months if total.month == self.this_month]

    def champions(self) -> list[MonthTotal]:
        """The latest comes first."""
        ended = (totals for month, totals in groupby(self.months, key=lambda one: one.month) if month < self.this_month)
        return [first for first in map(next, ended) if first.wins]


class _Line(NamedTuple):
    name: str
    figure: str
    note: str


def first_page(words: Words, games: Sequence[GameRanking], *, has_pictures: bool) -> Screen:
    """Opens at the game that the group is playing most, and at this month if that has a winner yet."""
    if not games:
        return Screen(words("ranking-empty"), openers(words, private=False))
    busiest = max(games, key=lambda one: (sum(total.matches for total in one.of_the_month()), len(one.ratings)))
    period = MONTH if any(total.wins for total in busiest.of_the_month()) else ALL_TIME
    return game_page(words, games, ShowGameRanking(busiest.game, period), has_pictures=has_pictures)


def game_page(words: Words, games: Sequence[GameRanking], asked: ShowGameRanking, *, has_pictures: bool) -> Screen:
    ranking = next((one for one in games if one.game == asked.game), None)
    if ranking is None:
        return first_page(words, games, has_pictures=has_pictures)
    period, month = asked.period, _month_name(words, ranking.this_month)
    entries = _lines_of(words, ranking, period)
    pages = max(1, ceil(len(entries) / ON_A_PAGE))
    number = min(asked.page, pages - 1)
    shown = list(enumerate(entries, 1))[number * ON_A_PAGE : (number + 1) * ON_A_PAGE]

    def turn_to(other: int, key: str) -> list[Button]:
        return [page(words.plain(key), ShowGameRanking(ranking.game, period, other))] if 0 <= other < pages else []

    tabs = [
        page(chosen(words, words(f"button-ranking-{one}"), on=one == period), ShowGameRanking(ranking.game, one))
        for one in PERIODS
    ]
    rows = [
        turn_to(number - 1, "button-previous") + turn_to(number + 1, "button-next"),
        tabs,
        *(
            [page(game_label(words, one.game), ShowGameRanking(one.game, period))]
            for one in games
            if one is not ranking
        ),
        [general(words.plain("button-my-record"), ShowOwnRatings())],
    ]
    title = words(f"ranking-{period}", game=words(f"{ranking.game}-name"), month=month)
    listed = lines(*(_in_words(words, period, *entry) for entry in shown)) or words(f"ranking-{period}-empty")
    remarks = _remarks(words, ranking, period)
    in_words = Screen(paragraphs(title, listed, remarks), rows)
    if not has_pictures or number or not shown or not fits(paragraphs(title, remarks), CAPTION_UNITS):
        return in_words
    if period == CHAMPIONS:
        return Screen(paragraphs(title, listed), rows, _crowning(words, ranking.game, ranking.champions()[0]))
    places = tuple(Place(rank, _nameplate(words, one.name), one.figure, one.note) for rank, one in shown)
    podium = Podium(words.plain(f"podium-{period}", month=month), places, True)
    return Screen(paragraphs(title, remarks), rows, podium, lambda: in_words)


def champion(words: Words, game_id: str, best: MonthTotal, *, has_pictures: bool) -> Screen:
    """Announces who has won the month that has just ended."""
    text = words(
        "champion",
        name=rankings.shown(words, best.name),
        month=_month_name(words, best.month),
        game=words(f"{game_id}-name"),
        wins=words("wins", count=best.wins),
    )
    rows = [[opener(words, game_id, private=False)], [general(words.plain("button-ranking"), ShowRanking())]]
    return Screen(text, rows, _crowning(words, game_id, best) if has_pictures else None)


def _lines_of(words: Words, ranking: GameRanking, period: str) -> list[_Line]:
    say = words.plain
    if period == ALL_TIME:
        return [
            _Line(one.label, say("ranking-rating", rating=str(one.points)), say("wins", count=one.wins))
            for one in ranking.ratings
        ]
    if period == CHAMPIONS:
        return [
            _Line(one.name, say("wins", count=one.wins), _month_name(words, one.month)) for one in ranking.champions()
        ]
    winners = (one for one in ranking.of_the_month() if one.wins)
    return [_Line(one.name, say("wins", count=one.wins), say("in-matches", count=one.matches)) for one in winners]


def _in_words(words: Words, period: str, rank: int, line: _Line) -> Html:
    name = rankings.shown(words, line.name)
    if period == CHAMPIONS:
        return words("ranking-champion", month=line.note, name=name, wins=line.figure)
    return dotted(words("ranking-place", number=rank, name=name), line.figure, line.note)


def _remarks(words: Words, ranking: GameRanking, period: str) -> Html:
    if period == ALL_TIME:
        return paragraphs(lines(*rankings.records(words, ranking.game, ranking.ratings)), words("ranking-note"))
    if period == CHAMPIONS:
        return words("ranking-month-note")
    names = [rankings.shown(words, one.name) for one in ranking.of_the_month() if not one.wins]
    if names[MOST_NAMED_WITH_NO_WIN + 1 :]:
        names[MOST_NAMED_WITH_NO_WIN:] = [words("and-others", count=len(names) - MOST_NAMED_WITH_NO_WIN)]
    last = ranking.champions()[:1]
    return lines(
        *(
            words("ranking-last-champion", name=rankings.shown(words, one.name), month=_month_name(words, one.month))
            for one in last
        ),
        words("ranking-month-note"),
        words("ranking-no-win-yet", names=words.listing(names)) if names else None,
    )


def _crowning(words: Words, game_id: str, best: MonthTotal) -> Podium:
    place = Place(1, _nameplate(words, best.name), words.plain("wins", count=best.wins), words.plain(f"{game_id}-name"))
    return Podium(words.plain("podium-month", month=_month_name(words, best.month)), (place,), True, celebrates=True)


def _nameplate(words: Words, name: str) -> Nameplate:
    nobody = words.plain("anonymous")
    return Nameplate(shortened(usual_name(name)) or nobody, nobody)


def _month_name(words: Words, month: str) -> str:
    year, _, number = month.partition("-")
    return words.plain("month", month=int(number), year=year)
