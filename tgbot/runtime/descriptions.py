"""What people read about the bot before they press Start."""

import logging
from collections.abc import Awaitable, Callable

from telegram import Bot
from telegram.error import TelegramError

from locales import DEFAULT_LANGUAGE, Words, languages
from tgbot.botapi.errors import PASSING, classify, told_to_wait
from tgbot.common.backoff import Backoff
from tgbot.common.clock import Clock

log = logging.getLogger(__name__)

TRIES = 5


async def publish_descriptions(bot: Bot, clock: Clock) -> None:
    """The bot works without them, so after a few tries they are left for the next start."""

    async def long(code: str | None) -> str:
        return (await bot.get_my_description(code)).description

    async def short(code: str | None) -> str:
        return (await bot.get_my_short_description(code)).short_description

    backoff = Backoff()
    for tries_left in reversed(range(TRIES)):
        try:
            await _fill("bot-description", long, bot.set_my_description)
            await _fill("bot-short-description", short, bot.set_my_short_description)
            return
        except TelegramError as error:
            if not tries_left or classify(error) not in PASSING:
                log.warning("the bot's description could not be set: %s", error.message)
                return
            await clock.sleep(told_to_wait(error) or backoff.next())


async def _fill(
    key: str, read: Callable[[str | None], Awaitable[str]], write: Callable[[str, str | None], Awaitable[bool]]
) -> None:
    """Keeps the operator's own text, and adds no translation, which would hide that text from some readers."""
    if await read(None):
        return
    for language in languages():
        code = language.partition("-")[0]
        if language != DEFAULT_LANGUAGE and not await read(code):
            await write(Words(language).plain(key), code)
    await write(Words(DEFAULT_LANGUAGE).plain(key), None)  # The default goes last, since it marks the work as done.
