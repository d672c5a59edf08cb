"""How long a match will take, from how fast its people have answered before."""

from enum import Enum, auto
from functools import lru_cache
from itertools import cycle, islice
from math import exp, inf
from statistics import NormalDist, fmean
from typing import NamedTuple

from engine.core import PAIR, Deck, Game
from storage.tables import PersonRow
from tgbot.matches.pace import DAY, MINUTE, Pace
from tgbot.matches.slow.calendar import Calendar


class Speed(Enum):
    """How fast someone is assumed to be until the bot has seen them play."""

    QUICK = auto()
    USUAL = auto()
    LEISURELY = auto()


LIVE, SLOW = "live", "slow"
# Someone with no history is assumed to have log-normal waits with these medians, not counting quiet hours.
MEDIANS = {
    LIVE: {Speed.QUICK: 5, Speed.USUAL: 8, Speed.LEISURELY: 20},
    SLOW: {Speed.QUICK: 20 * MINUTE, Speed.USUAL: 90 * MINUTE, Speed.LEISURELY: 240 * MINUTE},
}
SPREAD = 1.0
MODEL_COUNTS_AS = 2  # That assumption weighs as much as this many real waits.
ANSWERS_REMEMBERED = 100  # Older waits fade from the average.
# A wait that was cut short counts as this many times its length, which is about what the model expects of it.
UNFINISHED_WAIT_COUNTS_AS = 2
LONGEST_COUNTED = 2 * DAY  # With no clock, one forgotten turn should not outweigh all the rest.

_MEAN_TO_MEDIAN = exp(SPREAD**2 / 2)
_SAMPLES = 13  # The number is prime, so that every seat gets every sample wait.
_QUANTILES = [exp(SPREAD * NormalDist().inv_cdf((step * 5 % _SAMPLES + 0.5) / _SAMPLES)) for step in range(_SAMPLES)]
# These sample waits mix short and long ones, and their mean is 1.
_WAITS = [quantile / fmean(_QUANTILES) for quantile in _QUANTILES]


class Habit(NamedTuple):
    """How one seat answers."""

    mean_wait: float
    calendar: Calendar
    has_orders: bool = False  # The seat's standing orders answer for it, with no wait.


class Habits(NamedTuple):
    seats: tuple[Habit, ...]
    since: float


def note_wait(person: PersonRow, pace: Pace, seconds: float) -> None:
    if person.erased:
        return
    count, mean = person.waits.get(_kind(pace), (0, 0.0))
    count = min(count + 1, ANSWERS_REMEMBERED)
    mean += (min(seconds, LONGEST_COUNTED) - mean) / count
    person.waits = person.waits | {_kind(pace): [count, round(mean, 2)]}


def mean_wait(person: PersonRow | None, pace: Pace, assumed: Speed = Speed.USUAL) -> float:
    usual = MEDIANS[_kind(pace)][assumed] * _MEAN_TO_MEDIAN
    count, mean = person.waits.get(_kind(pace), (0, 0.0)) if person else (0, 0.0)
    return float(count * mean + MODEL_COUNTS_AS * usual) / int(count + MODEL_COUNTS_AS)


def has_orders(person: PersonRow, game: Game) -> bool:
    return all(person.orders.get(order, usual) != usual for order, (usual, *_) in game.orders.items())


def length(game: Game, modes: tuple[str, ...], pace: Pace, habits: Habits, deck: Deck) -> float:
    """Estimates a match's seconds. A slow turn counts as one wait, since a person makes all its moves together."""
    moves = 1 if pace.is_slow else game.moves_a_turn
    share = game.length_for_two if len(habits.seats) == PAIR else 1
    turns = round(game.typical_turns(modes) * game.deck_factor(deck) * share)
    return _play_out(turns, moves, game.answers_a_turn(modes), pace, habits)


@lru_cache(maxsize=256)
def _play_out(turns: int, moves_a_turn: float, answers_a_turn: float, pace: Pace, habits: Habits) -> float:
    """Simulates the match wait by wait, since the time lost to nights depends on who plays after whom."""
    now, shares, answering = habits.since, cycle(_WAITS), cycle(reversed(habits.seats))
    for turn, on_turn in zip(range(turns), cycle(habits.seats)):
        waits = [(on_turn, pace.turn)] * _count_in_turn(turn, moves_a_turn)
        asked = islice(answering, _count_in_turn(turn, answers_a_turn))
        for habit, limit in waits + [(habit, pace.answer) for habit in asked if not habit.has_orders]:
            now = habit.calendar.after(now, min(habit.mean_wait * next(shares), limit or inf))
    return now - habits.since


def _count_in_turn(turn: int, a_turn: float) -> int:
    """Returns this turn's whole number of events, so that over many turns the mean is `a_turn`."""
    return round((turn + 1) * a_turn) - round(turn * a_turn)


def _kind(pace: Pace) -> str:
    return SLOW if pace.is_slow else LIVE
