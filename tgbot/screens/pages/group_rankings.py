"""A group's rankings: this month's, that of all time, and each month's champions."""

from typing import NamedTuple

from locales import Html, Words
from storage.queries.rankings import Ranked, Some, Title
from tgbot.matches.results.ranking_pages import Period, RankingPage
from tgbot.pictures.spec import Nameplate, Place, Podium
from tgbot.screens.kit.buttons import chosen, game_label, general, page
from tgbot.screens.kit.names import shortened, usual_name
from tgbot.screens.kit.page_commands import ShowGameRanking, ShowOwnRatings, ShowRanking
from tgbot.screens.kit.screen import CAPTION_UNITS, Button, Rows, Screen, dotted, fits, lines, paragraphs
from tgbot.screens.pages import rankings
from tgbot.screens.pages.guide import opener, openers


class _Line(NamedTuple):
    rank: int
    name: str
    figure: str
    note: str


def ranking(words: Words, shown: RankingPage | None, *, has_pictures: bool) -> Screen:
    if shown is None:
        return Screen(words("ranking-empty"), openers(words, private=False))
    period, month, rows = shown.period, _month_name(words, shown.this_month), _buttons(words, shown)
    title = words(f"ranking-{period}", game=words(f"{shown.game}-name"), month=month)
    places = [_line(words, period, one) for one in shown.places]
    entries = (
        [_told(words, "ranking-champion", one, wins=words("wins", count=one.wins)) for one in shown.titles]
        if period is Period.CHAMPIONS
        else [dotted(_place(words, one), one.figure, one.note) for one in places]
    )
    listed = lines(*entries) or words(f"ranking-{period}-empty")
    title, remarks = paragraphs(title, _tournament_champions(words, shown)), _remarks(words, shown)
    in_words = Screen(paragraphs(title, listed, remarks), rows)
    caption = paragraphs(title, listed if period is Period.CHAMPIONS else remarks)
    if not has_pictures or shown.number or not entries or not fits(caption, CAPTION_UNITS):
        return in_words
    if period is Period.CHAMPIONS:
        return Screen(caption, rows, _crowning(words, shown.game, shown.titles[0]))
    steps = tuple(Place(one.rank, _nameplate(words, one.name), one.figure, one.note) for one in places)
    return Screen(caption, rows, Podium(words.plain(f"podium-{period}", month=month), steps, True), lambda: in_words)


def champion(words: Words, game_id: str, title: Title, *, has_pictures: bool) -> Screen:
    """Announces who has won the month that has just ended."""
    text = _told(words, "champion", title, game=words(f"{game_id}-name"), wins=words("wins", count=title.wins))
    rows = [[opener(words, game_id, private=False)], [general(words.plain("button-ranking"), ShowRanking())]]
    return Screen(text, rows, _crowning(words, game_id, title) if has_pictures else None)


def _buttons(words: Words, shown: RankingPage) -> Rows:
    def turn(key: str, by: int) -> Button:
        return page(words.plain(key), ShowGameRanking(shown.game, shown.period.value, shown.number + by))

    def tab(period: Period) -> Button:
        label = chosen(words, words(f"button-ranking-{period}"), on=period is shown.period)
        return page(label, ShowGameRanking(shown.game, period.value))

    back = [turn("button-previous", -1)] if shown.number else []
    return [
        back + ([turn("button-next", 1)] if shown.has_next else []),
        [tab(period) for period in Period],
        *([page(game_label(words, game), ShowGameRanking(game, shown.period.value))] for game in shown.other_games),
        [general(words.plain("button-my-record"), ShowOwnRatings())],
    ]


def _line(words: Words, period: Period, one: Ranked) -> _Line:
    say = words.plain
    if period is Period.ALL_TIME:
        figure, note = say("ranking-rating", rating=str(one.figure)), say("wins", count=one.other_figure)
    else:
        figure, note = say("wins", count=one.figure), say("in-matches", count=one.other_figure)
    return _Line(one.rank, one.name, figure, note)


def _place(words: Words, line: _Line) -> Html:
    return words("ranking-place", number=line.rank, name=rankings.shown(words, line.name))


def _remarks(words: Words, shown: RankingPage) -> Html:
    if shown.period is Period.ALL_TIME:
        records = (
            rankings.feat(words, shown.game, one.kind, rankings.shown(words, one.name), one.size) for one in shown.feats
        )
        return paragraphs(lines(*records), words("ranking-note"))
    if shown.period is Period.CHAMPIONS:
        return words("ranking-month-note")
    waiting = shown.with_no_win
    return lines(
        *(_told(words, "ranking-last-champion", one) for one in shown.titles),
        words("ranking-month-note"),
        words("ranking-no-win-yet", names=_listing(words, waiting)) if waiting and waiting.total else None,
    )


def _tournament_champions(words: Words, shown: RankingPage) -> Html | None:
    names = [
        words("ranking-tournament-champion", name=rankings.shown(words, one.name), count=one.tournaments)
        for one in shown.tournament_champions
    ]
    return words("ranking-tournaments", names=words.listing(names)) if names else None


def _told(words: Words, key: str, title: Title, **details: str) -> Html:
    """Words a month's title, which reads differently when several people share it."""
    names, month = _listing(words, title.holders), _month_name(words, title.month)
    if title.holders.total > 1:
        return words(f"{key}-shared", names=names, month=month, **details)
    return words(key, name=names, month=month, **details)


def _listing(words: Words, people: Some) -> Html:
    names = [rankings.shown(words, name) for name in people.names]
    if people.total > len(names):
        names[-1] = words("and-others", count=people.total - len(names) + 1)
    return words.listing(names)


def _crowning(words: Words, game_id: str, title: Title) -> Podium:
    wins, game = words.plain("wins", count=title.wins), words.plain(f"{game_id}-name")
    places = tuple(Place(1, _nameplate(words, name), wins, game) for name in title.holders.names)
    return Podium(words.plain("podium-month", month=_month_name(words, title.month)), places, True, celebrates=True)


def _nameplate(words: Words, name: str) -> Nameplate:
    nobody = words.plain("anonymous")
    return Nameplate(shortened(usual_name(name)) or nobody, nobody)


def _month_name(words: Words, month: str) -> str:
    year, _, number = month.partition("-")
    return words.plain("month", month=int(number), year=year)
