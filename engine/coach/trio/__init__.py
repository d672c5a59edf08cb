"""The coach of Trio."""

from engine.coach.advice import Coach
from engine.coach.trio import ratings, reasons
from engine.coach.trio.lessons import TUTORIAL

__all__ = ["COACH", "TUTORIAL"]

COACH = Coach(rate=ratings.rate, explain=reasons.explain, noise=lambda view: ratings.NOISE, effort=ratings.effort)
