"""Who is an admin of a group, which only Telegram knows."""

import asyncio

from telegram import Bot, ChatMember
from telegram.error import TelegramError

from tgbot.common.clock import Clock
from tgbot.common.recent import Recent

# Every other update waits behind a lookup, so it is short, and one person cannot cause many.
LOOKUP_SECONDS, ANSWER_KEEPS = 2, 30


class Admins:
    def __init__(self, bot: Bot, clock: Clock) -> None:
        self._bot = bot
        self._answers: Recent[bool] = Recent(clock, ANSWER_KEEPS)

    async def include(self, chat_id: int, user_id: int) -> bool:
        if (is_admin := self._answers.get((chat_id, user_id))) is None:
            is_admin = await self._look_up(chat_id, user_id)
            self._answers.put((chat_id, user_id), is_admin)
        return is_admin

    async def _look_up(self, chat_id: int, user_id: int) -> bool:
        try:
            async with asyncio.timeout(LOOKUP_SECONDS):
                member = await self._bot.get_chat_member(chat_id, user_id)
        except (TelegramError, TimeoutError):
            return False
        return member.status in (ChatMember.OWNER, ChatMember.ADMINISTRATOR)
