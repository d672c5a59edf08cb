"""Work that outlives the request that started it."""

import asyncio
from collections.abc import Coroutine
from typing import Any, TypeVar

from tgbot.common.clock import Clock

T = TypeVar("T")


class Background:
    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[Any]] = set()

    def __len__(self) -> int:
        return len(self._tasks)

    def start(self, work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    def cancel(self) -> None:
        for task in self._tasks:
            task.cancel()

    async def close(self) -> None:
        self.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)


async def wait_until(clock: Clock, moment: float, bell: asyncio.Event | None = None) -> None:
    """Returns at `moment` on the clock, or sooner if someone else sets `bell`."""
    bell = bell or asyncio.Event()
    cancel_alarm = clock.set_alarm(moment, bell)
    try:
        await bell.wait()
    finally:
        cancel_alarm()
