"""Paces: how long a person has for a turn and for an answer."""

from math import inf
from typing import NamedTuple

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR
SHORTEST, LONGEST = 1, 14 * DAY
REOPENING_LASTS = DAY
FIRST_DECISION = 5 * MINUTE  # At the live pace, a newcomer has time to finish the tutorial and then play a turn.


class Pace(NamedTuple):
    turn: int | None  # Both times are in seconds, and None means no clock.
    answer: int | None

    @property
    def is_slow(self) -> bool:
        return self.turn is None or self.turn >= HOUR

    @property
    def name(self) -> str | None:
        return next((name for name, pace in PACES.items() if pace == self), None)

    def is_faster_than(self, other: "Pace") -> bool:
        return (self.turn or inf) < (other.turn or inf) or (self.answer or inf) < (other.answer or inf)


PACES = {
    "live": Pace(2 * MINUTE, 45),
    "unhurried": Pace(4 * HOUR, 2 * HOUR),
    "correspondence": Pace(DAY, 12 * HOUR),
    "family": Pace(None, None),
}
