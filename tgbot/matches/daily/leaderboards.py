"""Today's deals as a person or a group sees them."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from engine.ai.par import Result
from engine.core import Game
from engine.registry import GAMES
from storage.states import Status
from storage.tables import DailyScoreRow
from tgbot.matches.context import Context
from tgbot.matches.daily import days, scores
from tgbot.matches.results.progress import DailyScore

SHOWN_IN_A_GROUP, SHOWN_IN_PRIVATE = 8, 4


@dataclass(frozen=True, slots=True)
class Entry:
    rank: int  # Ranks start at 1, and equal results share a rank.
    user_id: int
    name: str
    result: Result


@dataclass(frozen=True, slots=True)
class Leaderboard:
    game: Game
    entries: list[Entry]  # These are the best few, and the reader wherever they stand.
    more: int  # This many others have played.
    status: Status | None = None  # This is the status of the reader's own try.
    own: DailyScore | None = None
    yesterday: str | None = None  # This is the id of the reader's match of yesterday, whose history can now be opened.


def of_group(ctx: Context, chat_id: int) -> list[Leaderboard]:
    return [_best(ctx, game, [chat_id], SHOWN_IN_A_GROUP) for game in GAMES.values()]


def of_person(ctx: Context, user_id: int) -> list[Leaderboard]:
    today, groups = days.day_of(ctx.now), ctx.tx.daily.groups_of(user_id)
    mine, old = (ctx.tx.daily.tries(user_id, day) for day in (today, days.day_before(today)))

    def leaderboard(game: Game) -> Leaderboard:
        board = _best(ctx, game, groups, SHOWN_IN_PRIVATE) if groups else Leaderboard(game, [], 0)
        row = ctx.tx.get(DailyScoreRow, (user_id, today, game.id))
        if row and all(entry.user_id != user_id for entry in board.entries):
            rank = 1 + ctx.tx.daily.count_scores(today, game.id, groups, above=row.merit)
            entries = [*board.entries, Entry(rank, user_id, "", scores.result_of(row))]
            board = replace(board, entries=entries, more=max(0, board.more - 1))
        now, before = mine.get(game.id), old.get(game.id)
        return replace(
            board,
            status=now.status if now else None,
            own=scores.of_person(ctx.tx, user_id, today, game.id) if row else None,
            yesterday=before.match_id if before and before.status is Status.FINISHED else None,
        )

    return [leaderboard(game) for game in GAMES.values()]


def _best(ctx: Context, game: Game, chat_ids: Collection[int], limit: int) -> Leaderboard:
    today = days.day_of(ctx.now)
    best = ctx.tx.daily.best_scores(today, game.id, chat_ids, limit)
    entries = [
        Entry(1 + sum(other.merit > row.merit for other, _ in best), row.user_id, name, scores.result_of(row))
        for row, name in best
    ]
    more = ctx.tx.daily.count_scores(today, game.id, chat_ids) - limit if len(best) == limit else 0
    return Leaderboard(game, entries, more)
