"""Live matches that use up a token's thirty writes a second, on a fake clock."""

import asyncio
from statistics import median, quantiles

from benchmarks.crowd import Crowd, Table, gathered
from tgbot.matches.pace import MINUTE, PACES, Pace

SECONDS = 2 * MINUTE
HEAD = [
    "| load | moves a second | asked after, median | 95th percentile | stalest table | timed out | tidy after |",
    "|---|---|---|---|---|---|---|",
]


def measure() -> list[str]:
    return [*HEAD, *(asyncio.run(load) for load in (_rush(60), _rush(270)))]


def row(name: str, crowd: Crowd, tables: list[Table], timeouts: int, tidy: str = "") -> str:
    waits, now = [wait for table in tables for wait in table.waits], crowd.clock.now()
    stalest = max(max(table.most_behind, now - (table.behind_since or now)) for table in tables)
    seconds = (f"{figure:.1f} s" for figure in (median(waits), quantiles(waits, n=20)[-1], stalest))
    return f"| {name} | {len(waits) / SECONDS:.1f} | {' | '.join(seconds)} | {timeouts} | {tidy} |"


async def _rush(count: int) -> str:
    """The pace is long enough for no reminder to fall due while the chats are being tidied."""
    async with gathered() as crowd:
        tables = await crowd.in_groups(count, Pace(20 * MINUTE, 20 * MINUTE))
        await crowd.limit()
        crowd.play(tables)
        await crowd.evening.advance(SECONDS)
        crowd.stop()
        stopped_at = crowd.clock.now()
        await crowd.evening.advance(minutes=5)
        left = sum(len(user.chat.messages) - 1 for table in tables for user in table.people)
        tidy = f"{max(0, crowd.sandbox.calls[-1].at - stopped_at):.0f} s, {left} old hands left"
        return row(f"{count} live matches", crowd, tables, await crowd.count_timeouts(tables), tidy)


async def swamp(count: int, *, down_for: float = 0) -> str:
    """Plays at the live pace, in which an answer has 45 seconds."""
    async with gathered() as crowd:
        tables = await crowd.in_groups(count, PACES["live"])
        await crowd.limit()
        if down_for:
            await crowd.evening.stop()
            await crowd.evening.advance(down_for)
            await crowd.evening.start()
        crowd.play(tables)
        await crowd.evening.advance(SECONDS)
        name = f"a restart with {count:,} live" if down_for else f"{count} live matches"
        return row(name, crowd, tables, await crowd.count_timeouts(tables))
