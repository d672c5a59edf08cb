"""What moves a timer that is running: a late question, an outage, new hours, a trip, or a step of the clock."""

from collections.abc import Callable, Iterable
from dataclasses import asdict, replace

from storage.states import TimerKind
from storage.tables import MatchRow, OutageRow, TimerRow
from tgbot.matches.calendar import Calendar
from tgbot.matches.match.calendars import venue_calendar
from tgbot.matches.pace import DAY, HOUR

WARNING_BEFORE = {TimerKind.NO_CLOCK: 2 * DAY, TimerKind.PAUSED: 2 * DAY, TimerKind.LOBBY: 12 * HOUR}
ASKING = (TimerKind.DEADLINE, TimerKind.NO_CLOCK)
KEPT_AFTER_A_TRIP = 7 * DAY

OutagesSince = Callable[[float], Iterable[OutageRow]]


class RunningTimer:
    def __init__(self, match: MatchRow, now: float, outages_since: OutagesSince) -> None:
        self._match, self._now, self._outages_since = match, now, outages_since

    @property
    def calendar(self) -> Calendar:
        row = self._match.timer
        return (self.own_calendar if row and row.kind in ASKING else None) or venue_calendar(self._match)

    @property
    def own_calendar(self) -> Calendar | None:
        """That of the person asked. A decision keeps the one that it began with, until it is given another."""
        row = self._match.timer
        return Calendar(**row.calendar) if row and row.calendar and self._match.slow else None

    def time_taken(self) -> float:
        """By the person asked, since their clock last started."""
        row = self._match.timer
        return self.calendar.between(max(row.counted_until, row.delivered_at or 0), self._now) if row else 0

    def give_back_lost_time(self) -> bool:
        """The question's wait to be delivered, and outages. Returns whether messages should show a new deadline."""
        row, lost = self._match.timer, 0.0
        if row is None or row.kind in (TimerKind.COMPUTER, TimerKind.VOTE):
            return False
        if row.kind is TimerKind.DEADLINE:
            self._give_back_the_wait(row)
        for outage in self._outages_since(row.counted_until):
            lost += self.calendar.between(max(outage.began_at, row.counted_until), outage.ended_at)
            row.counted_until = outage.ended_at
        if lost:
            self._postpone(row, lost)
            row.shown_due_at = row.due_at
        return bool(lost)

    def sleep_on(self) -> None:
        """It was woken before anything was due."""
        if row := self._match.timer:
            self._schedule(row, row.due_at, row.remind_at)

    def change_calendar(self, new: Calendar, *, is_their_wish: bool, usual: Calendar | None = None) -> None:
        """Keeps the time left, unless somebody else's change would rob a sleeper.

        `usual` is the venue's calendar, if that has just changed.
        """
        row = self._match.timer
        if row is None or not self._match.slow:
            return
        old = self.own_calendar or usual or venue_calendar(self._match)
        row.calendar = asdict(old)
        self.give_back_lost_time()
        if not is_their_wish and row.kind is TimerKind.DEADLINE:
            due_at = new.after(self._now, old.between(self._now, row.due_at))
            if due_at < row.due_at and (old.is_quiet(self._now) or old.is_quiet(due_at)):
                return
        row.calendar = asdict(new)
        if old == new or row.kind not in ASKING:
            return
        row.counted_until = self._now
        if row.kind is TimerKind.DEADLINE:
            self._carry_over(row, old, self._now)
        elif row.remind_at and not row.reminded:
            self._schedule(row, row.due_at, new.after(self._now, old.between(self._now, row.remind_at)))

    def follow_trip(self) -> None:
        """The clock of the seat waited on stands still until its person is back."""
        row = self._match.timer
        if row and row.seat is not None and self._match.slow:
            old, until = self.own_calendar or venue_calendar(self._match), self._match.seats[row.seat].away_until or 0
            if old.held_until != until and (row.calendar or row.kind in ASKING):
                self.change_calendar(replace(old, held_until=until), is_their_wish=True)

    def outlast_trips(self) -> None:
        """A match that is paused, or has no clock, does not end while one of its people is away."""
        row = self._match.timer
        if row and row.kind in (TimerKind.PAUSED, TimerKind.NO_CLOCK):
            due_at = max(seat.away_until or 0 for seat in self._match.seats) + KEPT_AFTER_A_TRIP
            if due_at > row.due_at:
                self._schedule(row, due_at, self._next_call(row.kind, due_at, row.remind_at))

    def set_back(self, seconds: float) -> None:
        """The system's clock was, and the wait keeps the time that it had left."""
        self.give_back_lost_time()
        if (row := self._match.timer) and row.kind is TimerKind.DEADLINE:
            self._carry_over(row, self.calendar, self._now + seconds)
        elif row:
            self._schedule(row, row.due_at - seconds, row.remind_at and row.remind_at - seconds)
        if self._match.stopped_at is not None:
            self._match.stopped_at -= seconds

    def _give_back_the_wait(self, row: TimerRow) -> None:
        """A clock runs from when its question was delivered. Delivery notes the deadline that it showed then."""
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
        self._give_back_the_wait(row)
        remind_at = row.remind_at and self.calendar.after(self._now, old.between(then, row.remind_at))
        self._schedule(row, self.calendar.after(self._now, old.between(then, row.due_at)), remind_at)
        row.first_due_at = row.shown_due_at = row.due_at

    def _next_call(self, kind: TimerKind, due_at: float, reminder: float | None) -> float | None:
        """The next reminder, or the warning that a slow match is about to end, whichever is first."""
        warning = due_at - WARNING_BEFORE[kind] if kind in WARNING_BEFORE and self._match.slow else None
        return min((moment for moment in (reminder, warning) if moment and self._now < moment < due_at), default=None)

    @staticmethod
    def _schedule(row: TimerRow, due_at: float, remind_at: float | None) -> None:
        row.due_at, row.remind_at, row.wake_at = due_at, remind_at, min(due_at, remind_at or due_at)
