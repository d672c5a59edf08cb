"""A tutorial: a fixed deal, and every move of the match."""

from dataclasses import dataclass
from typing import ClassVar

from engine.core import Move, Seat, Setup
from engine.position import Position


@dataclass(frozen=True, slots=True)
class Cue:
    seat: Seat
    move: Move
    lesson: str | None = None  # every move of the learner has one, and no other move does


@dataclass(frozen=True, slots=True)
class Tutorial:
    learner: ClassVar[Seat] = 0

    setup: Setup
    cues: tuple[Cue, ...]

    @property
    def lessons(self) -> tuple[str, ...]:
        return tuple(cue.lesson for cue in self.cues if cue.lesson)

    def next_cue(self, position: Position) -> Cue | None:
        """None once the match is over."""
        made = [(step.seat, step.move) for step in position.steps]
        if position.setup.seed != self.setup.seed or made != [(cue.seat, cue.move) for cue in self.cues[: len(made)]]:
            raise ValueError("the position is not on the tutorial's script")
        return self.cues[len(made)] if len(made) < len(self.cues) else None
