"""Chooses among rated moves."""

from collections.abc import Callable, Iterable
from functools import reduce
from operator import add
from random import Random

from engine.core import Move


def best(moves: Iterable[Move], rate: Callable[[Move], float], rng: Random) -> Move:
    """Chance breaks ties, so that no seat is always the one picked on."""
    ratings = {move: rate(move) for move in moves}
    highest = max(ratings.values())
    return rng.choice([move for move, rating in ratings.items() if rating == highest])


def total(ratings: Iterable[float]) -> float:
    """Adds in order. `sum` rounds differently from Python 3.12 on, which would make ties depend on the version."""
    return reduce(add, ratings, 0.0)
