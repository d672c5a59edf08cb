"""How people did at a day's deal."""

from dataclasses import replace

from engine.ai.par import Result
from engine.coach import sortable_merit
from engine.position import Position
from storage.tables import DailyDealRow, DailyScoreRow, MatchRow
from storage.transaction import Transaction
from tgbot.matches.daily import days
from tgbot.matches.results.progress import DailyScore
from tgbot.matches.snapshot import MatchSnapshot


def note(tx: Transaction, match: MatchSnapshot, position: Position) -> None:
    """Stores the day's score, unless the clock, a vote or a stand-in made a move for the person.

    `match` must be a bystander's snapshot, whose journal leaves out the person's own plans and orders.
    """
    player = match.player_of(match.host_id)
    if match.day and player and not match.journal.agents():
        result = Result.of(position, player.seat)
        row = DailyScoreRow(
            user_id=match.host_id,
            day=match.day,
            game=match.game.id,
            score=result.score,
            place=result.place,
            turns=result.turns,
            merit=sortable_merit(match.game.id, result),
        )
        tx.add(row)


def of_match(tx: Transaction, match: MatchRow) -> DailyScore | None:
    """A deal that is finished late gives the streak of the day on which it was finished, as that day's board does."""
    score, ended_on = of_person(tx, match.host_id, match.day, match.game), days.day_of(match.ended_at or 0)
    return replace(score, streak=streak(tx, match.host_id, ended_on)) if score and ended_on != match.day else score


def of_person(tx: Transaction, user_id: int, day: str, game_id: str) -> DailyScore | None:
    row, deal = tx.get(DailyScoreRow, (user_id, day, game_id)), tx.get(DailyDealRow, (day, game_id))
    if row is None or deal is None:
        return None
    return DailyScore(result_of(row), Result(**deal.par) if deal.par else None, streak(tx, user_id, day))


def streak(tx: Transaction, user_id: int, day: str) -> int:
    """Counts the days in a row on which the person played the deal of any game."""
    return days.streak({played for played, _ in tx.daily.played(user_id)}, day)


def result_of(row: DailyScoreRow) -> Result:
    return Result(row.score, row.place, row.turns)
