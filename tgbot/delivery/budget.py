"""The token's writes, and who gets the next one when there are too few."""

import asyncio
from enum import IntEnum, auto

from tgbot.common.clock import Clock
from tgbot.common.tasks import Tasks
from tgbot.delivery.rate_limits import RateLimiter

SHORT_WHEN_BEHIND_BY = 0.5  # The budget counts as short when the waiting chats need more than this many seconds of it.


class Rank(IntEnum):
    """What a write is for, the most pressing first."""

    ANSWER = auto()  # The write answers something that was just typed or pressed.
    PAGE = auto()  # The write is a page in a private chat. A crowd that asks for pages then delays no other answer.
    LIVE_QUESTION = auto()
    SLOW_QUESTION = auto()
    LIVE_NEWS = auto()  # The write is a result, or a live match's table or reminder.
    ALONE = auto()  # The write is for someone who plays against computers, and keeps nobody waiting.
    SLOW_NEWS = auto()
    ANNOUNCEMENT = auto()  # The write is the operator's. It gets no share while a live question is waiting.
    TIDYING = auto()  # The write updates a hand that is off turn, or removes old messages.


# While several ranks are waiting they share the writes in these proportions, so that none starves.
SHARES = {
    Rank.ANSWER: 128,
    Rank.PAGE: 128,
    Rank.LIVE_QUESTION: 128,
    Rank.SLOW_QUESTION: 24,
    Rank.LIVE_NEWS: 16,
    Rank.ALONE: 16,
    Rank.SLOW_NEWS: 3,
    Rank.ANNOUNCEMENT: 3,
    Rank.TIDYING: 1,
}


class Budget:
    """Weighted fair queueing among the ranks. Within one, chats take turns, since each waits for one write only."""

    def __init__(self, clock: Clock, per_second: float, tasks: Tasks) -> None:
        self._limit, self._per_second, self._tasks = RateLimiter(clock, 1 / per_second), per_second, tasks
        self._lines: dict[Rank, dict[int, asyncio.Event]] = {rank: {} for rank in Rank}
        self._ranks: dict[int, Rank] = {}  # It holds the rank of each chat that is waiting.
        # The rank with the lowest ticket goes next, and the larger its share, the less its ticket then rises.
        self._tickets = dict.fromkeys(Rank, 0.0)
        self._last_ticket = 0.0
        self._is_handing_out = False

    @property
    def is_short(self) -> bool:
        return len(self._ranks) > self._per_second * SHORT_WHEN_BEHIND_BY

    def count_chats(self, *ranks: Rank) -> int:
        return sum(len(self._lines[rank]) for rank in ranks)

    def take_if_free(self) -> bool:
        if self._ranks or not self._limit.is_open:
            return False
        self._limit.spend()
        return True

    async def take(self, chat_id: int, rank: Rank) -> None:
        if self.take_if_free():
            return
        self._join(chat_id, rank, granted := asyncio.Event())
        if not self._is_handing_out:
            self._is_handing_out = True
            self._tasks.start(self._hand_out())
        await granted.wait()

    def change_rank(self, chat_id: int, rank: Rank) -> None:
        """Moves the chat to another rank's line, if it is waiting."""
        if (old := self._ranks.get(chat_id, rank)) is not rank:
            self._join(chat_id, rank, self._lines[old].pop(chat_id))

    def _join(self, chat_id: int, rank: Rank, granted: asyncio.Event) -> None:
        if not self._lines[rank]:
            self._tickets[rank] = self._last_ticket + 1 / SHARES[rank]
        self._lines[rank][chat_id], self._ranks[chat_id] = granted, rank

    async def _hand_out(self) -> None:
        while self._ranks:
            await self._limit.wait()
            held = Rank.ANNOUNCEMENT if self._lines[Rank.LIVE_QUESTION] else None
            able = (rank for rank, line in self._lines.items() if line and rank is not held)
            rank = min(able, key=self._tickets.__getitem__)
            self._last_ticket = max(self._last_ticket, self._tickets[rank])  # A rank that was held saves up no turns.
            self._tickets[rank] = self._last_ticket + 1 / SHARES[rank]
            chat_id = next(iter(self._lines[rank]))
            del self._ranks[chat_id]
            self._limit.spend()
            self._lines[rank].pop(chat_id).set()
        self._is_handing_out = False
