"""The real clock, whose alarms are APScheduler's jobs."""

import asyncio
import contextlib
import time
from datetime import UTC, datetime

from apscheduler.jobstores.base import JobLookupError
from apscheduler.schedulers.asyncio import AsyncIOScheduler

from tgbot.common.clock import Cancel


class SystemClock:
    def __init__(self) -> None:
        # By default APScheduler drops a job that is over a second late.
        self._scheduler = AsyncIOScheduler(timezone=UTC, job_defaults={"misfire_grace_time": None})

    def now(self) -> float:
        return time.time()

    def monotonic(self) -> float:
        return time.monotonic()

    async def sleep(self, seconds: float) -> None:
        await asyncio.sleep(seconds)

    def set_alarm(self, moment: float, bell: asyncio.Event) -> Cancel:
        if not self._scheduler.running:
            self._scheduler.start()
        job = self._scheduler.add_job(_ring, "date", run_date=datetime.fromtimestamp(moment, UTC), args=[bell])

        def cancel() -> None:
            with contextlib.suppress(JobLookupError):  # The job is gone if it has already run.
                job.remove()

        return cancel


async def _ring(bell: asyncio.Event) -> None:
    """This is a coroutine because APScheduler would run a plain function on another thread."""
    bell.set()
