"""Computer players. They decide from one seat's view and the public steps, and keep nothing between calls."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from random import Random
from typing import Any

from engine.core import Move, View
from engine.registry import GAMES
from engine.steps import Step

LEVELS = ("easy", "medium", "hard")

Player = Callable[[Any, Sequence[Step], Random], Move]


def choose(game_id: str, level: str, view: View, steps: Sequence[Step], rng: Random) -> Move:
    """Returns a computer's move for the seat that the match is waiting on."""
    if level not in LEVELS:
        raise ValueError(f"unknown level {level!r}; the levels are {', '.join(LEVELS)}")
    if free := next((move for move in view.legal if move in GAMES[game_id].free_moves), None):
        return free
    if len(view.legal) == 1:
        return view.legal[0]
    player = _players(game_id).get(level)
    return player(view, steps, rng) if player else rng.choice(view.legal)


@cache
def _players(game_id: str) -> Mapping[str, Player]:
    """A game brings its players as `PLAYERS` in `engine.ai.<game id>`, or brings none."""
    name = f"{__name__}.{game_id}"
    return import_module(name).PLAYERS if find_spec(name) else {}
