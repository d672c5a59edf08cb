"""What a finished match adds to its group's history, or to its players' scores against each other."""

from collections import Counter
from collections.abc import Mapping
from itertools import permutations

from engine.core import PAIR
from storage.tables import ResultRow
from storage.transaction import Transaction
from tgbot.matches import journal
from tgbot.matches.match import Match
from tgbot.matches.results.months import month_of
from tgbot.matches.results.ratings import RatingChange
from tgbot.matches.slow.calendar import Calendar

MOST_IN_A_TALLY = 8


def record(tx: Transaction, match: Match, changes: Mapping[int, RatingChange], now: float) -> None:
    """Stores the results, and copies the figures into the journal so that the result shows them as they were."""
    snapshot = match.snapshot()
    if not snapshot.venue.has_company:
        return
    for user_id, change in changes.items():
        tx.results.add(
            ResultRow(
                match_id=match.id,
                user_id=user_id,
                chat_id=snapshot.venue.ranking_of(user_id),
                game=match.game.id,
                month=month_of(snapshot.venue.calendar, now),
                ended_at=now,
                has_won=change.has_won,
                people_ahead=change.people_ahead,
                may_gain=change.may_gain,
                rating_change=change.by,
            )
        )
        match.note(journal.Rated(user_id, change.points, change.by))
    if snapshot.is_for_two:
        _note_the_pairs_score(tx, match, changes)
        return
    if snapshot.venue.has_table and changes:
        today = _wins_today(tx, match.address.chat_id, snapshot.venue.calendar, now)
        for user_id, wins in today.most_common(MOST_IN_A_TALLY):
            match.note(journal.Tally(user_id, wins))
        return
    for user_id in changes:
        for rival in (rival for rival in tx.results.rivals(user_id) if rival.user_id in changes):
            match.note(journal.Rivalry(user_id, rival.user_id, rival.ahead, rival.behind), private=True)


def _note_the_pairs_score(tx: Transaction, match: Match, changes: Mapping[int, RatingChange]) -> None:
    """A match gives a point only if it counts for both, and in full for whoever finished ahead."""
    people = [seat.user_id for seat in match.seats if seat.user_id]
    if len(people) != PAIR:
        return
    one, other = people
    has_moved = any(
        winner.may_gain and winner.people_ahead < loser.people_ahead
        for winner, loser in permutations(changes.values(), 2)
    )
    for rival in tx.results.rivals(one, match.venue.ranking_of(one), only_for_two=True):
        if rival.user_id == other and rival.ahead + rival.behind:
            match.note(journal.PairScore(one, other, rival.ahead, rival.behind, has_moved))


def _wins_today(tx: Transaction, chat_id: int, calendar: Calendar, now: float) -> Counter[int]:
    midnight = calendar.local(now).replace(hour=0, minute=0, second=0, microsecond=0).timestamp()
    return Counter(result.user_id for result in tx.results.since(chat_id, midnight) if result.has_won)
