"""The only source of time, so that tests can move it. A moment is seconds since the epoch, in UTC."""

import asyncio
from collections.abc import Callable
from typing import Protocol

Cancel = Callable[[], None]


class Clock(Protocol):
    def now(self) -> float: ...

    def monotonic(self) -> float:
        """Returns seconds from an arbitrary moment. Setting the system's clock does not move it.

        A clock that skips time on purpose moves this too, or the skip is taken for a step and given back.
        """

    async def sleep(self, seconds: float) -> None: ...

    def set_alarm(self, moment: float, bell: asyncio.Event) -> Cancel:
        """Sets `bell` at `moment`, or as soon after as the process is free. A step of the clock makes it late."""
