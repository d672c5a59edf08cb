"""A game brings its `COACH` and its `TUTORIAL` in `engine.coach.<game id>`, or brings neither."""

from functools import cache
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType

from engine.ai.par import Result
from engine.coach.advice import Coach
from engine.coach.script import Tutorial


def find_coach(game_id: str) -> Coach | None:
    return getattr(_module(game_id), "COACH", None)


def has_coach(game_id: str) -> bool:
    """Says whether the game's hints come with a reason, and its reviews have anything to say."""
    return find_coach(game_id) is not None


def merit(game_id: str, result: Result) -> tuple[int, ...]:
    """Orders the results of one deal: more is better."""
    coach = find_coach(game_id)
    return coach.merit(result) if coach else (-result.place, result.score)


def sortable_merit(game_id: str, result: Result) -> str:
    """Returns digits that sort as `merit` does, so that a database can order results."""
    return "".join(f"{part + 10**11:012}" for part in merit(game_id, result))


def tutorial(game_id: str) -> Tutorial | None:
    return getattr(_module(game_id), "TUTORIAL", None)


@cache
def _module(game_id: str) -> ModuleType | None:
    name = f"{__package__}.{game_id}"
    return import_module(name) if find_spec(name) else None
