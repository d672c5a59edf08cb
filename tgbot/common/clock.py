"""The only source of time, so that tests can move it. A moment is seconds since the epoch, in UTC."""

import asyncio
from collections.abc import Callable
from typing import Protocol

Cancel = Callable[[], None]


class Clock(Protocol):
    def now(self) -> float: ...

    def monotonic(self) -> float:
        """Seconds from no moment in particular, which setting the system's clock does not move.

        A clock that skips time on purpose moves this too, or the skip is taken for a step and given back.
        """

    async def sleep(self, seconds: float) -> None: ...

    def set_alarm(self, moment: float, bell: asyncio.Event) -> Cancel:
        """Set `bell` at `moment`, or as soon after it as the process is free. A step of the clock makes it late."""
