"""A minute in which fifty matches wait and nobody moves."""

import asyncio
import tempfile
from pathlib import Path

from benchmarks.party import Party
from benchmarks.process import CARTEADO, running

MATCHES, SECONDS = 50, 60


def measure() -> list[str]:
    requests, cpu_share = asyncio.run(_idle())
    return ["| requests besides the poll | share of one core |", "|---|---|", f"| {requests} | {cpu_share:.2%} |"]


async def _idle() -> tuple[int, float]:
    with tempfile.TemporaryDirectory() as folder:
        async with running(CARTEADO, Path(folder)) as bot:
            for seed in range(MATCHES):
                await Party(bot.sandbox, seed).deal("/cafe sempressa")
            await asyncio.sleep(2)
            requests, cpu = len(bot.sandbox.calls), bot.cpu_seconds()
            await asyncio.sleep(SECONDS)
            return len(bot.sandbox.calls) - requests, (bot.cpu_seconds() - cpu) / SECONDS
