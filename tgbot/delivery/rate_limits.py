"""Spaces writes evenly within Telegram's flood limits, by the monotonic clock."""

from dataclasses import dataclass
from math import inf

from tgbot.common.clock import Clock
from tgbot.matches.venues import Address

_SHORTEST_SLEEP_SECONDS = 0.002
_SLEEP_OVERRUN_SECONDS = 0.005
_MARGIN = 1.01  # Without a margin, rounding and jitter would sometimes put one write too many in a second.


@dataclass(frozen=True, slots=True)
class Limits:
    global_per_second: float
    group_per_minute: float
    chat_per_second: float

    def gap_in(self, chat_id: int) -> float:
        gap = 1 / self.chat_per_second
        return gap if Address(chat_id).is_private else max(gap, 60 / self.group_per_minute)


class RateLimiter:
    def __init__(self, clock: Clock, gap: float) -> None:
        self._clock, self._gap = clock, gap
        self._opens_at = -inf

    @property
    def is_open(self) -> bool:
        return self.seconds_left <= _SHORTEST_SLEEP_SECONDS

    @property
    def seconds_left(self) -> float:
        return self._opens_at - self._clock.monotonic()

    async def wait(self) -> None:
        while not self.is_open:
            await self._clock.sleep(self.seconds_left)

    def close_for(self, seconds: float = 0) -> None:
        """Closes the limiter from now, for `seconds` or for the gap, whichever is longer."""
        self._opens_at = max(self._opens_at, self._clock.monotonic() + max(seconds, self._gap))

    def spend(self) -> None:
        """Closes for the gap from when it opened, so that waking a little late does not lower the rate."""
        self._opens_at = max(self._opens_at, self._clock.monotonic() - _SLEEP_OVERRUN_SECONDS) + self._gap * _MARGIN
