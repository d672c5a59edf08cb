"""Who is an admin of a group, which only Telegram knows."""

import asyncio
import contextlib

from cachetools import TTLCache
from telegram import Bot, ChatMember
from telegram.error import TelegramError

from tgbot.common.clock import Clock

# All three are in seconds. Every other update waits behind a lookup, so it is short, and its result is cached.
LOOKUP_SECONDS, ANSWER_LASTS, FAILURE_LASTS = 2, 30, 3
KEPT = 10_000


class Admins:
    def __init__(self, bot: Bot, clock: Clock) -> None:
        self._bot = bot
        self._answers: TTLCache[tuple[int, int], bool] = TTLCache(KEPT, ANSWER_LASTS, clock.monotonic)
        self._failures: TTLCache[int, bool] = TTLCache(KEPT, FAILURE_LASTS, clock.monotonic)

    async def include(self, chat_id: int, user_id: int) -> bool | None:
        """Says whether the person is an admin, or returns None if Telegram would not say."""
        is_admin = self._answers.get((chat_id, user_id))
        if is_admin is None and chat_id not in self._failures:
            try:
                async with asyncio.timeout(LOOKUP_SECONDS):
                    is_admin = self._answers[chat_id, user_id] = await self._look_up(chat_id, user_id)
            except (TelegramError, TimeoutError):
                self._failures[chat_id] = True
        return is_admin

    async def _look_up(self, chat_id: int, user_id: int) -> bool:
        """A group that hides its members refuses `getChatMember`. Its list of admins may leave out an anonymous one."""
        with contextlib.suppress(TelegramError):
            member = await self._bot.get_chat_member(chat_id, user_id)
            return member.status in (ChatMember.OWNER, ChatMember.ADMINISTRATOR)
        return any(admin.user.id == user_id for admin in await self._bot.get_chat_administrators(chat_id))
