"""Answers to a person, which belong to no match."""

from typing import Self

from tgbot.botapi.errors import Failure
from tgbot.delivery.budget import Rank
from tgbot.delivery.chat_sender import ChatSender, Shown
from tgbot.delivery.job import Job, JobContext
from tgbot.delivery.records import MessageKey, Removal
from tgbot.delivery.unanswered import Explanation
from tgbot.matches.surfaces.notices import QueuedNotice
from tgbot.matches.surfaces.requests import DELETABLE_FOR
from tgbot.screens.kit.replies import Document, Reply
from tgbot.screens.kit.screen import Screen


class ReplyJob(Job):
    def __init__(self, context: JobContext, queued: QueuedNotice, reply: Reply) -> None:
        key = queued.address, reply.replaces or (reply.asked_by, reply.verb, repr(reply.screen))
        super().__init__(context, key, queued.address)
        self._queued, self._reply = queued, reply
        self._is_owed = False
        self.best_rank = Rank.PAGE if queued.address.is_private else Rank.ANSWER

    @property
    def rank(self) -> Rank:
        return Rank.ANSWER

    def absorb(self, newer: Self) -> None:
        self._queued, newer._queued, self._reply = newer._queued, self._queued, newer._reply
        newer.close()

    def close(self) -> None:
        if self._is_owed:
            self.context.delivery_log.put_back(self._queued)
        else:
            self.context.delivery_log.dealt_with(self._queued.id)

    async def give_up(self, failure: Failure) -> None:
        self._is_owed = failure is Failure.SHUT_OUT and isinstance(self._reply, Explanation)

    async def is_needed(self) -> bool:
        is_fresh = self.context.clock.now() - self._queued.created_at <= self._reply.worth_sending_for
        return is_fresh and not self.context.delivery_log.is_withdrawn(self._queued)

    async def run(self, sender: ChatSender) -> None:
        reply, removals, sent_at = self._reply, self.context.removals, None
        screen = Screen.from_json(reply.screen)
        if self.has_met_a_photo_ban:
            screen = screen.without_picture()
        shown = await sender.edit(Shown(reply.replaces, is_photo=False), screen) if reply.replaces else None
        if shown is None:
            silent = not self.address.is_private or reply.is_silent
            shown = await sender.send(screen, self.address.thread, silent=silent)
            sent_at = self.context.clock.now()
            if reply.replaces:  # The old message may be a photo, which cannot be edited into text.
                removals.add(Removal(self.chat_id, reply.replaces))
        if reply.lasts is None:
            removals.drop(MessageKey(self.chat_id, shown.message_id))
        else:
            removals.add(Removal(self.chat_id, *shown, sent_at), after=min(reply.lasts, DELETABLE_FOR))


class DocumentJob(Job):
    def __init__(self, context: JobContext, queued: QueuedNotice, document: Document) -> None:
        super().__init__(context, queued.id, queued.address)
        self._queued, self._document = queued, document

    @property
    def rank(self) -> Rank:
        return Rank.ANSWER

    def close(self) -> None:
        self.context.delivery_log.dealt_with(self._queued.id)

    async def is_needed(self) -> bool:
        return not self.context.delivery_log.is_withdrawn(self._queued)

    async def run(self, sender: ChatSender) -> None:
        await sender.send_document(self._document, self.address.thread)
