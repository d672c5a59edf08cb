"""A person's wins against each level of computer, in ordinary matches played alone."""

from collections.abc import Iterable

from engine.ai import LEVELS
from storage.states import Purpose, VenueKind
from storage.tables import LevelTallyRow, MatchRow
from storage.transaction import Transaction
from tgbot.matches.progress import LevelTally
from tgbot.matches.snapshot import MatchSnapshot


def count(tx: Transaction, match: MatchSnapshot) -> None:
    if not match.venue.is_solo or match.purpose is not Purpose.ORDINARY:
        return
    user_id, game, level = match.host_id, match.game.id, _weakest(player.level for player in match.players)
    known = tx.get(LevelTallyRow, (user_id, game, level))
    row = known or tx.add(LevelTallyRow(user_id=user_id, game=game, level=level))
    row.matches += 1
    row.wins += is_won(match) and not match.hints_taken
    row.hinted_wins += is_won(match) and bool(match.hints_taken)


def is_won(match: MatchSnapshot) -> bool:
    """By the person who played it alone."""
    return any(one.has_won and not one.is_forfeit and match.players[one.seat].person for one in match.standings)


def of_person(tx: Transaction, user_id: int) -> dict[str, list[LevelTally]]:
    """For each game, from the easiest level up."""
    rows = sorted(tx.learning.tallies(user_id), key=lambda row: LEVELS.index(row.level))
    return {game: [_tally(row) for row in rows if row.game == game] for game in {row.game for row in rows}}


def of_match(tx: Transaction, match: MatchRow) -> LevelTally | None:
    if match.venue is not VenueKind.SOLO or match.purpose is not Purpose.ORDINARY:
        return None
    row = tx.get(LevelTallyRow, (match.host_id, match.game, _weakest(seat.level for seat in match.seats)))
    return _tally(row) if row else None


def level_above(level: str) -> str | None:
    return next(iter(LEVELS[LEVELS.index(level) + 1 :]), None)


def _weakest(levels: Iterable[str]) -> str:
    """A mixed table counts as its weakest computer."""
    return min(filter(None, levels), key=LEVELS.index)


def _tally(row: LevelTallyRow) -> LevelTally:
    return LevelTally(row.level, row.matches, row.wins, row.hinted_wins)
