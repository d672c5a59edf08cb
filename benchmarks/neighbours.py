"""Twenty live matches beside a flood of slow reminders, and beside one person's computers, on a fake clock."""

import asyncio
from statistics import quantiles

from benchmarks.crowd import Crowd, Table, gathered
from tgbot.matches.pace import HOUR, MINUTE, PACES

LIVE, SLOW, ALONE = 20, 5000, 30
REMINDED_AFTER = 3 * HOUR  # The unhurried pace gives four hours, and reminds after three.


def measure() -> list[str]:
    head = ["| beside | asked after, 95th percentile | longest | timed out | and for them |", "|---|---|---|---|---|"]
    return [*head, *(asyncio.run(load()) for load in (_nothing, _computers, _reminders))]


async def _nothing() -> str:
    async with gathered() as crowd:
        return f"| nothing | {await _play_live(crowd, [], 2 * MINUTE)} | |"


async def _computers() -> str:
    async with gathered() as crowd:
        tables = await crowd.alone(ALONE, PACES["family"])
        figures = await _play_live(crowd, tables, 2 * MINUTE)
        writes = sum(call.chat_id == tables[0].chat.id for call in crowd.sandbox.calls) / (2 * MINUTE)
        return f"| one person's {ALONE} matches against computers | {figures} | {writes:.1f} writes a second |"


async def _reminders() -> str:
    async with gathered() as crowd:
        tables, deadline = await crowd.in_groups(SLOW, PACES["unhurried"], seats=1), crowd.clock.now() + 4 * HOUR
        await crowd.evening.advance(REMINDED_AFTER - 10)
        figures = await _play_live(crowd, [], 3 * MINUTE)
        await crowd.evening.advance(minutes=10)
        messages = (message for table in tables for message in table.people[0].chat.messages.values())
        left = [(deadline - message.sent_at) / MINUTE for message in messages if message.text.startswith("⏰")]
        came = f"{len(left):,} came, with {min(left):.0f} to {max(left):.0f} minutes left"
        return f"| {SLOW:,} slow reminders due together | {figures} | {came} |"


async def _play_live(crowd: Crowd, others: list[Table], seconds: float) -> str:
    tables = await crowd.in_groups(LIVE, PACES["live"])
    await crowd.limit()
    crowd.play([*tables, *others])
    await crowd.evening.advance(seconds)
    crowd.stop()
    waits = [wait for table in tables for wait in table.waits]
    return f"{quantiles(waits, n=20)[-1]:.2f} s | {max(waits):.2f} s | {await crowd.count_timeouts(tables)}"
