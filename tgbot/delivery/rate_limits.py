"""Spaces writes evenly within Telegram's flood limits, by the monotonic clock."""

from collections import deque
from dataclasses import dataclass
from math import inf

from tgbot.common.clock import Clock
from tgbot.matches.pace import MINUTE
from tgbot.matches.venues import Address

SHORTEST_SLEEP_SECONDS = 0.002
_SLEEP_OVERRUN_SECONDS = 0.005
_MARGIN = 1.01  # Without a margin, rounding and jitter would sometimes put one write too many in a second.


@dataclass(frozen=True, slots=True)
class Limits:
    global_per_second: float
    group_per_minute: float
    chat_per_second: float


class ChatPace:
    """Spaces one chat's writes. In a group, a write may run `burst` writes ahead of the even pace.

    The writes that follow a burst go at half speed until it is made up for, and no minute ever holds too many.
    """

    def __init__(self, clock: Clock, limits: Limits, chat_id: int) -> None:
        self._clock, self._shortest_gap = clock, 1 / limits.chat_per_second
        self._per_minute = inf if Address(chat_id).is_private else limits.group_per_minute
        self._gap = max(self._shortest_gap, MINUTE / self._per_minute)
        self._last_minute: deque[float] = deque()
        self._last_at = self._even_at = -inf  # At the even pace, the next write would go at `_even_at`.

    def seconds_left(self, burst: int) -> float:
        opens_at = min(self._even_at - burst * self._gap, self._last_at + 2 * self._gap)
        if self._last_minute and len(self._last_minute) + 1 > self._per_minute:
            opens_at = max(opens_at, self._last_minute[0] + MINUTE + _SLEEP_OVERRUN_SECONDS)
        return max(opens_at, self._last_at + self._shortest_gap) - self._clock.monotonic()

    def note_write(self) -> None:
        now = self._last_at = self._clock.monotonic()
        self._even_at = max(self._even_at, now) + self._gap
        self._last_minute.append(now)
        while self._last_minute[0] <= now - MINUTE:
            self._last_minute.popleft()


class RateLimiter:
    def __init__(self, clock: Clock, gap: float) -> None:
        self._clock, self._gap = clock, gap
        self._opens_at = -inf

    @property
    def is_open(self) -> bool:
        return self.seconds_left <= SHORTEST_SLEEP_SECONDS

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
