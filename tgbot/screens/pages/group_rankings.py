"""A group's rankings by month and of all time, and what a result adds to them."""

from collections.abc import Sequence
from itertools import groupby
from math import ceil
from typing import NamedTuple

from locales import Html, Words
from storage.queries.results import MonthTotal
from tgbot.matches.results.ratings import Rating
from tgbot.screens.kit.buttons import chosen, game_label, general, pack, page
from tgbot.screens.kit.page_commands import ShowGameRanking, ShowOwnRatings, ShowRanking
from tgbot.screens.kit.screen import Button, Screen, dotted, lines, paragraphs
from tgbot.screens.pages import rankings
from tgbot.screens.pages.guide import openers

MONTH, ALL_TIME, CHAMPIONS = PERIODS = ("month", "all", "champions")
LEADERS, LINES_A_PAGE = 3, 15


class GameRanking(NamedTuple):
    """One game in one group."""

    game: str
    this_month: str
    ratings: list[Rating]
    months: list[MonthTotal]


def overview(words: Words, games: Sequence[GameRanking]) -> Screen:
    """The leaders of the month beside those of all time. Everyone else is a tap away."""
    if not games:
        return Screen(words("ranking-empty"), openers(words, private=False))

    def section(ranking: GameRanking) -> Html:
        month = _month(words, ranking)
        return lines(
            words("heading", text=game_label(words, ranking.game)),
            words("ranking-month", month=_month_name(words, ranking.this_month)),
            *(month[:LEADERS] or [words("ranking-month-empty")]),
            words("ranking-all"),
            *_all_time(words, ranking)[:LEADERS],
            *rankings.records(words, ranking.game, ranking.ratings),
            *_champions(words, ranking)[:1],
        )

    whole = [
        page(words.plain("button-everyone", game=game_label(words, one.game)), ShowGameRanking(one.game, MONTH))
        for one in games
    ]
    text = paragraphs(words("ranking"), *map(section, games))
    return Screen(text, [*pack(whole, most=1), [general(words.plain("button-my-record"), ShowOwnRatings())]])


def game_page(words: Words, ranking: GameRanking, period: str, number: int) -> Screen:
    entries = {MONTH: _month, ALL_TIME: _all_time, CHAMPIONS: _champions}[period](words, ranking)
    pages = max(1, ceil(len(entries) / LINES_A_PAGE))
    number = min(number, pages - 1)

    def turn_to(other: int, key: str) -> list[Button]:
        return [page(words.plain(key), ShowGameRanking(ranking.game, period, other))] if 0 <= other < pages else []

    heading = words(f"ranking-{period}", month=_month_name(words, ranking.this_month))
    text = paragraphs(
        lines(words("heading", text=game_label(words, ranking.game)), heading),
        lines(*entries[number * LINES_A_PAGE : (number + 1) * LINES_A_PAGE]) or words(f"ranking-{period}-empty"),
        words("ranking-note" if period == ALL_TIME else "ranking-month-note"),
    )
    tabs = [
        page(chosen(words, words(f"button-ranking-{one}"), on=one == period), ShowGameRanking(ranking.game, one))
        for one in PERIODS
    ]
    turning = turn_to(number - 1, "button-previous") + turn_to(number + 1, "button-next")
    return Screen(text, [turning, tabs, [page(words.plain("button-back"), ShowRanking())]])


def _month(words: Words, ranking: GameRanking) -> list[Html]:
    totals = [total for total in ranking.months if total.month == ranking.this_month]
    return [
        dotted(
            words("ranking-place", number=number, name=rankings.shown(words, total.name)),
            words("ranking-tally", wins=total.wins, matches=total.matches),
            _signed(total.rating_change),
        )
        for number, total in enumerate(totals, 1)
    ]


def _all_time(words: Words, ranking: GameRanking) -> list[Html]:
    return [
        dotted(
            words("ranking-place", number=number, name=rankings.shown(words, one.label)), rankings.figures(words, one)
        )
        for number, one in enumerate(ranking.ratings, 1)
    ]


def _champions(words: Words, ranking: GameRanking) -> list[Html]:
    firsts = [
        next(totals)
        for month, totals in groupby(ranking.months, key=lambda total: total.month)
        if month < ranking.this_month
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
