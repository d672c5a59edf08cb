"""Hints, reviews and tutorials, as data for a screen to put into words. A game may bring any of them, or none."""

from engine.coach.advice import Advice, Reason
from engine.coach.hints import hint
from engine.coach.lookup import has_coach, merit, sortable_merit, tutorial
from engine.coach.reviews import Mistake, Review, review
from engine.coach.script import Cue, Tutorial

__all__ = [
    "Advice",
    "Cue",
    "Mistake",
    "Reason",
    "Review",
    "Tutorial",
    "has_coach",
    "hint",
    "merit",
    "review",
    "sortable_merit",
    "tutorial",
]
