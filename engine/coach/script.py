"""A tutorial: a fixed deal, and every move of the match."""

from dataclasses import dataclass
from typing import ClassVar

from engine.core import Move, Seat, Setup


@dataclass(frozen=True, slots=True)
class Cue:
    seat: Seat
    move: Move
    lesson: str | None = None  # Every move of the learner has a lesson, and no other move does.


@dataclass(frozen=True, slots=True)
class Tutorial:
    learner: ClassVar[Seat] = 0

    setup: Setup
    cues: tuple[Cue, ...]

    @property
    def lessons(self) -> tuple[str, ...]:
        return tuple(cue.lesson for cue in self.cues if cue.lesson)
