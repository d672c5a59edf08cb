"""How much one person, or one chat, may ask of the bot."""

from cachetools import TTLCache

from tgbot.common.clock import Clock

KEPT = 100_000


class Throttle:
    """A token bucket for each key, which holds a minute's worth of requests and refills evenly."""

    def __init__(self, clock: Clock, per_minute: float) -> None:
        self._clock, self._per_minute = clock, per_minute
        # A bucket is the requests left and when they were counted. It is full again after a minute, so it can be
        # dropped.
        self._buckets: TTLCache[int, tuple[float, float]] = TTLCache(KEPT, 60, clock.monotonic)

    def admit(self, key: int) -> bool:
        now = self._clock.monotonic()
        left, then = self._buckets.get(key) or (self._per_minute, now)
        left = min(self._per_minute, left + (now - then) * self._per_minute / 60)
        self._buckets[key] = (left - (left >= 1), now)
        return left >= 1
