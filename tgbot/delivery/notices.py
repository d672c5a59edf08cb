"""One-off messages, each dropped if it is stale by its turn."""

from typing import Self

from telegram.error import TelegramError

from tgbot.botapi.errors import Failure, classify
from tgbot.delivery.chat_sender import ChatSender, Shown
from tgbot.delivery.job import Job, JobContext
from tgbot.delivery.tracked_matches import TrackedMatch
from tgbot.matches import reminders
from tgbot.matches.notices import Notice, NoticeKind
from tgbot.matches.pace import DAY, MINUTE
from tgbot.matches.snapshot import Status, is_private
from tgbot.screens import alerts
from tgbot.screens.endings import result
from tgbot.screens.presenter import MatchPresenter
from tgbot.screens.screen import Screen

REPLY_KEEPS, LOSS_KEEPS = 10 * MINUTE, DAY


class ReplyJob(Job):
    is_urgent = False

    def __init__(self, context: JobContext, notice: Notice) -> None:
        key = (notice.topic, notice.details["replaces"] or notice.details["screen"]["text"])
        super().__init__(context, key, notice.chat_id, notice.topic)
        self._notice = notice

    def absorb(self, newer: Self) -> None:
        self._notice, newer._notice = newer._notice, self._notice
        newer.close()

    def close(self) -> None:
        self.context.delivery_log.dealt_with(self._notice.id)

    async def run(self, sender: ChatSender) -> None:
        if self.context.clock.now() - self._notice.created_at > REPLY_KEEPS:
            return
        screen, replaces = Screen.from_json(self._notice.details["screen"]), self._notice.details["replaces"]
        if not (replaces and await sender.edit(Shown(replaces, is_photo=False), screen)):
            await sender.send(screen, self.topic, silent=not is_private(self.chat_id))


class MatchNoticeJob(Job):
    def __init__(self, context: JobContext, notice: Notice, tracked: TrackedMatch, key: str | None = None) -> None:
        super().__init__(context, (notice.topic, key or notice.id), notice.chat_id, notice.topic)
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
        return MatchPresenter(tracked.snapshot, self.context.username, tracked.snapshot.player_of(self.chat_id))


class ResultJob(MatchNoticeJob):
    async def run(self, sender: ChatSender) -> None:
        presenter = self._presenter(self._notices[0][1])
        await sender.send(
            result(presenter), self.topic, silent=presenter.snapshot.calendar.is_quiet(self.context.clock.now())
        )

    async def give_up(self, failure: Failure) -> None:
        self._is_owed = True  # its row stays, and goes out when the chat is next heard from


class LossJob(MatchNoticeJob):
    async def run(self, sender: ChatSender) -> None:
        notice, tracked = self._notices[0]
        presenter = self._presenter(tracked)
        hand_tells_it = presenter.snapshot.asked == presenter.reader or presenter.snapshot.status != Status.RUNNING
        if not hand_tells_it and self.context.clock.now() - notice.created_at < LOSS_KEEPS:
            await sender.send(alerts.loss(presenter, notice.details["turn"]), None, silent=True)


class ReminderJob(MatchNoticeJob):
    def __init__(self, context: JobContext, notice: Notice, tracked: TrackedMatch) -> None:
        super().__init__(context, notice, tracked, key=NoticeKind.REMINDER)

    async def run(self, sender: ChatSender) -> None:
        # Claimed first and never retried when in doubt: a reminder may be lost, but is not sent twice.
        notice_ids = [notice.id for notice, _ in self._notices]
        await self.context.service.run(lambda ctx: ctx.tx.outbox.claim(notice_ids))
        presenters = list(
            {tracked.snapshot.id: self._presenter(tracked) for _, tracked in self._still_waiting()}.values()
        )
        if not presenters:
            return
        screen = alerts.reminder(presenters) if is_private(self.chat_id) else alerts.reminder_in_group(presenters)
        now = self.context.clock.now()
        try:
            await sender.send(
                screen, self.topic, silent=all(presenter.snapshot.calendar.is_quiet(now) for presenter in presenters)
            )
        except TelegramError as error:
            if classify(error) is not Failure.UNSURE:
                raise

    async def give_up(self, failure: Failure) -> None:
        if failure is Failure.MOVED or (failure is Failure.SHUT_OUT and is_private(self.chat_id)):
            waiting = [notice for notice, _ in self._still_waiting()]
            await self.context.service.try_to(lambda ctx: reminders.remind_in_group(ctx, waiting))

    def _still_waiting(self) -> list[tuple[Notice, TrackedMatch]]:
        return [
            (notice, tracked)
            for notice, tracked in self._notices
            if (snapshot := tracked.snapshot).asked
            and snapshot.play
            and (snapshot.play.decision, snapshot.asked.seat) == (notice.details["decision"], notice.details["seat"])
        ]


MATCH_NOTICE_JOBS: dict[str, type[MatchNoticeJob]] = {
    NoticeKind.RESULT: ResultJob,
    NoticeKind.LOSS: LossJob,
    NoticeKind.REMINDER: ReminderJob,
}
