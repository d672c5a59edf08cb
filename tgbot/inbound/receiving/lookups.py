"""Puts a handler's question to Telegram."""

import asyncio
from dataclasses import replace
from math import inf

from cachetools import TTLCache

from tgbot.botapi.membership import ANSWER_LASTS, KEPT, Membership
from tgbot.common.clock import Clock
from tgbot.inbound.incoming import Incoming
from tgbot.inbound.questions import InWhichGroups, Question, WhoIsAnAdmin
from tgbot.inbound.receiving.admins import Admins

# Any stranger can cause a lookup of memberships, and every other update waits behind it. So these lookups share an
# allowance of seconds, which refills evenly. A request costs at least a little, which bounds their number too.
LONGEST_WAIT, SECONDS_A_MINUTE, LEAST_COST = 1, 3, 0.05


class Lookups:
    def __init__(self, admins: Admins, membership: Membership, clock: Clock) -> None:
        self._admins, self._membership, self._clock = admins, membership, clock
        self._asked_about: TTLCache[int, bool] = TTLCache(KEPT, ANSWER_LASTS, clock.monotonic)
        self._paid_up_at = -inf

    async def answer(self, incoming: Incoming, question: Question) -> Incoming:
        if isinstance(question, WhoIsAnAdmin):
            return replace(incoming, admins=await self._admins_among(question))
        await self._look_up_memberships(question)
        answers = {chat_id: self._membership.recall(chat_id, question.user_id) for chat_id in question.chat_ids}
        return replace(incoming, memberships=answers)

    async def _admins_among(self, question: WhoIsAnAdmin) -> list[int]:
        answers = await asyncio.gather(*(self._admins.include(question.chat_id, one) for one in question.user_ids))
        return [user_id for user_id, is_admin in zip(question.user_ids, answers, strict=True) if is_admin]

    async def _look_up_memberships(self, question: InWhichGroups) -> None:
        began, user_id = self._clock.monotonic(), question.user_id
        if user_id in self._asked_about or self._paid_up_at > began:
            return
        self._asked_about[user_id] = True
        self._spend(least := LEAST_COST * len(question.chat_ids))
        await asyncio.gather(*(self._membership.includes(one, user_id, LONGEST_WAIT) for one in question.chat_ids))
        self._spend(max(0, self._clock.monotonic() - began - least))

    def _spend(self, seconds: float) -> None:
        self._paid_up_at = max(self._paid_up_at, self._clock.monotonic() - 60) + seconds * 60 / SECONDS_A_MINUTE
