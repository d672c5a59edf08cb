"""Tracks whether the bot is in touch with Telegram. While it is not, no clock runs out."""

import asyncio
import logging
from collections.abc import Callable
from math import inf

from telegram import Bot
from telegram.error import TelegramError

from storage.errors import DatabaseDamaged
from tgbot.common.clock import Clock
from tgbot.matches.operator.requests import Requests
from tgbot.matches.pace import HOUR
from tgbot.matches.service import Service
from tgbot.matches.upkeep import chores
from tgbot.matches.upkeep.tidying import Tidying

log = logging.getLogger(__name__)

SECONDS_BETWEEN_BEATS = 5
SECONDS_BETWEEN_BATCHES = 5
CONTACT_LASTS_SECONDS = 1
LONGEST_SILENCE = 15  # It is in seconds. A poll, or a check of the webhook, comes back within ten.
MOST_QUEUE_CHECKS, SECONDS_BETWEEN_QUEUE_CHECKS = 60, 0.5


class OutageWatch:
    def __init__(self, bot: Bot, service: Service, tidying: Tidying, requests: Requests, clock: Clock) -> None:
        self.in_touch = asyncio.Event()
        self.has_seen_a_queue = asyncio.Event()  # It is set when a timeout is waiting for updates that Telegram holds.
        self.on_loss: Callable[[], None] = lambda: None
        self._bot, self._service, self._tidying, self._clock = bot, service, tidying, clock
        self._requests = requests
        self._heard_at = self._beat_at = self._tidied_at = -inf  # These moments are read from the monotonic clock.
        self._causes_logged: set[str] = set()  # Each cause is logged once in an outage.

    async def contact(self) -> None:
        """Notes that Telegram has answered, and that whatever it held during an outage has been taken."""
        was_in_touch = self.is_in_touch()
        now = self._heard_at = self._clock.monotonic()
        if not was_in_touch:
            await self._end_outage()
            self._beat_at = now
            self._causes_logged.clear()
            self.in_touch.set()
        elif now - self._beat_at >= SECONDS_BETWEEN_BEATS:
            await self._service.run_in_parts([chores.beat, self._requests.look])
            self._beat_at = now
            await self._requests.carry_out()
        if now - self._tidied_at >= (SECONDS_BETWEEN_BATCHES if self._tidying.is_behind else HOUR):
            self._tidied_at = now
            await self._tidying.do_a_round()

    def is_in_touch(self) -> bool:
        if self.in_touch.is_set() and self._clock.monotonic() - self._heard_at > LONGEST_SILENCE:
            self.lose("nothing was heard for a while; the machine may have been suspended")
        return self.in_touch.is_set()

    def expect_silence(self, seconds: float) -> None:
        """The clock is about to be moved on by this much on purpose, which is no outage."""
        self._heard_at = max(self._heard_at, self._clock.monotonic() + seconds - 2 * CONTACT_LASTS_SECONDS)

    def lose(self, cause: str) -> None:
        if cause not in self._causes_logged:
            self._causes_logged.add(cause)
            log.warning("the clocks stop until the bot is back in touch: %s", cause)
        self.in_touch.clear()
        self.on_loss()

    async def confirm(self) -> bool:
        """Checks the connection before a timeout. A cut line looks like a quiet one, and a tap may be on its way."""
        for _ in range(MOST_QUEUE_CHECKS):
            if not self.is_in_touch() or self._clock.monotonic() - self._heard_at <= CONTACT_LASTS_SECONDS:
                break
            try:
                if not (await self._bot.get_webhook_info(read_timeout=5)).pending_update_count:
                    self._heard_at = self._clock.monotonic()
                    break
                self.has_seen_a_queue.set()
                await self._clock.sleep(SECONDS_BETWEEN_QUEUE_CHECKS)
            except TelegramError as error:
                self.lose(error.message)
        return self.in_touch.is_set()

    async def sign_off(self) -> None:
        if self.is_in_touch():
            await self._service.try_to(chores.beat)

    async def _end_outage(self) -> None:
        """Raises `DatabaseDamaged` if the lost time cannot be stored at all, and the clocks must then stay stopped."""
        try:
            await self._service.run(chores.end_outage)
        except DatabaseDamaged:
            lost = await self._service.run_unless_damaged(chores.note_outage)
            if lost is None:
                lost = await self._service.run(chores.guess_outage)
            await self._service.run_in_parts(chores.after_an_outage(lost))
