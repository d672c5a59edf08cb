"""Who belongs to a group, which only Telegram knows."""

import asyncio

from cachetools import TTLCache
from telegram import Bot, ChatMember, ChatMemberRestricted
from telegram.error import TelegramError

from tgbot.common.clock import Clock

LOOKUP_SECONDS, ANSWER_LASTS = 3, 60
KEPT = 10_000
_INSIDE = (ChatMember.OWNER, ChatMember.ADMINISTRATOR, ChatMember.MEMBER)


class Membership:
    def __init__(self, bot: Bot, clock: Clock) -> None:
        self._bot = bot
        self._answers: TTLCache[tuple[int, int], bool] = TTLCache(KEPT, ANSWER_LASTS, clock.monotonic)

    def forget(self, chat_id: int, user_id: int) -> None:
        self._answers.pop((chat_id, user_id), None)

    def recall(self, chat_id: int, user_id: int) -> bool | None:
        return self._answers.get((chat_id, user_id))

    async def includes(self, chat_id: int, user_id: int, within: float = LOOKUP_SECONDS) -> bool | None:
        """Returns None if Telegram will not say."""
        if (is_inside := self.recall(chat_id, user_id)) is not None:
            return is_inside
        try:
            async with asyncio.timeout(within):
                member = await self._bot.get_chat_member(chat_id, user_id)
        except (TelegramError, TimeoutError):
            return None
        is_inside = member.is_member if isinstance(member, ChatMemberRestricted) else member.status in _INSIDE
        self._answers[chat_id, user_id] = is_inside
        return is_inside
