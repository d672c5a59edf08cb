"""Reads one page of a group's ranking. Its cost follows the page, and not the size of the group."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import islice

from engine.registry import GAMES
from storage.queries.rankings import BestFeat, Champion, GroupRanking, Ranked, Some, Title
from storage.tables import ChatRow
from storage.transaction import Transaction
from tgbot.matches.results.months import month_of
from tgbot.matches.slow.calendar import calendar_of

ON_A_PAGE = 10
LAST_PAGE = 100_000  # A forged button could name a page too far for the database to count to.
MOST_NAMED_WITH_NO_WIN, MOST_NAMED_IN_A_TITLE = 9, 6


class Period(StrEnum):
    MONTH = "month"
    ALL_TIME = "all"
    CHAMPIONS = "champions"


@dataclass(frozen=True, slots=True)
class RankingPage:
    game: str
    other_games: list[str]  # The group has played these too.
    this_month: str
    period: Period
    number: int
    has_next: bool = False
    places: Sequence[Ranked] = ()
    titles: Sequence[Title] = ()  # The latest comes first. The month's page has only that one.
    with_no_win: Some | None = None
    feats: Sequence[BestFeat] = ()
    tournament_champions: Sequence[Champion] = ()


def first_page(tx: Transaction, chat: ChatRow, now: float) -> RankingPage | None:
    """Opens at the game that the group is playing most, and at this month if that has a winner yet."""
    played, month = _played(tx, chat), month_of(calendar_of(chat), now)
    if not played:
        return None
    busiest = max(played.values(), key=lambda one: (one.count_results(month), one.count_ratings()))
    period = Period.MONTH if busiest.winners(month, 0, 1) else Period.ALL_TIME
    return _read(busiest, list(played), month, period, 0)


def page_of(tx: Transaction, chat: ChatRow, now: float, game: str, period: Period, number: int) -> RankingPage | None:
    """A page that is gone, as when people have left the group, gives way to the first one."""
    played, month = _played(tx, chat), month_of(calendar_of(chat), now)
    if game not in played:
        return first_page(tx, chat, now)
    page = _read(played[game], list(played), month, period, min(number, LAST_PAGE))
    is_gone = number and not (page.titles if period is Period.CHAMPIONS else page.places)
    return _read(played[game], list(played), month, period, 0) if is_gone else page


def titles(ranking: GroupRanking, before: str) -> Iterator[Title]:
    """Yields the champions of the earlier months, the latest first."""
    while title := ranking.last_title(before, MOST_NAMED_IN_A_TITLE):
        yield title
        before = title.month


def _played(tx: Transaction, chat: ChatRow) -> dict[str, GroupRanking]:
    rankings = (tx.ranking(chat.id, game) for game in GAMES)
    return {one.game: one for one in rankings if one.has_ratings() or one.tournament_champions(1)}


def _read(ranking: GroupRanking, games: list[str], month: str, period: Period, number: int) -> RankingPage:
    page = RankingPage(ranking.game, [game for game in games if game != ranking.game], month, period, number)
    page = replace(page, tournament_champions=() if number else ranking.tournament_champions(MOST_NAMED_IN_A_TITLE))
    skip, limit = number * ON_A_PAGE, ON_A_PAGE + 1  # The extra entry tells whether a next page exists.
    if period is Period.CHAMPIONS:
        found = list(islice(titles(ranking, month), skip, skip + limit))
        return replace(page, titles=found[:ON_A_PAGE], has_next=len(found) == limit)
    if period is Period.ALL_TIME:
        places, page = ranking.all_time(skip, limit), replace(page, feats=ranking.best_feats())
    else:
        places, latest = ranking.winners(month, skip, limit), list(islice(titles(ranking, month), 1))
        page = replace(page, titles=latest, with_no_win=ranking.with_wins(month, 0, MOST_NAMED_WITH_NO_WIN))
    return replace(page, places=places[:ON_A_PAGE], has_next=len(places) == limit)
