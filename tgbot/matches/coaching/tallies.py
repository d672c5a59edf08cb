"""A person's wins against each level of computer, in ordinary matches played alone with the built-in deck."""

from engine.ai import LEVELS
from storage.tables import LevelTallyRow
from storage.transaction import Transaction
from tgbot.matches.match import Match
from tgbot.matches.results.progress import LevelTally
from tgbot.matches.snapshot import MatchSnapshot


def count(tx: Transaction, match: Match) -> None:
    if (key := _key(match)) is None:
        return
    user_id, game, level = key
    row = tx.get(LevelTallyRow, key) or tx.add(LevelTallyRow(user_id=user_id, game=game, level=level))
    result = match.snapshot()
    row.matches += 1
    row.wins += is_won(result) and not result.hints_taken
    row.hinted_wins += is_won(result) and bool(result.hints_taken)


def is_won(match: MatchSnapshot) -> bool:
    """Says whether the person won a match that they played alone."""
    return any(one.has_won and not one.is_forfeit and match.players[one.seat].person for one in match.standings)


def of_person(tx: Transaction, user_id: int) -> dict[str, list[LevelTally]]:
    """The tallies of each game go from the easiest level up."""
    rows = sorted(tx.learning.tallies(user_id), key=lambda row: LEVELS.index(row.level))
    return {game: [_tally(row) for row in rows if row.game == game] for game in {row.game for row in rows}}


def of_match(tx: Transaction, match: Match) -> LevelTally | None:
    row = tx.get(LevelTallyRow, key) if (key := _key(match)) else None
    return _tally(row) if row else None


def level_above(level: str) -> str | None:
    return next(iter(LEVELS[LEVELS.index(level) + 1 :]), None)


def _key(match: Match) -> tuple[int, str, str] | None:
    """Returns None for a match that no tally counts. A table of mixed levels counts as its weakest computer."""
    if match.venue.has_company or not match.purpose.is_rated or match.lobby.was_dealt_own_deck:
        return None
    [user_id] = (seat.user_id for seat in match.seats if seat.user_id)
    return user_id, match.game.id, min((seat.level for seat in match.seats.computers()), key=LEVELS.index)


def _tally(row: LevelTallyRow) -> LevelTally:
    return LevelTally(row.level, row.matches, row.wins, row.hinted_wins)
