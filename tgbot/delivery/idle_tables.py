"""The groups' tables of matches whose people are all at the touch table. They share few redraws, the oldest first."""

from collections.abc import Callable

from tgbot.common.clock import Clock
from tgbot.common.tasks import Tasks
from tgbot.delivery.rate_limits import RateLimiter
from tgbot.delivery.tracked_matches import TrackedMatch

SHARE_OF_THE_BUDGET = 0.3


class IdleTables:
    def __init__(self, clock: Clock, per_second: float, tasks: Tasks, redraw: Callable[[TrackedMatch], None]) -> None:
        self._limit = RateLimiter(clock, 1 / (per_second * SHARE_OF_THE_BUDGET))
        self._tasks, self._redraw = tasks, redraw
        self._waiting: dict[str, TrackedMatch] = {}

    def add(self, tracked: TrackedMatch) -> None:
        if not self._waiting:
            self._tasks.start(self._hand_out())
        if tracked.snapshot.id not in self._waiting:
            tracked.holds += 1
            self._waiting[tracked.snapshot.id] = tracked

    async def _hand_out(self) -> None:
        while self._waiting:
            await self._limit.wait()
            self._limit.spend()
            tracked = self._waiting.pop(next(iter(self._waiting)))
            self._redraw(tracked)
            tracked.release()
