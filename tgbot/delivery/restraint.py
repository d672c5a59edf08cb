"""Keeps a group from being flooded with the bot's replies."""

from collections import OrderedDict, deque
from collections.abc import Hashable

from tgbot.clock import Clock

WINDOW = 20  # seconds
MOST_IN_A_WINDOW = 6  # one for each seat


class Restraint:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._recent: OrderedDict[int, deque[tuple[float, Hashable]]] = OrderedDict()

    def allows(self, chat_id: int, reply: Hashable) -> bool:
        """Not if the group has just had this very reply, or its fill of others."""
        now = self._clock.now()
        while self._recent and next(iter(self._recent.values()))[-1][0] <= now - WINDOW:
            self._recent.popitem(last=False)
        recent = [earlier for moment, earlier in self._recent.get(chat_id, ()) if moment > now - WINDOW]
        if reply in recent or len(recent) >= MOST_IN_A_WINDOW:
            return False
        self._recent.setdefault(chat_id, deque(maxlen=MOST_IN_A_WINDOW)).append((now, reply))
        self._recent.move_to_end(chat_id)
        return True
