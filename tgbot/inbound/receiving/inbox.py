"""Takes one update from its arrival to its commit, and then answers the tap."""

import logging
import secrets
from collections import deque
from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import Any

from telegram import Bot
from telegram.constants import CallbackQueryLimit
from telegram.error import TelegramError

from locales import Words
from storage.errors import DatabaseAway, DatabaseDamaged
from tgbot.botapi.bot_name import BotName
from tgbot.botapi.errors import PASSING, classify
from tgbot.botapi.membership import Membership
from tgbot.common.clock import Clock
from tgbot.common.tasks import Tasks, give_way
from tgbot.inbound import dispatch, edits
from tgbot.inbound.incoming import Answer, ChatEvent, Incoming
from tgbot.inbound.questions import InWhichGroups, WhoIsAnAdmin
from tgbot.inbound.reading.updates import name_for_the_bot, read
from tgbot.inbound.receiving.admins import Admins
from tgbot.inbound.receiving.backlog import Backlog, can_wait
from tgbot.inbound.receiving.blocked import why_kept_out
from tgbot.inbound.receiving.double_taps import DoubleTaps
from tgbot.inbound.receiving.held_up import HeldUp
from tgbot.inbound.receiving.lookups import Lookups
from tgbot.inbound.update_context import UpdateContext
from tgbot.matches.commands.entry import Entry
from tgbot.matches.context import Context
from tgbot.matches.refusal import NeedsAdmin, Refusal, Why
from tgbot.matches.service import Service
from tgbot.matches.surfaces.display import Display
from tgbot.matches.surfaces.notices import QueuedNotice
from tgbot.screens.kit.replies import Reply
from tgbot.screens.kit.screen import Screen, units

log = logging.getLogger(__name__)

ANSWER_TRIES = 2

OpenGroupHand = Callable[[Display, int, str], Awaitable[bool]]


class Inbox:
    def __init__(
        self,
        bot: Bot,
        name: BotName,
        service: Service,
        entry: Entry,
        held_up: HeldUp,
        membership: Membership,
        clock: Clock,
    ) -> None:
        self._bot, self._name, self._service, self._entry = bot, name, service, entry
        self.open_group_hand: OpenGroupHand | None = None
        self._held_up = held_up
        self._dropped_minutes: deque[str] = deque(maxlen=200)
        self._admins, self._double_taps, self._answers = Admins(bot, clock), DoubleTaps(clock), Tasks()
        self._lookups = Lookups(self._admins, membership, clock)
        self.backlog = Backlog(service, clock, self._take_put_off)

    async def receive(self, data: dict[str, Any]) -> None:
        """The update may be confirmed if this returns, and must not be if it raises `DatabaseAway`."""
        await self._name.check(name_for_the_bot(data, self._bot.bot))
        incoming = self._read(data)
        if incoming is None:
            return
        try:
            await self.backlog.serve_chat(incoming.address.chat_id)
            await self._take(incoming)
        except DatabaseAway:
            self.tell_of_delay(data)
            raise
        await give_way()

    def chat_that_can_wait(self, data: dict[str, Any]) -> int | None:
        """Returns the update's chat if the update may go to the backlog."""
        try:
            incoming = read(data, self._bot.bot)
        except Exception:
            return None  # `receive` will report it.
        return incoming.address.chat_id if incoming and can_wait(incoming) else None

    def tell_of_delay(self, data: dict[str, Any]) -> None:
        self._held_up.tell(data)

    async def stop(self) -> None:
        await self._answers.finish(within=2)

    def _read(self, data: dict[str, Any]) -> Incoming | None:
        try:
            return read(data, self._bot.bot)
        except Exception:
            log.exception("update %r could not be read, and is skipped", data.get("update_id"))
            return None

    async def _take_put_off(self, data: dict[str, Any]) -> None:
        if incoming := self._read(data):
            await self._take(incoming)

    async def _take(self, incoming: Incoming) -> None:
        why = why_kept_out(self._entry.blocklist, incoming)
        if why or not self._admit(incoming):
            self._answer(incoming, Answer(Words(incoming.app_language).plain(f"refusal-{why or Why.TOO_FAST}")))
            return await self._note_dropped(incoming)
        try:
            self._answer(incoming, await self._act_around_damage(incoming))
        except DatabaseAway:
            raise
        except DatabaseDamaged:
            await self._note_dropped(incoming)
            await self._tell_of_damage(incoming)
        except Exception:
            log.exception("update %s (%s) failed, and is skipped", incoming.update_id, type(incoming.command).__name__)
            self._answer(incoming, _toast(incoming, "fault"))
            await self._note_dropped(incoming)

    def _admit(self, incoming: Incoming) -> bool:
        if isinstance(incoming.command, ChatEvent) or incoming.update_id in self._held_up:
            return True
        return self._entry.admit(incoming.who.id if incoming.who else None, incoming.address.chat_id)

    async def _act_around_damage(self, incoming: Incoming) -> Answer:
        try:
            return await self._act(incoming)
        except DatabaseDamaged:
            if not incoming.source or incoming.source.is_edit:
                raise
            return await self._act(replace(incoming, source=incoming.source._replace(can_be_noted=False)))

    async def _act(self, incoming: Incoming) -> Answer:
        def update(ctx: Context) -> UpdateContext:
            return UpdateContext(ctx, self._entry, incoming, self._bot.username)

        def act(ctx: Context) -> tuple[Answer, int | None]:
            return dispatch.act(update(ctx)), ctx.changes.tapped_by

        try:
            answer, tapped_by = await self._service.run(act)
        except (InWhichGroups, WhoIsAnAdmin) as question:
            return await self._act(await self._lookups.answer(incoming, question))
        except Refusal as caught:
            refusal = caught
        else:
            if tapped_by:  # An update that was seen before has done nothing, and has no tapper.
                self._double_taps.note_success(tapped_by, incoming.command)
            return answer
        if isinstance(refusal, NeedsAdmin) and incoming.who and not incoming.address.is_private:
            is_admin = await self._admins.include(incoming.address.chat_id, incoming.who.id)
            if is_admin and not incoming.is_admin:
                return await self._act(replace(incoming, is_admin=True))
            if is_admin is None:
                refusal = Refusal(Why.ADMIN_UNKNOWN)
        answer = await self._service.run(lambda ctx: dispatch.refuse(update(ctx), refusal))
        return Answer() if self._double_taps.explains(incoming, refusal) else answer

    async def _note_dropped(self, incoming: Incoming) -> None:
        """Keeps a typed command that did not act from acting later, when someone reacts to it."""
        source = incoming.source
        if not source or (minute := edits.minute_digest(incoming, source)) in self._dropped_minutes:
            return
        try:
            await self._service.run(lambda ctx: edits.note_dropped(ctx, incoming, source))
        except DatabaseDamaged:
            await self._service.run_unless_damaged(lambda ctx: edits.ignore_edits_up_to(ctx, source))
        else:
            self._dropped_minutes.append(minute)

    async def _tell_of_damage(self, incoming: Incoming) -> None:
        def reply_without_storing(ctx: Context) -> None:
            screen = Screen(Words(incoming.app_language)("toast-database-damaged"))
            reply = Reply(screen.to_json(), asked_by=incoming.who.id if incoming.who else None)
            ctx.changes.notices.append(QueuedNotice(secrets.token_hex(8), reply, incoming.address, None, ctx.now))

        is_edit = incoming.source and incoming.source.is_edit  # An edit may be only a reaction, which gets no reply.
        if incoming.tap:
            self._answer(incoming, _toast(incoming, "database-damaged")._replace(alert=True))
        elif not is_edit and not isinstance(incoming.command, ChatEvent):
            await self._service.try_to(reply_without_storing)

    def _answer(self, incoming: Incoming, answer: Answer) -> None:
        if incoming.tap and incoming.update_id not in self._held_up:
            self._answers.start(self._send_answer(incoming.tap.id, answer))

    async def _send_answer(self, tap_id: str, answer: Answer) -> None:
        if answer.group_hand and self.open_group_hand and await self.open_group_hand(*answer.group_hand, tap_id):
            answer = Answer()
        text = answer.text
        while units(text) > CallbackQueryLimit.ANSWER_CALLBACK_QUERY_TEXT_LENGTH:
            text = text[:-2] + "…"
        for _ in range(ANSWER_TRIES):
            try:
                await self._bot.answer_callback_query(tap_id, text or None, answer.alert or None, answer.url)
                return
            except TelegramError as error:
                if classify(error) not in PASSING:  # It is too late to answer, and the move stands all the same.
                    return


def _toast(incoming: Incoming, key: str) -> Answer:
    return Answer(Words(incoming.app_language).plain(f"toast-{key}"))
