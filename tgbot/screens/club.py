"""A group's rankings by month and of all time, and what a result adds to them."""

from collections.abc import Mapping, Sequence
from itertools import groupby
from math import ceil
from typing import NamedTuple

from engine.registry import GAMES
from locales import Html, Words, join
from storage.queries.club import MonthTotal
from tgbot.matches import journal
from tgbot.matches.ranking import Rating
from tgbot.screens import rankings
from tgbot.screens.buttons import chosen, general, pack, page, ticked
from tgbot.screens.club_commands import CallMeNextTime, SetUsualMode, ShowGameRanking
from tgbot.screens.guide import game_label, openers
from tgbot.screens.page_commands import Configure, ShowOwnRatings, ShowRanking
from tgbot.screens.presenter import MatchPresenter
from tgbot.screens.screen import Button, Screen, dotted, lines, paragraphs

MONTH, ALL_TIME, CHAMPIONS = PERIODS = ("month", "all", "champions")
LEADERS, LINES_A_PAGE = 3, 15


class League(NamedTuple):
    """One game in one group."""

    game: str
    this_month: str
    ratings: list[Rating]
    months: list[MonthTotal]


def overview(words: Words, leagues: Sequence[League]) -> Screen:
    """The leaders of the month beside those of all time. Everyone else is a tap away."""
    if not leagues:
        return Screen(words("ranking-empty"), openers(words, private=False))

    def section(league: League) -> Html:
        month = _month(words, league)
        return lines(
            words("heading", text=game_label(words, league.game)),
            words("ranking-month", month=_month_name(words, league.this_month)),
            *(month[:LEADERS] or [words("ranking-month-empty")]),
            words("ranking-all"),
            *_all_time(words, league)[:LEADERS],
            *rankings.records(words, league.game, league.ratings),
            *_champions(words, league)[:1],
        )

    whole = [
        page(words.plain("button-everyone", game=game_label(words, one.game)), ShowGameRanking(one.game, MONTH))
        for one in leagues
    ]
    text = paragraphs(words("ranking"), *map(section, leagues))
    return Screen(text, [*pack(whole, most=1), [general(words.plain("button-my-record"), ShowOwnRatings())]])


def league_page(words: Words, league: League, period: str, number: int) -> Screen:
    entries = {MONTH: _month, ALL_TIME: _all_time, CHAMPIONS: _champions}[period](words, league)
    pages = max(1, ceil(len(entries) / LINES_A_PAGE))
    number = min(number, pages - 1)

    def turn_to(other: int, key: str) -> list[Button]:
        return [page(words.plain(key), ShowGameRanking(league.game, period, other))] if 0 <= other < pages else []

    heading = words(f"ranking-{period}", month=_month_name(words, league.this_month))
    text = paragraphs(
        lines(words("heading", text=game_label(words, league.game)), heading),
        lines(*entries[number * LINES_A_PAGE : (number + 1) * LINES_A_PAGE]) or words(f"ranking-{period}-empty"),
        words("ranking-note" if period == ALL_TIME else "ranking-month-note"),
    )
    tabs = [
        page(chosen(words, words(f"button-ranking-{one}"), on=one == period), ShowGameRanking(league.game, one))
        for one in PERIODS
    ]
    turning = turn_to(number - 1, "button-previous") + turn_to(number + 1, "button-next")
    return Screen(text, [turning, tabs, [page(words.plain("button-back"), ShowRanking())]])


def rating_change(match: MatchPresenter, user_id: int | None) -> Html | None:
    rated = next((fact for fact in match.journal.facts(journal.Rated) if fact.user_id == user_id), None)
    return match.words("rating-change", rating=str(rated.points), change=_signed(rated.change)) if rated else None


def tally(match: MatchPresenter) -> Html | None:
    wins = [f"{match.name_of(fact.user_id)} {fact.wins}" for fact in match.journal.facts(journal.Tally)]
    return match.words("tally", wins=dotted(*wins)) if wins else None


def call_me(words: Words) -> Button:
    return general(words.plain("button-call-me"), CallMeNextTime())


def usual_modes(words: Words, chosen_modes: Mapping[str, Sequence[str]]) -> Screen:
    def switch(game: str, mode: str) -> Button:
        on = mode in chosen_modes.get(game, ())
        return page(
            ticked(words, join(" ", (words(f"{game}-emoji"), words(f"{game}-mode-{mode}"))), on=on),
            SetUsualMode(game, mode, not on),
        )

    rows = [row for game in GAMES.values() for row in pack((switch(game.id, mode) for mode in game.modes), most=2)]
    return Screen(words("usual-modes"), [*rows, [page(words.plain("button-back"), Configure())]])


def _month(words: Words, league: League) -> list[Html]:
    totals = [total for total in league.months if total.month == league.this_month]
    return [
        dotted(
            words("ranking-place", number=number, name=rankings.shown(words, total.name)),
            words("ranking-tally", wins=total.wins, matches=total.matches),
            _signed(total.rating_change),
        )
        for number, total in enumerate(totals, 1)
    ]


def _all_time(words: Words, league: League) -> list[Html]:
    return [
        dotted(
            words("ranking-place", number=number, name=rankings.shown(words, one.label)), rankings.figures(words, one)
        )
        for number, one in enumerate(league.ratings, 1)
    ]


def _champions(words: Words, league: League) -> list[Html]:
    firsts = [
        next(totals)
        for month, totals in groupby(league.months, key=lambda total: total.month)
        if month < league.this_month
    ]
    return [
        words(
            "ranking-champion",
            month=_month_name(words, first.month),
            name=rankings.shown(words, first.name),
            wins=first.wins,
        )
        for first in firsts
        if first.wins
    ]


def _month_name(words: Words, month: str) -> Html:
    year, _, number = month.partition("-")
    return words("month", month=int(number), year=year)


def _signed(change: int) -> str:
    return f"−{-change}" if change < 0 else f"+{change}"
