"""Quiet hours: the stretches of local time in which a slow clock stands still."""

from collections.abc import Iterator
from datetime import date, datetime, time, timedelta
from math import inf
from typing import NamedTuple
from zoneinfo import ZoneInfo

from storage.tables import ChatRow, PersonRow

SATURDAY = 5


class Calendar(NamedTuple):
    timezone: str
    quiet_from: int = 0  # These are hours of the day. Equal values mean no quiet hours.
    quiet_until: int = 0
    quiet_weekends: bool = False
    held_until: float = 0  # All time before this moment is quiet, because the person is on a trip.

    @property
    def night_hours(self) -> int:
        return (self.quiet_until - self.quiet_from) % 24

    def is_quiet_hour(self, hour: int) -> bool:
        return (hour - self.quiet_from) % 24 < self.night_hours

    def local(self, moment: float) -> datetime:
        return datetime.fromtimestamp(moment, ZoneInfo(self.timezone))

    def next_time_at(self, hour: int, after: float) -> float:
        today = self.local(after).date()
        return next(at for days in range(3) if (at := self._moment(today + timedelta(days), hour)) > after)

    def is_quiet(self, moment: float) -> bool:
        return next(self._running(moment))[0] > moment

    def after(self, start: float, seconds: float) -> float:
        """Returns when a clock started at `start` will have run for `seconds`."""
        stretches = self._running(start)
        begin, end = next(stretches)
        while seconds > end - begin:
            seconds -= end - begin
            begin, end = next(stretches)
        return begin + seconds

    def between(self, start: float, finish: float) -> float:
        total = 0.0
        for begin, end in self._running(start):
            total += max(0.0, min(end, finish) - begin)
            if end >= finish:
                break
        return total

    def _running(self, start: float) -> Iterator[tuple[float, float]]:
        """Yields, without end, the stretches from `start` on in which a clock runs."""
        start = max(start, self.held_until)
        if self.quiet_from == self.quiet_until and not self.quiet_weekends:
            yield start, inf
            return
        day = self.local(start).date()
        while True:
            for first_hour, last_hour in self._running_hours(day):
                begin, end = max(start, self._moment(day, first_hour)), self._moment(day, last_hour)
                if begin < end:
                    yield begin, end
            day += timedelta(days=1)

    def _running_hours(self, day: date) -> list[tuple[int, int]]:
        if self.quiet_weekends and day.weekday() >= SATURDAY:
            return []
        if self.quiet_from > self.quiet_until:
            return [(self.quiet_until, self.quiet_from)]
        return [(0, self.quiet_from), (self.quiet_until, 24)]

    def _moment(self, day: date, hour: int) -> float:
        # Adding to an aware datetime moves its wall clock, which is what daylight saving calls for.
        return (datetime.combine(day, time(), ZoneInfo(self.timezone)) + timedelta(hours=hour)).timestamp()


def calendar_of(chat: ChatRow) -> Calendar:
    return Calendar(chat.timezone, chat.quiet_from, chat.quiet_until, chat.quiet_weekends)


def own_calendar(person: PersonRow, usual: Calendar) -> Calendar:
    """Returns `usual` with the time zone and quiet hours that the person has chosen, if any."""
    calendar = usual._replace(timezone=person.timezone) if person.timezone else usual
    if person.quiet_from is None or person.quiet_until is None:
        return calendar
    return calendar._replace(quiet_from=person.quiet_from, quiet_until=person.quiet_until)
