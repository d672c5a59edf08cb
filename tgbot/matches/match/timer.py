"""Starts and stops a match's one timer. A part of the `Match`, and changed only by it."""

from dataclasses import asdict
from typing import NamedTuple

from storage.states import TimerKind
from storage.tables import MatchRow, TimerRow
from tgbot.matches.match.calendars import seat_calendar
from tgbot.matches.match.running_timer import ASKING, OutagesSince, RunningTimer
from tgbot.matches.pace import DAY, HOUR, LONGEST
from tgbot.matches.refusal import Refusal

REMIND_AT_SHARE = 0.75
MOST_ALLOWANCES_IN_HAND = 5
LEAST_AFTER_A_STOP = 5  # seconds
LEAST_AFTER_A_REMINDER = 1  # second; a chat takes one message a second, and the hand may just have been sent
FIRST_REMINDER = {TimerKind.NO_CLOCK: 12 * HOUR, TimerKind.PAUSED: 2 * DAY}
PAUSE_REMINDERS_APART = 7 * DAY


class Wait(NamedTuple):
    """What a match is waiting for, and for how long it will."""

    kind: TimerKind
    seconds: float
    seat: int | None = None


def until_the_reminder(allowance: float | None) -> float:
    return FIRST_REMINDER[TimerKind.NO_CLOCK] if allowance is None else allowance * REMIND_AT_SHARE


class MatchTimer(RunningTimer):
    def __init__(self, match: MatchRow, now: float, outages_since: OutagesSince) -> None:
        super().__init__(match, now, outages_since)
        self._must_restart = False

    def follow(self, wait: Wait | None, decision: int) -> None:
        """Leaves a timer that is right as it is. A clock that stops keeps the time left for its decision."""
        row = self._match.timer
        is_same_decision = row is None or (row.decision == decision and (not wait or row.seat == wait.seat))
        if row and wait and is_same_decision and row.kind is wait.kind and not self._must_restart:
            return
        if not is_same_decision:
            self._forget_time_left()
        elif not self._must_restart:
            self._stop()
        self._must_restart = False
        if wait is None:
            self._match.timer = None
            return
        if row is None:
            row = self._match.timer = TimerRow(match_id=self._match.id, kind=wait.kind, decision=decision, seat=None)
        elif not is_same_decision:
            row.reminded = row.seen = False
            row.calendar = {}
        elif row.kind is TimerKind.DEADLINE and wait.kind is TimerKind.NO_CLOCK:
            row.reminded = False  # or a rival could take the clock away, and vote at once
        row.kind, row.decision, row.seat, row.counted_until = wait.kind, decision, wait.seat, self._now
        if self._match.slow and wait.kind in ASKING and wait.seat is not None and not row.calendar:
            row.calendar = asdict(seat_calendar(self._match, wait.seat))
        self._start(row, wait)
        row.first_due_at = row.shown_due_at = row.due_at
        row.delivered_at = None

    def restart(self, *, keep_time_left: bool = True) -> None:
        """The wait gets its whole time again, or what it had left if that is more."""
        if keep_time_left:
            self._stop()
            self._match.stopped_at = None
        else:
            self._forget_time_left()
        self._must_restart = True

    def note_question_seen(self) -> bool:
        """Whether it had not been before. Closing and opening the chat again gains nothing."""
        row = self._match.timer
        if row is None or row.seen:
            return False
        row.seen = True
        return True

    def extend(self, allowance: int, deadline_seen: int) -> None:
        """A button may show any deadline that this clock has had, and all of them are spent together."""
        self.give_back_lost_time()
        row = self._match.timer
        if not row or row.kind is not TimerKind.DEADLINE or not int(row.first_due_at) <= deadline_seen <= row.due_at:
            raise Refusal("too-late")
        left = self.calendar.between(self._now, row.due_at)
        if left > min(LONGEST, allowance * (MOST_ALLOWANCES_IN_HAND - 1)):
            raise Refusal("time-enough")
        row.reminded = False
        self._run_for(row, left + allowance, allowance)
        row.first_due_at = row.shown_due_at = row.due_at

    def note_question_lost(self) -> None:
        if row := self._match.timer:
            row.seen = False

    def note_reminder(self) -> None:
        """A deadline has one reminder. A wait that ends the match has a warning as well."""
        row = self._match.timer
        assert row is not None
        row.reminded = row.reminded or row.kind in (TimerKind.DEADLINE, TimerKind.NO_CLOCK)
        again = self._now + PAUSE_REMINDERS_APART if row.kind is TimerKind.PAUSED else None
        self._schedule(row, row.due_at, self._next_call(row.kind, row.due_at, again))
        row.wake_at = max(row.wake_at, self._now + LEAST_AFTER_A_REMINDER)

    def _start(self, row: TimerRow, wait: Wait) -> None:
        now, match = self._now, self._match
        if wait.kind is not TimerKind.DEADLINE:
            first = FIRST_REMINDER.get(wait.kind)
            is_spent = wait.kind is TimerKind.NO_CLOCK and row.reminded
            remind_at = self.calendar.after(now, first) if first and match.slow and not is_spent else None
            self._schedule(row, now + wait.seconds, self._next_call(wait.kind, now + wait.seconds, remind_at))
            return
        left = match.seconds_left or 0
        if left and match.stopped_at is not None and now - match.stopped_at <= wait.seconds:
            seconds = max(left, min(wait.seconds, LEAST_AFTER_A_STOP))
        else:
            seconds, row.reminded = max(left, wait.seconds), False
        self._forget_time_left()
        self._run_for(row, seconds, wait.seconds)

    def _run_for(self, row: TimerRow, seconds: float, allowance: float) -> None:
        until_reminder = seconds - allowance * (1 - REMIND_AT_SHARE)
        remind_at = None if row.reminded or until_reminder <= 0 else self.calendar.after(self._now, until_reminder)
        self._schedule(row, self.calendar.after(self._now, seconds), remind_at)

    def _stop(self) -> None:
        if (row := self._match.timer) and row.kind is TimerKind.DEADLINE:
            self.give_back_lost_time()
            self._match.seconds_left, self._match.stopped_at = self.calendar.between(self._now, row.due_at), self._now

    def _forget_time_left(self) -> None:
        if self._match.seconds_left is not None:
            self._match.seconds_left = self._match.stopped_at = None
