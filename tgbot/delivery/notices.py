"""One-off messages, each dropped if it is stale by its turn."""

from typing import Self

from telegram.error import TelegramError

from tgbot.delivery.boards import Board
from tgbot.delivery.job import Job, Office
from tgbot.delivery.line import Line, Shown
from tgbot.delivery.trouble import Trouble, diagnose
from tgbot.matches import reminders
from tgbot.matches.notices import Notice, NoticeKind
from tgbot.matches.pace import DAY, MINUTE
from tgbot.matches.scene import Status, is_private
from tgbot.screens import alerts
from tgbot.screens.endings import result
from tgbot.screens.screen import Screen
from tgbot.screens.stage import Stage

REPLY_KEEPS, LOSS_KEEPS = 10 * MINUTE, DAY


class ReplyJob(Job):
    is_urgent = False

    def __init__(self, office: Office, notice: Notice) -> None:
        key = (notice.topic, notice.details["replaces"] or notice.details["screen"]["text"])
        super().__init__(office, key, notice.chat_id, notice.topic)
        self._notice = notice

    def absorb(self, newer: Self) -> None:
        self._notice, newer._notice = newer._notice, self._notice
        newer.close()

    def close(self) -> None:
        self.office.ledger.dealt_with(self._notice.id)

    async def run(self, line: Line) -> None:
        if self.office.clock.now() - self._notice.created_at > REPLY_KEEPS:
            return
        screen, replaces = Screen.from_json(self._notice.details["screen"]), self._notice.details["replaces"]
        if not (replaces and await line.edit(Shown(replaces, is_photo=False), screen)):
            await line.send(screen, self.topic, silent=not is_private(self.chat_id))


class MatchNoticeJob(Job):
    def __init__(self, office: Office, notice: Notice, board: Board, key: str | None = None) -> None:
        super().__init__(office, (notice.topic, key or notice.id), notice.chat_id, notice.topic)
        self._notices = [(notice, board)]
        self._is_owed = False
        board.holds += 1

    def absorb(self, newer: Self) -> None:
        self._notices += newer._notices

    def close(self) -> None:
        for notice, board in self._notices:
            if self._is_owed:
                self.office.ledger.put_back(notice)
            else:
                self.office.ledger.dealt_with(notice.id)
            board.release()

    def _stage(self, board: Board) -> Stage:
        return Stage(board.scene, self.office.username, board.scene.player_of(self.chat_id))


class ResultJob(MatchNoticeJob):
    async def run(self, line: Line) -> None:
        stage = self._stage(self._notices[0][1])
        await line.send(result(stage), self.topic, silent=stage.scene.calendar.is_quiet(self.office.clock.now()))

    async def give_up(self, trouble: Trouble) -> None:
        self._is_owed = True  # its row stays, and goes out when the chat is next heard from


class LossJob(MatchNoticeJob):
    async def run(self, line: Line) -> None:
        notice, board = self._notices[0]
        stage = self._stage(board)
        hand_tells_it = stage.scene.asked == stage.reader or stage.scene.status != Status.RUNNING
        if not hand_tells_it and self.office.clock.now() - notice.created_at < LOSS_KEEPS:
            await line.send(alerts.loss(stage, notice.details["turn"]), None, silent=True)


class ReminderJob(MatchNoticeJob):
    def __init__(self, office: Office, notice: Notice, board: Board) -> None:
        super().__init__(office, notice, board, key=NoticeKind.REMINDER)

    async def run(self, line: Line) -> None:
        # Claimed first and never retried when in doubt: a reminder may be lost, but is not sent twice.
        notice_ids = [notice.id for notice, _ in self._notices]
        await self.office.service.run(lambda ctx: ctx.tx.outbox.claim(notice_ids))
        stages = list({board.scene.id: self._stage(board) for _, board in self._still_waiting()}.values())
        if not stages:
            return
        screen = alerts.reminder(stages) if is_private(self.chat_id) else alerts.reminder_in_group(stages)
        now = self.office.clock.now()
        try:
            await line.send(screen, self.topic, silent=all(stage.scene.calendar.is_quiet(now) for stage in stages))
        except TelegramError as error:
            if diagnose(error) is not Trouble.UNSURE:
                raise

    async def give_up(self, trouble: Trouble) -> None:
        if trouble is Trouble.MOVED or (trouble is Trouble.SHUT_OUT and is_private(self.chat_id)):
            waiting = [notice for notice, _ in self._still_waiting()]
            await self.office.service.try_to(lambda ctx: reminders.remind_in_group(ctx, waiting))

    def _still_waiting(self) -> list[tuple[Notice, Board]]:
        return [
            (notice, board)
            for notice, board in self._notices
            if (scene := board.scene).asked
            and scene.play
            and (scene.play.decision, scene.asked.seat) == (notice.details["decision"], notice.details["seat"])
        ]


MATCH_NOTICE_JOBS: dict[str, type[MatchNoticeJob]] = {
    NoticeKind.RESULT: ResultJob,
    NoticeKind.LOSS: LossJob,
    NoticeKind.REMINDER: ReminderJob,
}
