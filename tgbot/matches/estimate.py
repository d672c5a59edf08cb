"""How long a match will take, from how fast its people have answered before."""

from functools import lru_cache
from itertools import cycle, islice
from math import exp, inf
from statistics import NormalDist, fmean
from typing import NamedTuple

from engine.core import Game
from storage.tables import PersonRow
from tgbot.matches.calendar import Calendar
from tgbot.matches.pace import DAY, MINUTE, Pace

LIVE, SLOW = "live", "slow"
# The model, for someone who is not yet known: waits are log-normal, with these medians, in time awake.
USUAL_MEDIAN = {LIVE: 8, SLOW: 90 * MINUTE}
SPREAD = 1.0
MODEL_COUNTS_AS = 2  # answers
ANSWERS_REMEMBERED = 100  # older ones fade
LONGEST_COUNTED = 2 * DAY  # with no clock, one forgotten turn should not outweigh all the rest

_MEAN_TO_MEDIAN = exp(SPREAD**2 / 2)
_STEPS = 13  # a prime, so that every seat meets every one
_QUANTILES = [exp(SPREAD * NormalDist().inv_cdf((step * 5 % _STEPS + 0.5) / _STEPS)) for step in range(_STEPS)]
_WAITS = [quantile / fmean(_QUANTILES) for quantile in _QUANTILES]  # short and long ones, mixed, whose mean is 1


class Habit(NamedTuple):
    """How one seat answers."""

    mean_wait: float
    calendar: Calendar


class Habits(NamedTuple):
    seats: tuple[Habit, ...]
    since: float


def note_wait(person: PersonRow, pace: Pace, seconds: float) -> None:
    count, mean = person.waits.get(_kind(pace), (0, 0.0))
    count = min(count + 1, ANSWERS_REMEMBERED)
    mean += (min(seconds, LONGEST_COUNTED) - mean) / count
    person.waits = person.waits | {_kind(pace): [count, round(mean, 2)]}


def mean_wait(person: PersonRow | None, pace: Pace) -> float:
    usual = USUAL_MEDIAN[_kind(pace)] * _MEAN_TO_MEDIAN
    count, mean = person.waits.get(_kind(pace), (0, 0.0)) if person else (0, 0.0)
    return float(count * mean + MODEL_COUNTS_AS * usual) / int(count + MODEL_COUNTS_AS)


def length(game: Game, modes: tuple[str, ...], pace: Pace, habits: Habits) -> float:
    """In a slow match, someone who has made a move makes the rest of that turn's at once."""
    waits_a_turn = (1 if pace.is_slow else game.moves_a_turn) + game.answers_a_turn(modes)
    return _play_out(round(game.typical_turns(modes) * waits_a_turn), pace.turn or inf, habits)


@lru_cache(maxsize=256)
def _play_out(waits: int, longest: float, habits: Habits) -> float:
    """Wait by wait, since what nights cost depends on who comes after whom."""
    now = habits.since
    for habit, share in islice(zip(cycle(habits.seats), cycle(_WAITS)), waits):
        now = habit.calendar.after(now, min(habit.mean_wait * share, longest))
    return now - habits.since


def _kind(pace: Pace) -> str:
    return SLOW if pace.is_slow else LIVE
