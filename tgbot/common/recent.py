"""Remembering something for a short while."""

from collections import OrderedDict
from collections.abc import Hashable
from typing import Generic, TypeVar

from tgbot.common.clock import Clock

V = TypeVar("V")


class Recent(Generic[V]):
    """Each value is forgotten `seconds` after it was last put, so the whole stays small."""

    def __init__(self, clock: Clock, seconds: float) -> None:
        self._clock, self._seconds = clock, seconds
        self._entries: OrderedDict[Hashable, tuple[float, V]] = OrderedDict()

    def get(self, key: Hashable) -> V | None:
        expired = self._clock.now() - self._seconds
        while self._entries and next(iter(self._entries.values()))[0] <= expired:
            self._entries.popitem(last=False)
        return self._entries[key][1] if key in self._entries else None

    def put(self, key: Hashable, value: V) -> None:
        self._entries[key] = (self._clock.now(), value)
        self._entries.move_to_end(key)
