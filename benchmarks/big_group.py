"""What each command, page and chat event costs in a group of 2,000 people and 5,000 results, and in a tenth of it."""

import asyncio
import tempfile
import time
from collections.abc import Callable
from statistics import median
from unittest.mock import patch

from benchmarks.report import RUNS, Figures, comparison
from tests.support.big_group import big_group
from tests.support.errands import errands
from tests.support.evening import Evening
from tgbot.matches.play_store import PlayCache

LARGE, SMALL = (2000, 5000), (200, 500)
REPEATS = 9
HELP, HISTORY = "`/ajuda`", "`/historico`"


def measure() -> list[str]:
    runs = [(asyncio.run(_costs(*LARGE)), asyncio.run(_costs(*SMALL))) for _ in range(RUNS)]
    against_help = median(large[HISTORY] / large[HELP] for large, _ in runs)
    return [
        *comparison(("2,000 people, ms of CPU", "200 people"), runs),
        "",
        f"In the large group, a cold {HISTORY} costs {against_help:.2f} times a help page.",
    ]


async def _costs(people: int, results: int) -> Figures:
    with tempfile.TemporaryDirectory() as folder:
        async with Evening(f"sqlite:///{folder}/carteado.db") as evening:
            table = await big_group(evening, people=people, results=results)
            costs: dict[str, list[float]] = {}
            for _ in range(REPEATS):
                for name, run in errands(table).items():
                    costs.setdefault(name, []).append(await _cost(evening, run))
            migration = await _cost(evening, lambda: evening.sandbox.migrate(table.group))
            return {name: median(some) for name, some in costs.items()} | {"it becomes a supergroup": migration}


async def _cost(evening: Evening, run: Callable[[], object]) -> float:
    """Returns the milliseconds of CPU for which the errand holds the writer, starting with no match cached."""
    database, spent = evening.app.database, 0.0
    transact = database._transact

    def timed(work: Callable[..., object]) -> object:
        nonlocal spent
        began = time.thread_time()
        try:
            return transact(work)
        finally:
            spent += time.thread_time() - began

    await evening.advance(30)
    evening.app.worker.service._play_cache = PlayCache()
    with patch.object(database, "_transact", timed):
        run()
        await evening.settle()
    return 1000 * spent
