"""How much one person, or one chat, may ask of the bot."""

from collections import OrderedDict

from tgbot.clock import Clock


class Throttle:
    """A bucket for each key, which holds a minute's worth and refills evenly."""

    def __init__(self, clock: Clock, per_minute: float) -> None:
        self._clock, self._per_minute = clock, per_minute
        self._buckets: OrderedDict[int, tuple[float, float]] = OrderedDict()  # what was left, and when

    def admit(self, key: int) -> bool:
        now = self._clock.now()
        left, then = self._buckets.pop(key, (self._per_minute, now))
        left = min(self._per_minute, left + max(0, now - then) * self._per_minute / 60)
        self._buckets[key] = (left - (left >= 1), now)
        while next(iter(self._buckets.values()))[1] < now - 60:  # full again, so as good as new
            self._buckets.popitem(last=False)
        return left >= 1
