"""Takes one update from its arrival to its commit, and then answers the tap."""

import logging
from collections import deque
from collections.abc import Collection
from dataclasses import replace
from typing import Any

from telegram import Bot
from telegram.constants import CallbackQueryLimit
from telegram.error import TelegramError

from locales import Words
from storage.errors import DatabaseAway
from tgbot.botapi.errors import PASSING, classify
from tgbot.common.clock import Clock
from tgbot.common.tasks import Tasks, give_way
from tgbot.inbound import dispatch
from tgbot.inbound.admins import Admins
from tgbot.inbound.intent import Answer, Intent, Kind
from tgbot.inbound.reading import read
from tgbot.inbound.throttle import Throttle
from tgbot.inbound.update_context import UpdateContext
from tgbot.matches.refusal import NeedsAdmin, Refusal
from tgbot.matches.service import Service
from tgbot.matches.snapshot import is_private
from tgbot.screens.screen import units

log = logging.getLogger(__name__)

PEOPLE_A_CHAT_COUNTS_FOR = 6
ANSWER_TRIES = 2


class Inbox:
    def __init__(self, bot: Bot, service: Service, clock: Clock, per_minute: float, allowed: Collection[int]) -> None:
        self._bot, self._service, self._allowed_chats = bot, service, allowed
        self._people, self._chats = Throttle(clock, per_minute), Throttle(clock, per_minute * PEOPLE_A_CHAT_COUNTS_FOR)
        self._held_up: deque[int] = deque(maxlen=200)
        self._admins, self._answers = Admins(bot, clock), Tasks()

    async def receive(self, data: dict[str, Any]) -> None:
        """The update may be confirmed if this returns, and must not be if it raises `DatabaseAway`."""
        intent = self._read(data)
        if intent is None:
            return
        if not self._admit(intent):
            self._answer(intent, _toast(intent, "too-fast"))
            return
        try:
            self._answer(intent, await self._act(intent))
        except DatabaseAway:
            self.apologise(data)
            raise
        except Exception:
            log.exception("update %s (%s) failed, and is skipped", intent.update_id, intent.kind.name)
            self._answer(intent, _toast(intent, "fault"))
        await give_way()

    def apologise(self, data: dict[str, Any]) -> None:
        """For an update that has to wait for the database."""
        if (intent := self._read(data)) and intent.update_id not in self._held_up:
            self._answer(intent, _toast(intent, "database-away")._replace(alert=True))
            self._held_up.append(intent.update_id)

    async def stop(self) -> None:
        await self._answers.finish(within=2)

    def _read(self, data: dict[str, Any]) -> Intent | None:
        try:
            return read(data, self._bot.bot)
        except Exception:
            log.exception("update %r could not be read, and is skipped", data.get("update_id"))
            return None

    def _admit(self, intent: Intent) -> bool:
        if intent.kind is Kind.NEWS or intent.update_id in self._held_up:
            return True
        chat_id = intent.where.chat_id
        return self._people.admit(intent.who.id if intent.who else chat_id) and self._chats.admit(chat_id)

    async def _act(self, intent: Intent) -> Answer:
        username = self._bot.username
        try:
            return await self._service.run(
                lambda ctx: dispatch.act(UpdateContext(ctx, intent, username), self._allowed_chats)
            )
        except Refusal as caught:
            refusal = caught
        if isinstance(refusal, NeedsAdmin) and not intent.is_admin and await self._is_admin(intent):
            return await self._act(replace(intent, is_admin=True))
        return await self._service.run(lambda ctx: dispatch.refuse(UpdateContext(ctx, intent, username), refusal))

    async def _is_admin(self, intent: Intent) -> bool:
        who, chat_id = intent.who, intent.where.chat_id
        return who is not None and not is_private(chat_id) and await self._admins.include(chat_id, who.id)

    def _answer(self, intent: Intent, answer: Answer) -> None:
        if intent.tap_id and intent.update_id not in self._held_up:
            self._answers.start(self._send_answer(intent.tap_id, answer))

    async def _send_answer(self, tap_id: str, answer: Answer) -> None:
        text = answer.text
        while units(text) > CallbackQueryLimit.ANSWER_CALLBACK_QUERY_TEXT_LENGTH:
            text = text[:-2] + "…"
        for _ in range(ANSWER_TRIES):
            try:
                await self._bot.answer_callback_query(tap_id, text or None, answer.alert or None, answer.url)
                return
            except TelegramError as error:
                if classify(error) not in PASSING:  # too late to answer, and the move stands all the same
                    return


def _toast(intent: Intent, key: str) -> Answer:
    return Answer(Words(intent.app_language).plain(f"toast-{key}"))
