"""The method getUpdates. At most one call waits at a time, and it waits by the sandbox's clock."""

import asyncio
from dataclasses import dataclass, field

from tgbot.common.clock import Clock
from tgbot.sandbox.background import wait_until
from tgbot.sandbox.errors import Conflict, Json
from tgbot.sandbox.updates import UpdateQueue

_MAX_TIMEOUT = 50
_MAX_BATCH = 100


@dataclass
class _ParkedPoll:
    bell: asyncio.Event = field(default_factory=asyncio.Event)
    failure: Exception | None = None


class Polling:
    def __init__(self, clock: Clock, updates: UpdateQueue) -> None:
        self._clock = clock
        self._updates = updates
        self._parked: _ParkedPoll | None = None
        updates.on_arrival.append(self._wake)

    @property
    def waiting(self) -> bool:
        return self._parked is not None and not self._parked.bell.is_set()

    async def get_updates(self, params: Json) -> list[Json]:
        self.interrupt(
            Conflict("terminated by other getUpdates request; make sure that only one bot instance is running")
        )
        self._updates.allow(params)
        self._updates.confirm_before(params.get("offset", 0))
        timeout = min(params.get("timeout", 0), _MAX_TIMEOUT)
        if timeout > 0 and not self._updates.pending():
            await self._park(timeout)
        return self._updates.hand_out(max(1, min(params.get("limit", _MAX_BATCH), _MAX_BATCH)))

    def interrupt(self, failure: Exception) -> None:
        """Ends the waiting call, if there is one, with `failure`."""
        if self._parked:
            self._parked.failure = failure
            self._wake()

    async def _park(self, seconds: float) -> None:
        poll = self._parked = _ParkedPoll()
        try:
            await wait_until(self._clock, self._clock.now() + seconds, poll.bell)
        finally:
            if self._parked is poll:
                self._parked = None
        if poll.failure:
            raise poll.failure

    def _wake(self) -> None:
        if self._parked:
            self._parked.bell.set()
