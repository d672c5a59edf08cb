"""A reminder or a call is sent once, corrected while any of it is still true, and then removed."""

from collections.abc import Sequence
from typing import Self

from telegram.error import TelegramError

from tgbot.botapi.errors import Failure, classify
from tgbot.delivery.budget import Rank
from tgbot.delivery.chat_sender import ChatSender, Shown
from tgbot.delivery.job import Job, JobContext
from tgbot.delivery.notice_jobs import MatchNoticeJob
from tgbot.delivery.quiet import is_quiet_for
from tgbot.delivery.records import MessageKey, Reminded, Removal
from tgbot.delivery.tracked_matches import TrackedMatch
from tgbot.matches.context import Context
from tgbot.matches.snapshot import MatchSnapshot
from tgbot.matches.surfaces.display import Display
from tgbot.matches.surfaces.notices import QueuedNotice, Reminder, TurnCall
from tgbot.matches.surfaces.requests import DELETABLE_FOR
from tgbot.matches.upkeep import timeouts
from tgbot.matches.venues import Address
from tgbot.screens.kit.presenter import MatchPresenter
from tgbot.screens.kit.screen import Screen
from tgbot.screens.match import reminders


class ReminderJob(MatchNoticeJob):
    def __init__(self, context: JobContext, notice: QueuedNotice, tracked: TrackedMatch) -> None:
        super().__init__(context, notice, tracked, key=Reminder.tag)

    @property
    def rank(self) -> Rank:
        if any(isinstance(queued.notice, TurnCall) for queued, _ in self._notices):
            return Rank.LIVE_QUESTION
        is_live = any(not tracked.snapshot.pace.is_slow for _, tracked in self._notices)
        return Rank.LIVE_NEWS if is_live else Rank.SLOW_NEWS

    async def is_needed(self) -> bool:
        return bool(self._still_waiting())

    async def run(self, sender: ChatSender) -> None:
        # A reminder is claimed first, and never retried when in doubt, so it may be lost but is not sent twice.
        context, notice_ids = self.context, [notice.id for notice, _ in self._notices]
        await context.service.run(lambda ctx: ctx.tx.outbox.claim(notice_ids))
        if not (matches := dict.fromkeys(tracked for _, tracked in self._still_waiting())):
            return
        displays, now = [tracked.as_shown() for tracked in matches], context.clock.now()
        snapshots, screen = [display.public for display in displays], _render(context, self.address, displays)
        silent = not any(self._rings(display, now) for display in displays)
        try:
            shown = await sender.send(screen, self.address.thread, silent=silent)
        except TelegramError as error:
            if classify(error) is not Failure.UNSURE:
                raise
            return
        message = MessageKey(self.chat_id, shown.message_id)
        context.delivery_log.reminder_says(message, _said(message, snapshots, screen, now))
        if any(one.deadline is None or one.deadline > now + DELETABLE_FOR for one in snapshots):
            context.removals.add(Removal(*message, sent_at=now), after=DELETABLE_FOR)
        for tracked, display in zip(matches, displays, strict=True):
            for older in (one for one in tracked.reminders if one.chat_id == self.chat_id):
                context.add(ReminderCheck(context, older, tracked))
            tracked.reminders.add(message)
            if tracked.display.revision != display.revision:
                context.add(ReminderCheck(context, message, tracked))
        # The log is flushed at once, since a message whose id is lost can never be removed.
        await context.delivery_log.flush()

    async def give_up(self, failure: Failure) -> None:
        if failure is Failure.MOVED or (failure is Failure.SHUT_OUT and self.address.is_private):
            waiting = [notice for notice, _ in self._still_waiting()]
            await self.context.service.try_to(lambda ctx: timeouts.remind_in_group(ctx, waiting))

    def _still_waiting(self) -> list[tuple[QueuedNotice, TrackedMatch]]:
        return [
            (queued, tracked)
            for queued, tracked in self._notices
            if (question := tracked.snapshot.question)
            and (question.reminded or isinstance(queued.notice, TurnCall))
            and isinstance(queued.notice, Reminder)
            and (queued.notice.decision, queued.notice.seat) == (question.decision, question.player.seat)
        ]

    def _rings(self, display: Display, now: float) -> bool:
        """The group is rung only for someone who cannot be rung in private."""
        question = display.public.question
        is_rung_in_private = not self.address.is_private and question is not None and question.person.reachable
        return not is_rung_in_private and not is_quiet_for(display.snapshots, self.chat_id, now)


class ReminderCheck(Job):
    """Corrects or removes a reminder after one of its matches has changed."""

    def __init__(self, context: JobContext, message: MessageKey, tracked: TrackedMatch) -> None:
        super().__init__(context, message, Address(message.chat_id))
        self._message, self._changed = message, [tracked]
        self._correction: tuple[Screen, Sequence[Reminded]] | None = None
        tracked.holds += 1

    @property
    def rank(self) -> Rank:
        return Rank.TIDYING

    def absorb(self, newer: Self) -> None:
        self._changed += newer._changed

    def close(self) -> None:
        for tracked in self._changed:
            tracked.release()

    async def is_needed(self) -> bool:
        await self.context.delivery_log.flush()
        said, still_true = await self.context.service.run(self._read)
        if said and still_true:
            screen = _render(self.context, self.address, still_true)
            self._correction = screen, _said(self._message, [one.public for one in still_true], screen, said[0].sent_at)
            return screen.digest() != said[0].digest
        if said:
            self.context.removals.add(Removal(*self._message, sent_at=said[0].sent_at))
        self._note(())
        return False

    async def run(self, sender: ChatSender) -> None:
        assert self._correction is not None
        screen, said = self._correction
        is_there = await sender.edit(Shown(self._message.message_id, is_photo=False), screen)
        self._note(said if is_there else ())

    def _note(self, said: Sequence[Reminded]) -> None:
        self.context.delivery_log.reminder_says(self._message, said)
        for tracked in self._changed:
            if all(one.match_id != tracked.snapshot.id for one in said):
                tracked.reminders.discard(self._message)

    def _read(self, ctx: Context) -> tuple[list[Reminded], list[Display]]:
        said, still_true = [Reminded(**row.model_dump()) for row in ctx.tx.outbox.reminder(*self._message)], []
        for one in said:
            match = ctx.find_match(one.match_id)
            question = match.snapshot().question if match else None
            is_waiting = question and (question.decision, question.first_due_at) == (one.decision, one.first_due_at)
            if match and is_waiting and not self._has_a_successor(ctx, match.id):
                still_true.append(ctx.display(match))
        return said, still_true

    def _has_a_successor(self, ctx: Context, match_id: str) -> bool:
        others = ctx.tx.outbox.reminders_of(match_id)
        return any(chat_id == self.chat_id and message_id > self._message.message_id for chat_id, message_id in others)


def _render(context: JobContext, address: Address, displays: Sequence[Display]) -> Screen:
    soonest_first = sorted(displays, key=lambda one: (one.public.deadline or float("inf"), one.public.id))
    presenters = [MatchPresenter(one.snapshots.of(address.chat_id), context.username) for one in soonest_first]
    if not address.is_private:
        return reminders.call_in_the_group(presenters)
    in_the_group = [one.public.id for one in displays if one.is_called_in_the_group(address.chat_id)]
    return reminders.reminder(presenters, in_the_group)


def _said(message: MessageKey, snapshots: Sequence[MatchSnapshot], screen: Screen, sent_at: float) -> list[Reminded]:
    digest = screen.digest()
    return [
        Reminded(*message, snapshot.id, question.decision, question.first_due_at, digest, sent_at)
        for snapshot in snapshots
        if (question := snapshot.question)
    ]
