"""When the pending decision was put to its person. Only the operator's timeline reads this."""

from collections.abc import Callable
from typing import NamedTuple

from storage.tables import MatchRow, TimerRow

MOST_KEPT = 10  # Restarts and outages could otherwise grow a row without end.
_DECIMALS = 3


class Arrival(NamedTuple):
    moment: float
    has_reached_them: bool


# It takes a match's id, a decision and a timer's `first_due_at`.
FindArrival = Callable[[str, int, float], Arrival | None]


class Asking(NamedTuple):
    """One putting of a question. A pause or an outage ends it, and another follows. It is stored as a list."""

    asked_at: float
    delivered_at: float | None
    was_refused: bool  # The person's private chat was closed at `delivered_at`.
    reminded_at: float | None


class Timing(NamedTuple):
    """What is stored with a move, besides its moment."""

    askings: tuple[Asking, ...] = ()
    by_touch: bool = False


class Askings:
    """Writes the timer's `asked_at` and `reminded_at`, and the match's `askings`."""

    def __init__(self, match: MatchRow, now: float, find_arrival: FindArrival) -> None:
        self._match, self._now, self._find_arrival = match, now, find_arrival

    def begin(self, timer: TimerRow) -> None:
        timer.asked_at = self._now

    def note_reminder(self, timer: TimerRow) -> None:
        person = self._match.seats[timer.seat].person if timer.seat is not None else None
        if timer.asked_at and not timer.reminded and person and person.reminders:
            timer.reminded_at = self._now

    def end(self) -> None:
        """The question is no longer being asked, and has had no answer."""
        if ended := self._stop():
            kept = self._match.askings
            self._match.askings = [*kept[:1], *kept[1:][2 - MOST_KEPT :], list(ended)]

    def end_if_delivered(self) -> None:
        if (timer := self._match.timer) and self._arrival(timer):
            self.end()

    def take(self) -> tuple[Asking, ...]:
        """Returns every asking of the decision that is being made, and forgets them."""
        earlier, last = tuple(Asking(*one) for one in self._match.askings), self._stop()
        if earlier:
            self._match.askings = []
        return (*earlier, last) if last else earlier

    def _stop(self) -> Asking | None:
        timer = self._match.timer
        if timer is None or (asking := asking_of(timer, self._arrival(timer))) is None:
            return None
        timer.asked_at = None
        if timer.reminded_at:
            timer.reminded_at = None
        return asking

    def _arrival(self, timer: TimerRow) -> Arrival | None:
        """Delivery stores its notes in batches, so after a quick answer only its memory has the moment."""
        return stored_arrival(timer) or self._find_arrival(timer.match_id, timer.decision, timer.first_due_at)


def stored_arrival(timer: TimerRow) -> Arrival | None:
    return None if timer.delivered_at is None else Arrival(timer.delivered_at, timer.seen)


def asking_of(timer: TimerRow, arrival: Arrival | None) -> Asking | None:
    if timer.asked_at is None:
        return None
    return Asking(
        rounded(timer.asked_at),
        rounded(arrival.moment) if arrival else None,
        arrival is not None and not arrival.has_reached_them,
        timer.reminded_at and rounded(timer.reminded_at),
    )


def rounded(moment: float) -> float:
    """An asking is stored as text, where further digits would only take room."""
    return round(moment, _DECIMALS)
