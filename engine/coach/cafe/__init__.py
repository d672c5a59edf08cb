"""The coach of Café da Tarde."""

from engine.coach.advice import Coach
from engine.coach.cafe import obvious, ratings, reasons
from engine.coach.cafe.lessons import TUTORIAL

__all__ = ["COACH", "TUTORIAL"]

COACH = Coach(
    rate=ratings.rate,
    explain=reasons.explain,
    passed_up=obvious.passed_up,
    noise=ratings.noise,
    effort=ratings.effort,
    merit=lambda result: (result.score,),
    looks=5,
)
