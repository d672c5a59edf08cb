"""Telegram's flood limits, spent evenly."""

from dataclasses import dataclass

from tgbot.common.clock import Clock
from tgbot.matches.venues import Address

_NOT_WORTH_A_SLEEP = 0.002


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
        self._opens_at = 0.0

    async def wait(self) -> None:
        await self._sleep_until(self._opens_at)

    def close_for(self, seconds: float = 0) -> None:
        self._opens_at = max(self._opens_at, self._clock.now() + max(seconds, self._gap))

    async def queue(self) -> None:
        """For many callers: each takes the next free moment, so they pass in the order they came."""
        moment = max(self._opens_at, self._clock.now())
        self._opens_at = moment + self._gap
        await self._sleep_until(moment)

    async def _sleep_until(self, moment: float) -> None:
        if (seconds := moment - self._clock.now()) > _NOT_WORTH_A_SLEEP:
            await self._clock.sleep(seconds)
