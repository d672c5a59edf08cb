"""Flood limits. Sends and edits share them, and a call that is then refused for another reason still counts."""

import math
from collections import defaultdict, deque
from typing import NamedTuple

from tgbot.sandbox.errors import TooManyRequests


class Limit(NamedTuple):
    calls: int
    seconds: int


_EVERYWHERE = Limit(30, 1)
_IN_A_CHAT = Limit(5, 5)  # The limit is one a second, but a short burst passes.
_IN_A_GROUP = Limit(20, 60)


class FloodControl:
    def __init__(self) -> None:
        self.enabled = False
        self._recent: defaultdict[tuple[Limit, int | None], deque[float]] = defaultdict(deque)

    def spend(self, chat_id: int, now: float) -> None:
        if not self.enabled:
            return
        budgets = [(_EVERYWHERE, None), (_IN_A_CHAT, chat_id)]
        if chat_id < 0:
            budgets.append((_IN_A_GROUP, chat_id))
        wait = max(self._wait(limit, owner, now) for limit, owner in budgets)
        if wait > 0:
            raise TooManyRequests(math.ceil(wait))
        for budget in budgets:
            self._recent[budget].append(now)

    def _wait(self, limit: Limit, owner: int | None, now: float) -> float:
        recent = self._recent[limit, owner]
        while recent and recent[0] + limit.seconds <= now:
            recent.popleft()
        return recent[0] + limit.seconds - now if len(recent) >= limit.calls else 0
