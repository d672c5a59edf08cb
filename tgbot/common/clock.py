"""The only source of time, so that tests can move it. A moment is seconds since the epoch, in UTC."""

import asyncio
from collections.abc import Callable
from typing import Protocol

Cancel = Callable[[], None]


class Clock(Protocol):
    def now(self) -> float: ...

    async def sleep(self, seconds: float) -> None: ...

    def set_alarm(self, moment: float, bell: asyncio.Event) -> Cancel:
        """Set `bell` at `moment`, or as soon after it as the process is free."""
