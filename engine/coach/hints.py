"""The `hard` computer's move, and why."""

from collections.abc import Sequence
from random import Random

from engine.ai import choose
from engine.coach.advice import Advice
from engine.coach.lookup import find_coach
from engine.core import View
from engine.steps import Step


def hint(game_id: str, view: View, steps: Sequence[Step], rng: Random) -> Advice:
    if not view.legal:
        raise ValueError(f"seat {view.seat} has no move to make")
    move, coach = choose(game_id, "hard", view, steps, rng), find_coach(game_id)
    if coach is None:
        return Advice(move, None)
    return Advice(move, coach.explain(view, steps, move, None), coach.passed_up(view, move))
