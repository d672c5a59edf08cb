"""The last moves of a Melhor de 3, against its first."""

import asyncio
import tempfile
import time
from pathlib import Path

from benchmarks.party import Party
from benchmarks.process import CARTEADO, Running, running
from benchmarks.report import RUNS, Figures, comparison

MOVES = 80


def measure() -> list[str]:
    return comparison((f"last {MOVES} moves", f"first {MOVES} moves"), asyncio.run(_runs()))


async def _runs() -> list[tuple[Figures, Figures]]:
    with tempfile.TemporaryDirectory() as folder:
        async with running(CARTEADO, Path(folder)) as bot:
            # The first match only warms the caches, which would otherwise flatter the late moves.
            return [await _late_and_early(bot, seed) for seed in range(RUNS + 1)][1:]


async def _late_and_early(bot: Running, seed: int) -> tuple[Figures, Figures]:
    party = Party(bot.sandbox, seed)
    await party.deal("/cafe melhor3")
    marks = [(bot.cpu_seconds(), time.perf_counter())]
    while await party.move():
        marks.append((bot.cpu_seconds(), time.perf_counter()))

    def from_move(first: int) -> Figures:
        cpu, wall = (
            1000 * (end - start) / MOVES for start, end in zip(marks[first], marks[first + MOVES], strict=True)
        )
        return {"CPU a move, ms": cpu, "tap to next player's hand, ms": wall}

    return from_move(len(marks) - 1 - MOVES), from_move(0)
