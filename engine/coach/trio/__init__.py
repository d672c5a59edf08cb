"""The coach of Trio."""

from engine.ai.par import Result
from engine.coach.advice import Coach
from engine.coach.trio import ratings, reasons
from engine.coach.trio.lessons import TUTORIAL

__all__ = ["COACH", "TUTORIAL"]


def _merit(result: Result) -> tuple[int, ...]:
    """Among wins, fewer turns is better, however many trios it took. Among losses, more trios is better."""
    return (1, -result.turns) if result.place == 1 else (0, result.score)


COACH = Coach(
    merit=_merit, rate=ratings.rate, explain=reasons.explain, noise=lambda view: ratings.NOISE, effort=ratings.effort
)
