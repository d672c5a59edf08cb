"""Whether the bot is in touch with Telegram. While it is not, no clock runs out."""

import asyncio
import logging

from telegram import Bot
from telegram.error import TelegramError

from tgbot.clock import Clock
from tgbot.matches import upkeep
from tgbot.matches.pace import HOUR
from tgbot.matches.service import Service

log = logging.getLogger(__name__)

BEATS_APART = 5  # seconds
CONTACT_COUNTS_FOR = 1  # second


class Uptime:
    def __init__(self, bot: Bot, service: Service, clock: Clock) -> None:
        self.in_touch = asyncio.Event()
        self._bot, self._service, self._clock = bot, service, clock
        self._heard_at = self._beat_at = self._tidied_at = 0.0

    async def contact(self) -> None:
        """Telegram has answered, and whatever it kept during an outage has been taken."""
        now = self._heard_at = self._clock.now()
        if not self.in_touch.is_set():
            await self._service.run(upkeep.end_outage)
            self._beat_at = now
            self.in_touch.set()
        elif now - self._beat_at >= BEATS_APART:
            await self._service.run(upkeep.beat)
            self._beat_at = now
        if now - self._tidied_at >= HOUR:
            self._tidied_at = now
            await self._service.run(upkeep.tidy)

    def lose(self, cause: str) -> None:
        if self.in_touch.is_set():
            log.warning("the clocks stop until the bot is back in touch: %s", cause)
        self.in_touch.clear()

    async def confirm(self) -> bool:
        """Before anybody is timed out: a cut line looks just like a quiet one."""
        if self._clock.now() - self._heard_at > CONTACT_COUNTS_FOR:
            try:
                await self._bot.get_me(read_timeout=5)
                self._heard_at = self._clock.now()
            except TelegramError as error:
                self.lose(error.message)
        return self.in_touch.is_set()

    async def sign_off(self) -> None:
        if self.in_touch.is_set():
            await self._service.try_to(upkeep.beat)
