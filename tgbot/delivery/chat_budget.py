"""Decides when one chat may be written to, from its own limit, Telegram's flood waits and the token's budget."""

from collections.abc import Awaitable, Callable
from typing import TypeVar

from tgbot.common.clock import Clock
from tgbot.delivery.budget import Budget, Rank
from tgbot.delivery.rate_limits import SHORTEST_SLEEP_SECONDS, ChatPace, RateLimiter

T = TypeVar("T")


class ChatBudget:
    def __init__(self, chat_id: int, budget: Budget, clock: Clock, pace: ChatPace) -> None:
        self.burst = 0  # The job that is running may go this many writes ahead of the chat's even pace.
        self._chat_id, self._budget, self._clock, self._pace = chat_id, budget, clock, pace
        self._pause = RateLimiter(clock, 0)
        self.sends = RateLimiter(clock, 0)  # It is closed while Telegram holds back new messages, as slow mode does.
        self._rank = Rank.TIDYING
        self._has_turn = False

    def is_open(self, burst: int = 0) -> bool:
        return self._seconds_left(burst) <= SHORTEST_SLEEP_SECONDS

    @property
    def may_delete(self) -> bool:
        """A delete may go while the chat's limit is closed. If it counted, a reposted table would lag twice as far."""
        return self._pause.is_open and (self._has_turn or not self._budget.is_short)

    def set_rank(self, rank: Rank) -> None:
        self._rank = rank
        self._budget.change_rank(self._chat_id, rank)

    def pause(self, seconds: float) -> None:
        self._pause.close_for(seconds)

    async def wait_until_open(self, burst: int = 0) -> None:
        while not self.is_open(burst):
            self._has_turn = False  # Turns that were saved up would all be spent at once.
            await self._clock.sleep(self._seconds_left(burst))

    def take_turn_if_free(self) -> bool:
        self._has_turn = self._has_turn or self._budget.take_if_free()
        return self._has_turn

    async def wait_for_turn(self) -> None:
        if not self._has_turn:
            await self._budget.take(self._chat_id, self._rank)
            self._has_turn = True

    async def write(self, request: Callable[[], Awaitable[T]]) -> T:
        await self.wait_until_open(self.burst)
        try:
            return await self.in_turn(request)
        finally:
            # The gap starts at the reply, since Telegram counts from when the request reached it.
            self._pace.note_write()

    async def in_turn(self, request: Callable[[], Awaitable[T]]) -> T:
        """Makes a request that counts against the token's budget, but not against the chat's limit."""
        await self.wait_for_turn()
        self._has_turn = False
        return await request()

    def _seconds_left(self, burst: int) -> float:
        return max(self._pace.seconds_left(burst), self._pause.seconds_left)
