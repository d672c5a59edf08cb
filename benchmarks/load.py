"""Fifty matches at once, with pictures off and on, beside the baseline."""

import asyncio
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path
from statistics import median, quantiles

from benchmarks.party import Party, answer_delays
from benchmarks.process import BASELINE, CARTEADO, running
from benchmarks.report import RUNS, Figures, comparison
from tgbot.sandbox import Tap

MATCHES, SECONDS, LONGEST_THOUGHT = 50, 20, 4


def measure() -> list[str]:
    kinds = ((CARTEADO, False), (CARTEADO, True), (BASELINE, False))
    runs = [[asyncio.run(under_load(command, pictures=pictures)) for command, pictures in kinds] for _ in range(RUNS)]
    return [
        *comparison(("pictures off", "baseline"), [(off, baseline) for (off, _), _, (baseline, _) in runs]),
        "",
        *comparison(("pictures on", "baseline"), [(on, baseline) for _, (on, _), (baseline, _) in runs]),
        "",
        f"With pictures a move uploads {median(uploaded for _, (_, uploaded), _ in runs):.0f} kB.",
    ]


async def under_load(command: Sequence[str], *, pictures: bool) -> tuple[Figures, float]:
    """Returns the figures, and the kilobytes that a move uploads."""
    with tempfile.TemporaryDirectory() as folder:
        async with running(command, Path(folder), pictures=pictures) as bot:
            parties = [Party(bot.sandbox, seed) for seed in range(MATCHES)]
            for party in parties:
                await party.deal("/cafe")
                await party.move()
            await asyncio.sleep(1)
            bot.sandbox.calls.clear()
            cpu = bot.cpu_seconds()
            taps = [tap for some in await asyncio.gather(*map(_play, parties)) for tap in some]
            await asyncio.sleep(1)
            groups = {party.group.id for party in parties}
            figures = {
                "requests a move": len(bot.sandbox.calls) / len(taps),
                "of which to the group": sum(call.chat_id in groups for call in bot.sandbox.calls) / len(taps),
                "CPU a move, ms": 1000 * (bot.cpu_seconds() - cpu) / len(taps),
                "tap to answer, 95th percentile, ms": 1000 * quantiles(answer_delays(bot.sandbox, taps), n=20)[-1],
            }
            files = (value for call in bot.sandbox.calls for value in call.params.values() if isinstance(value, bytes))
            return figures, sum(map(len, files)) / 1000 / len(taps)


async def _play(party: Party) -> list[Tap]:
    taps, end = [], time.monotonic() + SECONDS
    while time.monotonic() + (thought := party.rng.uniform(0, LONGEST_THOUGHT)) < end:
        await asyncio.sleep(thought)
        if tap := await party.move():
            taps.append(tap)
    return taps
