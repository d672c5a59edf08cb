"""Who is an admin of a group, which only Telegram knows."""

import asyncio
from collections import OrderedDict

from telegram import Bot, ChatMember
from telegram.error import TelegramError

from tgbot.clock import Clock

# Every other update waits behind a lookup, so it is short, and one person cannot cause many.
LOOKUP_SECONDS, ANSWER_KEEPS = 2, 30


class Admins:
    def __init__(self, bot: Bot, clock: Clock) -> None:
        self._bot, self._clock = bot, clock
        self._answers: OrderedDict[tuple[int, int], tuple[bool, float]] = OrderedDict()

    async def include(self, chat_id: int, user_id: int) -> bool:
        now, key = self._clock.now(), (chat_id, user_id)
        while self._answers and next(iter(self._answers.values()))[1] <= now - ANSWER_KEEPS:
            self._answers.popitem(last=False)
        if key not in self._answers:
            self._answers[key] = await self._look_up(chat_id, user_id), now
        return self._answers[key][0]

    async def _look_up(self, chat_id: int, user_id: int) -> bool:
        try:
            async with asyncio.timeout(LOOKUP_SECONDS):
                member = await self._bot.get_chat_member(chat_id, user_id)
        except (TelegramError, TimeoutError):
            return False
        return member.status in (ChatMember.OWNER, ChatMember.ADMINISTRATOR)
