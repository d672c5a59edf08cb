"""How much one person, or one chat, may ask of the bot."""

from tgbot.common.clock import Clock
from tgbot.common.recent import Recent


class Throttle:
    """A bucket for each key, which holds a minute's worth and refills evenly."""

    def __init__(self, clock: Clock, per_minute: float) -> None:
        self._clock, self._per_minute = clock, per_minute
        # What was left, and when. After a minute a bucket is full again, so as good as new.
        self._buckets: Recent[tuple[float, float]] = Recent(clock, 60)

    def admit(self, key: int) -> bool:
        now = self._clock.now()
        left, then = self._buckets.get(key) or (self._per_minute, now)
        left = min(self._per_minute, left + max(0, now - then) * self._per_minute / 60)
        self._buckets.put(key, (left - (left >= 1), now))
        return left >= 1
