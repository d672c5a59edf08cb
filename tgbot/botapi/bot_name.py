"""The bot's @username, which the operator may change while it runs. No update reports that change."""

import asyncio
import contextlib
import logging

from cachetools import TTLCache
from telegram import Bot
from telegram.error import TelegramError

from tgbot.common.clock import Clock

log = logging.getLogger(__name__)

# Other updates wait behind a lookup, so it is short, and commands to other bots cannot cause many.
LOOKUP_SECONDS, LOOKUP_TRIES = 2, 2
MOST_NAMES_CHECKED, CHECK_LASTS = 5, 10  # At most this many unknown names are looked up within this many seconds.


class BotName:
    def __init__(self, bot: Bot, clock: Clock) -> None:
        self.current = bot.username
        self.former: set[str] = set()
        self.changed = asyncio.Event()
        self._bot, self._asking = bot, asyncio.Lock()
        self._checked: TTLCache[str, bool] = TTLCache(MOST_NAMES_CHECKED, CHECK_LASTS, clock.monotonic)

    async def check(self, heard: str | None) -> None:
        """Asks Telegram when a message calls the bot by another name. The message alone may be old, or mistaken."""
        if not heard or heard.lower() == self.current.lower():
            return
        async with self._asking:
            if heard not in self._checked and len(self._checked) < MOST_NAMES_CHECKED:
                self._checked[heard] = True
                await self.look_up()

    async def look_up(self) -> None:
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(LOOKUP_SECONDS):
                for _ in range(LOOKUP_TRIES):
                    with contextlib.suppress(TelegramError):
                        self._take((await self._bot.get_me()).username)
                        return

    def _take(self, name: str | None) -> None:
        if name and name != self.current:
            log.info("@%s is now @%s", self.current, name)
            self.current, self.former = name, (self.former | {self.current}) - {name}
            self.changed.set()
