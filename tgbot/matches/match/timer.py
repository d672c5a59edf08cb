"""A match's one timer: when it starts and stops, and what moves it while it runs."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from storage.states import TimerKind
from storage.tables import MatchRow, OutageRow, SeatRow, TimerRow
from tgbot.matches.match.askings import Askings
from tgbot.matches.match.calendars import seat_calendar, venue_calendar
from tgbot.matches.pace import DAY, HOUR, LONGEST
from tgbot.matches.refusal import Refusal, Why
from tgbot.matches.slow.calendar import Calendar

# This is the most time that one seat can gain in a match by changing its quiet hours or time zone.
MOST_GAINED_BY_NEW_NIGHTS = 12 * HOUR
MOST_GAINED_BY_A_GROUPS_HOURS = MOST_GAINED_BY_NEW_NIGHTS + 2 * DAY  # An admin may add the weekends too.
REMIND_AT_SHARE = 0.75
MOST_ALLOWANCES_LEFT = 5
LEAST_AFTER_A_STOP = 5  # A clock that resumes has at least this many seconds, or its whole allowance if that is less.
# A chat takes one message a second, and the hand may just have been sent, so a reminder needs this many seconds.
LEAST_AFTER_A_REMINDER = 1
FIRST_REMINDER: dict[TimerKind, float] = {TimerKind.NO_CLOCK: 12 * HOUR, TimerKind.PAUSED: 2 * DAY}
PAUSE_REMINDERS_APART = 7 * DAY
WARNING_BEFORE = {TimerKind.NO_CLOCK: 2 * DAY, TimerKind.PAUSED: 2 * DAY, TimerKind.LOBBY: 12 * HOUR}
ASKING = (TimerKind.DEADLINE, TimerKind.NO_CLOCK)
KEPT_AFTER_A_TRIP = 7 * DAY

OutagesSince = Callable[[float], Iterable[OutageRow]]


class Wait(NamedTuple):
    """What a match is waiting for, and for how long."""

    kind: TimerKind
    seconds: float
    seat: int | None = None
    unreminded_for: float = 0  # With no clock, the reminder that opens the vote comes no sooner than this.


class Timer:
    """Writes the timer's row, the time that a stopped clock had left, and what each seat gained by changing hours."""

    def __init__(self, match: MatchRow, now: float, outages_since: OutagesSince, askings: Askings) -> None:
        self._match, self._now, self._outages_since, self._askings = match, now, outages_since, askings
        self._must_restart = False

    @property
    def wake_at(self) -> float | None:
        return self._match.timer.wake_at if self._match.timer else None

    @property
    def has_reminded(self) -> bool:
        return bool(self._match.timer and self._match.timer.reminded)

    @property
    def reminder_due_at(self) -> float | None:
        """Returns when the person being asked will be reminded, if that is still to come."""
        row = self._match.timer
        return row.remind_at if row and row.kind in ASKING and not row.reminded else None

    def is_for(self, decision: int) -> bool:
        row = self._match.timer
        return row is not None and row.seat is not None and row.decision == decision

    @property
    def calendar(self) -> Calendar:
        row = self._match.timer
        return (self.own_calendar if row and row.kind in ASKING else None) or venue_calendar(self._match)

    @property
    def own_calendar(self) -> Calendar | None:
        """Returns the calendar of the person asked. A decision keeps the one it began with until given another."""
        row = self._match.timer
        return Calendar(**row.calendar) if row and row.calendar and self._match.slow else None

    def time_taken(self) -> float:
        """Returns how long the person asked has taken since their clock last started."""
        row = self._match.timer
        return self.calendar.between(max(row.counted_until, row.delivered_at or 0), self._now) if row else 0

    def time_left(self, allowance: float) -> float:
        """Returns what the pending decision has left, or would have if its stopped clock ran again now."""
        if (row := self._match.timer) and row.kind is TimerKind.DEADLINE and not self._must_restart:
            self.give_back_lost_time()
            return self.calendar.between(self._now, row.due_at)
        return self._left_after_a_stop(allowance)

    def follow(self, wait: Wait | None, decision: int) -> None:
        """Sets the timer for `wait`, unless it is already set for it. A clock that stops keeps the time it had left."""
        row = self._match.timer
        is_same_decision = row is None or (row.decision == decision and (not wait or row.seat == wait.seat))
        if row and wait and is_same_decision and row.kind is wait.kind and not self._must_restart:
            return
        self._askings.end()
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
            row.reminded = False  # A deadline's reminder must not open a vote.
        row.kind, row.decision, row.seat, row.counted_until = wait.kind, decision, wait.seat, self._now
        if self._match.slow and wait.kind in ASKING and wait.seat is not None and not row.calendar:
            row.calendar = seat_calendar(self._match, wait.seat)._asdict()
        self._start(row, wait)
        row.first_due_at = row.shown_due_at = row.due_at
        row.delivered_at = None
        if wait.kind in ASKING:
            self._askings.begin(row)

    def restart(self, *, keep_time_left: bool = True) -> None:
        """Gives the wait its whole time again. With `keep_time_left`, it gets what it had left if that is more."""
        if keep_time_left:
            self._stop()
            self._match.stopped_at = None
        else:
            self._forget_time_left()
        self._must_restart = True

    def restore(self, seconds_left: float, stopped_at: float | None) -> None:
        """Sets the clock as if it had been stopped then, with this much time left."""
        self._match.seconds_left, self._match.stopped_at, self._must_restart = seconds_left, stopped_at, True

    def forget_reminder(self) -> None:
        if row := self._match.timer:
            row.reminded = False

    def note_question_seen(self) -> bool:
        """Returns True only the first time, so that blocking and unblocking the bot gains no time."""
        row = self._match.timer
        if row is None or row.seen:
            return False
        self._askings.end_if_delivered()
        row.seen = True
        return True

    def extend(self, allowance: int, deadline_seen: int) -> None:
        """Adds an allowance. Any deadline shown since the last start or extension is accepted, but only once."""
        self.give_back_lost_time()
        row = self._match.timer
        if not row or row.kind is not TimerKind.DEADLINE or not int(row.first_due_at) <= deadline_seen <= row.due_at:
            raise Refusal(Why.TOO_LATE)
        left = self.calendar.between(self._now, row.due_at)
        if left > min(LONGEST, allowance * (MOST_ALLOWANCES_LEFT - 1)):
            raise Refusal(Why.TIME_ENOUGH)
        row.reminded = False
        self._run_for(row, left + allowance, allowance)
        row.first_due_at = row.shown_due_at = row.due_at

    def give_back(self, seconds: float) -> None:
        self.give_back_lost_time()
        if (row := self._match.timer) and row.kind is TimerKind.DEADLINE:
            self._postpone(row, seconds)
            row.shown_due_at = row.due_at

    def note_question_lost(self) -> None:
        if row := self._match.timer:
            self._askings.end()
            row.seen = False

    def note_reminder(self) -> None:
        """A deadline has one reminder. A wait that ends the match has a warning as well."""
        row = self._match.timer
        assert row is not None
        self._askings.note_reminder(row)
        row.reminded = row.reminded or row.kind in (TimerKind.DEADLINE, TimerKind.NO_CLOCK)
        again = self._now + PAUSE_REMINDERS_APART if row.kind is TimerKind.PAUSED else None
        self._schedule(row, row.due_at, self._next_reminder(row.kind, row.due_at, again))
        row.wake_at = max(row.wake_at, self._now + LEAST_AFTER_A_REMINDER)

    def give_back_lost_time(self) -> bool:
        """Gives back outages and the question's wait for delivery. Returns whether the deadline shown must change."""
        row, lost = self._match.timer, 0.0
        if row is None or row.kind in (TimerKind.COMPUTER, TimerKind.VOTE):
            return False
        if row.kind is TimerKind.DEADLINE:
            self._give_back_delivery_time(row)
        for outage in self._outages_since(row.counted_until):
            lost += self.calendar.between(max(outage.began_at, row.counted_until), outage.ended_at)
            row.counted_until = outage.ended_at
        if lost:
            self._postpone(row, lost)
            row.shown_due_at = row.due_at
        return bool(lost)

    def reschedule(self) -> None:
        """Sets the next wake-up for a timer that was woken before anything was due."""
        if row := self._match.timer:
            self._schedule(row, row.due_at, row.remind_at)

    def change_calendar(self, new: Calendar, *, is_their_wish: bool, usual: Calendar | None = None) -> None:
        """Moves the clock to new hours, keeping its time left.

        Somebody else's change is ignored if it brings the deadline forward while it is night by the old hours, now or
        at the new deadline. `usual` is the venue's previous calendar, if that has just changed.
        """
        row = self._match.timer
        if row is None or not self._match.slow:
            return
        old = self.own_calendar or usual or venue_calendar(self._match)
        row.calendar = old._asdict()
        self.give_back_lost_time()
        if not is_their_wish and row.kind is TimerKind.DEADLINE:
            due_at = new.after(self._now, old.between(self._now, row.due_at))
            if due_at < row.due_at and (old.is_quiet(self._now) or old.is_quiet(due_at)):
                return
        row.calendar = new._asdict()
        if old == new or row.kind not in ASKING:
            return
        row.counted_until = self._now
        if row.kind is TimerKind.DEADLINE:
            self._carry_over(row, old, self._now)
        elif row.remind_at and not row.reminded:
            self._schedule(row, row.due_at, new.after(self._now, old.between(self._now, row.remind_at)))

    def follow_new_hours(self, waited: SeatRow, by: SeatRow | None, *, usual: Calendar | None = None) -> None:
        """Past a limit the running clock keeps its hours, so that hopping between time zones cannot stall a match.

        The gain is counted against `by`, the seat of whoever made the change. `usual` is the venue's previous calendar,
        if that is what has changed.
        """
        row = self._match.timer
        if not row or not self._match.slow:
            return
        self.give_back_lost_time()
        old = self.own_calendar or usual or venue_calendar(self._match)
        if old == (new := seat_calendar(self._match, waited.number)):
            return
        gain = float(new.night_hours * HOUR)  # A wait with no deadline gains one night at most.
        if row.kind is TimerKind.DEADLINE:
            gain = new.after(self._now, old.between(self._now, row.due_at)) - row.due_at
        if by:
            if (
                by.night_gain + gain > (MOST_GAINED_BY_A_GROUPS_HOURS if usual else MOST_GAINED_BY_NEW_NIGHTS)
                and gain > 0
            ):
                return
            by.night_gain = max(0, by.night_gain + gain)
        self.change_calendar(new, is_their_wish=by is waited and not usual, usual=usual)

    def follow_trip(self) -> None:
        """Holds the clock of the seat being waited on until its person is back from their trip."""
        row = self._match.timer
        if row and row.seat is not None and self._match.slow:
            old, until = self.own_calendar or venue_calendar(self._match), self._match.seats[row.seat].away_until or 0
            if old.held_until != until and (row.calendar or row.kind in ASKING):
                self.change_calendar(old._replace(held_until=until), is_their_wish=True)

    def outlast_trips(self) -> None:
        """A match that is paused, or has no clock, does not end while one of its people is away."""
        row = self._match.timer
        if row and row.kind in (TimerKind.PAUSED, TimerKind.NO_CLOCK):
            due_at = max(seat.away_until or 0 for seat in self._match.seats) + KEPT_AFTER_A_TRIP
            if due_at > row.due_at:
                self._schedule(row, due_at, self._next_reminder(row.kind, due_at, row.remind_at))

    def set_back(self, seconds: float) -> None:
        """Keeps the time left after the system's clock was set back by `seconds`."""
        self.give_back_lost_time()
        if (row := self._match.timer) and row.kind is TimerKind.DEADLINE:
            self._carry_over(row, self.calendar, self._now + seconds)
        elif row:
            self._schedule(row, row.due_at - seconds, row.remind_at and row.remind_at - seconds)
        if self._match.stopped_at is not None:
            self._match.stopped_at -= seconds

    def _start(self, row: TimerRow, wait: Wait) -> None:
        now, match = self._now, self._match
        if wait.kind is not TimerKind.DEADLINE:
            first = FIRST_REMINDER.get(wait.kind)
            if wait.kind is TimerKind.NO_CLOCK:  # Taking a clock away must not bring a vote before its deadline.
                first = max(first or 0, wait.unreminded_for, match.seconds_left or 0)
            is_spent = wait.kind is TimerKind.NO_CLOCK and row.reminded
            remind_at = self.calendar.after(now, first) if first and match.slow and not is_spent else None
            self._schedule(row, now + wait.seconds, self._next_reminder(wait.kind, now + wait.seconds, remind_at))
            return
        seconds = self._left_after_a_stop(wait.seconds)
        if not self._was_stopped_briefly(wait.seconds):
            row.reminded = False
        self._forget_time_left()
        self._run_for(row, seconds, wait.seconds)

    def _left_after_a_stop(self, allowance: float) -> float:
        least = min(allowance, LEAST_AFTER_A_STOP) if self._was_stopped_briefly(allowance) else allowance
        return max(self._match.seconds_left or 0, least)

    def _was_stopped_briefly(self, allowance: float) -> bool:
        return self._match.stopped_at is not None and self._now - self._match.stopped_at <= allowance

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

    def _give_back_delivery_time(self, row: TimerRow) -> None:
        """A clock runs only from when its question was delivered. Delivery stores the deadline that it showed."""
        until = self._now if row.delivered_at is None else row.delivered_at
        if until > row.counted_until:
            self._postpone(row, self.calendar.between(row.counted_until, until))
            row.counted_until = until
            if row.delivered_at is None:
                row.shown_due_at = row.due_at

    def _postpone(self, row: TimerRow, seconds: float) -> None:
        after = self.calendar.after
        self._schedule(row, after(row.due_at, seconds), row.remind_at and after(row.remind_at, seconds))

    def _carry_over(self, row: TimerRow, old: Calendar, then: float) -> None:
        """Sets the deadline and its reminder as far from now as they were from `then` by the `old` hours."""
        self._give_back_delivery_time(row)
        remind_at = row.remind_at and self.calendar.after(self._now, old.between(then, row.remind_at))
        self._schedule(row, self.calendar.after(self._now, old.between(then, row.due_at)), remind_at)
        row.first_due_at = row.shown_due_at = row.due_at

    def _next_reminder(self, kind: TimerKind, due_at: float, reminder: float | None) -> float | None:
        """Returns when the next reminder is due, or the warning that a slow match will end if that comes first."""
        warning = due_at - WARNING_BEFORE[kind] if kind in WARNING_BEFORE and self._match.slow else None
        return min((moment for moment in (reminder, warning) if moment and self._now < moment < due_at), default=None)

    @staticmethod
    def _schedule(row: TimerRow, due_at: float, remind_at: float | None) -> None:
        row.due_at, row.remind_at, row.wake_at = due_at, remind_at, min(due_at, remind_at or due_at)
