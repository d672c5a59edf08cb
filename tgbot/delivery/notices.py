"""One-off messages, each dropped if it is stale by its turn."""

from typing import Self

from telegram.error import TelegramError

from tgbot.botapi.errors import Failure, classify
from tgbot.delivery.chat_sender import ChatSender, Shown
from tgbot.delivery.job import Job, JobContext
from tgbot.delivery.tracked_matches import TrackedMatch
from tgbot.matches import timeouts
from tgbot.matches.notices import Notice, QueuedNotice, Reminder, Result
from tgbot.matches.pace import MINUTE
from tgbot.screens import alerts
from tgbot.screens.endings import result
from tgbot.screens.presenter import MatchPresenter
from tgbot.screens.replies import Dismissal, Document, Reply
from tgbot.screens.screen import Screen

REPLY_KEEPS = 10 * MINUTE


class ReplyJob(Job):
    is_urgent = False

    def __init__(self, context: JobContext, queued: QueuedNotice, reply: Reply) -> None:
        super().__init__(
            context, (queued.address, reply.replaces or (reply.asked_by, repr(reply.screen))), queued.address
        )
        self._queued, self._reply = queued, reply

    def absorb(self, newer: Self) -> None:
        self._queued, newer._queued, self._reply = newer._queued, self._queued, newer._reply
        newer.close()

    def close(self) -> None:
        self.context.delivery_log.dealt_with(self._queued.id)

    async def run(self, sender: ChatSender) -> None:
        if self.context.clock.now() - self._queued.created_at > REPLY_KEEPS:
            return
        screen, replaces = Screen.from_json(self._reply.screen), self._reply.replaces
        if not (replaces and await sender.edit(Shown(replaces, is_photo=False), screen)):
            await sender.send(screen, self.address.thread, silent=not self.address.is_private)


class DocumentJob(Job):
    def __init__(self, context: JobContext, queued: QueuedNotice, document: Document) -> None:
        super().__init__(context, queued.id, queued.address)
        self._queued, self._document = queued, document

    def close(self) -> None:
        self.context.delivery_log.dealt_with(self._queued.id)

    async def run(self, sender: ChatSender) -> None:
        await sender.send_document(self._document, self.address.thread)


class DismissalJob(Job):
    def __init__(self, context: JobContext, queued: QueuedNotice, dismissal: Dismissal) -> None:
        super().__init__(context, queued.id, queued.address)
        self._queued, self._message_id = queued, dismissal.message_id

    def close(self) -> None:
        self.context.delivery_log.dealt_with(self._queued.id)

    async def run(self, sender: ChatSender) -> None:
        await sender.remove(self._message_id)


class MatchNoticeJob(Job):
    def __init__(
        self, context: JobContext, notice: QueuedNotice, tracked: TrackedMatch, key: str | None = None
    ) -> None:
        super().__init__(context, (notice.address, key or notice.id), notice.address)
        self._notices = [(notice, tracked)]
        self._is_owed = False
        tracked.holds += 1

    def absorb(self, newer: Self) -> None:
        self._notices += newer._notices

    def close(self) -> None:
        for notice, tracked in self._notices:
            if self._is_owed:
                self.context.delivery_log.put_back(notice)
            else:
                self.context.delivery_log.dealt_with(notice.id)
            tracked.release()

    def _presenter(self, tracked: TrackedMatch) -> MatchPresenter:
        return MatchPresenter(tracked.snapshot, self.context.username, self.chat_id)


class ResultJob(MatchNoticeJob):
    async def run(self, sender: ChatSender) -> None:
        presenter = self._presenter(self._notices[0][1])
        await sender.send(
            result(presenter),
            self.address.thread,
            silent=presenter.snapshot.calendar.is_quiet(self.context.clock.now()),
        )

    async def give_up(self, failure: Failure) -> None:
        self._is_owed = True  # its row stays, and goes out when the chat is next heard from


class ReminderJob(MatchNoticeJob):
    def __init__(self, context: JobContext, notice: QueuedNotice, tracked: TrackedMatch) -> None:
        super().__init__(context, notice, tracked, key=Reminder.tag)

    async def run(self, sender: ChatSender) -> None:
        # Claimed first and never retried when in doubt: a reminder may be lost, but is not sent twice.
        notice_ids = [notice.id for notice, _ in self._notices]
        await self.context.service.run(lambda ctx: ctx.tx.outbox.claim(notice_ids))
        presenters = list(
            {tracked.snapshot.id: self._presenter(tracked) for _, tracked in self._still_waiting()}.values()
        )
        if not presenters:
            return
        screen = alerts.reminder(presenters) if self.address.is_private else alerts.reminder_in_group(presenters)
        now = self.context.clock.now()
        try:
            await sender.send(
                screen,
                self.address.thread,
                silent=all(presenter.snapshot.calendar.is_quiet(now) for presenter in presenters),
            )
        except TelegramError as error:
            if classify(error) is not Failure.UNSURE:
                raise

    async def give_up(self, failure: Failure) -> None:
        if failure is Failure.MOVED or (failure is Failure.SHUT_OUT and self.address.is_private):
            waiting = [notice for notice, _ in self._still_waiting()]
            await self.context.service.try_to(lambda ctx: timeouts.remind_in_group(ctx, waiting))

    def _still_waiting(self) -> list[tuple[QueuedNotice, TrackedMatch]]:
        return [
            (queued, tracked)
            for queued, tracked in self._notices
            if (question := tracked.snapshot.question)
            and queued.notice == Reminder(question.decision, question.player.seat)
        ]


MATCH_NOTICE_JOBS: dict[type[Notice], type[MatchNoticeJob]] = {Result: ResultJob, Reminder: ReminderJob}
