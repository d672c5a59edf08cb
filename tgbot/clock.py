"""The only source of time, so that tests can move it. A moment is seconds since the epoch, in UTC."""

import asyncio
import contextlib
import time
from collections.abc import Callable
from datetime import UTC, datetime
from typing import Protocol

from apscheduler.jobstores.base import JobLookupError
from apscheduler.schedulers.asyncio import AsyncIOScheduler

Cancel = Callable[[], None]


class Clock(Protocol):
    def now(self) -> float: ...

    async def sleep(self, seconds: float) -> None: ...

    def set_alarm(self, moment: float, bell: asyncio.Event) -> Cancel:
        """Set `bell` at `moment`, or as soon after it as the process is free."""


class SystemClock:
    def __init__(self) -> None:
        # By default APScheduler drops a job that is over a second late.
        self._scheduler = AsyncIOScheduler(timezone=UTC, job_defaults={"misfire_grace_time": None})

    def now(self) -> float:
        return time.time()

    async def sleep(self, seconds: float) -> None:
        await asyncio.sleep(seconds)

    def set_alarm(self, moment: float, bell: asyncio.Event) -> Cancel:
        if not self._scheduler.running:
            self._scheduler.start()
        job = self._scheduler.add_job(_ring, "date", run_date=datetime.fromtimestamp(moment, UTC), args=[bell])

        def cancel() -> None:
            with contextlib.suppress(JobLookupError):  # it has rung
                job.remove()

        return cancel


async def _ring(bell: asyncio.Event) -> None:
    """A coroutine, because APScheduler would run a plain function on another thread."""
    bell.set()
