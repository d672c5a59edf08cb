"""Today's deals as a person or a group sees them."""

from collections.abc import Collection
from dataclasses import dataclass

from engine.ai.par import Result
from engine.coach import merit
from engine.core import Game
from engine.registry import GAMES
from storage.states import Status
from tgbot.matches.context import Context
from tgbot.matches.daily import days, deals, scores
from tgbot.matches.results.progress import DailyScore


@dataclass(frozen=True, slots=True)
class Entry:
    rank: int  # Ranks start at 1, and equal results share a rank.
    user_id: int
    name: str
    result: Result


@dataclass(frozen=True, slots=True)
class Leaderboard:
    game: Game
    entries: list[Entry]
    status: Status | None = None  # This is the status of the reader's own try.
    own: DailyScore | None = None
    yesterday: str | None = None  # This is the id of the reader's match of yesterday, whose history can now be opened.


def of_group(ctx: Context, chat_id: int) -> list[Leaderboard]:
    entries = _entries(ctx, [chat_id], None)
    return [Leaderboard(game, entries[game.id]) for game in GAMES.values()]


def of_person(ctx: Context, user_id: int) -> list[Leaderboard]:
    today, entries = days.day_of(ctx.now), _entries(ctx, ctx.tx.daily.groups_of(user_id), user_id)

    def leaderboard(game: Game) -> Leaderboard:
        mine, old = (deals.match_of(ctx, user_id, day, game) for day in (today, days.day_before(today)))
        own = scores.of_person(ctx.tx, user_id, today, game.id)
        yesterday = old.id if old and old.status is Status.FINISHED else None
        return Leaderboard(game, entries[game.id], mine.status if mine else None, own, yesterday)

    return [leaderboard(game) for game in GAMES.values()]


def _entries(ctx: Context, chat_ids: Collection[int], user_id: int | None) -> dict[str, list[Entry]]:
    found = ctx.tx.daily.scores(days.day_of(ctx.now), chat_ids, user_id)

    def ranked(game_id: str) -> list[Entry]:
        some = [(scores.result_of(row), row.user_id, name) for row, name in found if row.game == game_id]
        entries: list[Entry] = []
        for rank, (result, who, name) in enumerate(
            sorted(some, key=lambda one: merit(game_id, one[0]), reverse=True), 1
        ):
            is_tied = entries and merit(game_id, entries[-1].result) == merit(game_id, result)
            entries.append(Entry(entries[-1].rank if is_tied else rank, who, name, result))
        return entries

    return {game_id: ranked(game_id) for game_id in GAMES}
