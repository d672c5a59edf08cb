"""Work that runs beside its caller."""

import asyncio
import logging
from collections.abc import Coroutine
from typing import Any

log = logging.getLogger(__name__)
Work = Coroutine[Any, Any, object]


class Tasks:
    """A group of background tasks. A failure in one is logged, and affects no other."""

    def __init__(self) -> None:
        self._running: set[asyncio.Task[object]] = set()

    def start(self, work: Work) -> None:
        task = asyncio.create_task(work)
        self._running.add(task)
        task.add_done_callback(self._finished)

    async def finish(self, within: float) -> None:
        if self._running:
            await asyncio.wait(self._running, timeout=within)
        await self.cancel()

    async def cancel(self) -> None:
        for task in self._running:
            task.cancel()
        await asyncio.gather(*self._running, return_exceptions=True)

    def _finished(self, task: asyncio.Task[object]) -> None:
        self._running.discard(task)
        if not task.cancelled() and (error := task.exception()):
            log.error("a background task failed", exc_info=error)


async def until_one_ends(*works: Work) -> None:
    """Runs the coroutines until one ends, cancels the others, and raises its error, if it has one."""
    tasks = [asyncio.create_task(work) for work in works]
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
    for task in done:
        task.result()


async def give_way(requests: int = 1) -> None:
    """Lets requests that start one after another reach their sockets first. Each takes two turns of the loop."""
    for _ in range(2 * requests):
        await asyncio.sleep(0)
