"""Repeatable play for a deal that everyone shares, and the par, which is the result to beat."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Self

from engine.ai import choose
from engine.ai.repeatable import RepeatableRandom
from engine.core import Move, Seat, Setup
from engine.position import Position
from engine.steps import Step


@dataclass(frozen=True, slots=True)
class Result:
    score: int
    place: int  # Places start at 1. Winners come first whatever their score, and tied seats share a place.
    turns: int  # Only the seat's own turns count.

    @classmethod
    def of(cls, position: Position, seat: Seat) -> Self:
        view = position.view(None)
        standings = [(other in view.winners, score) for other, score in enumerate(view.scores)]
        # A turn belongs to the seat that makes its first move; the rest may be answers.
        owners: dict[int, Seat] = {}
        for step in position.steps:
            if step.move not in position.game.free_moves:
                owners.setdefault(step.turn, step.seat)
        place = 1 + sum(standing > standings[seat] for standing in standings)
        return cls(view.scores[seat], place, list(owners.values()).count(seat))


def reply_rng(seed: str, steps: Sequence[Step]) -> Random:
    """Returns the `rng` to give `choose` after these moves. The seed cannot be read back from it."""
    return RepeatableRandom("\n".join(["reply", seed, *(f"{step.seat} {step.move}" for step in steps)]))


def reply(position: Position, level: str) -> Move:
    """Returns the repeatable move of the seat that the match is waiting on."""
    rng = reply_rng(position.setup.seed, position.steps)
    return choose(position.game.id, level, position.view(position.waiting), position.steps, rng)


def par(setup: Setup, seat: Seat, levels: Sequence[str | None]) -> Result:
    """Returns the `hard` computer's result in this seat. `levels` covers every seat, but this one's is ignored."""
    if len(levels) != setup.players or not 0 <= seat < setup.players:
        raise ValueError(f"{setup.players} seats take as many levels, and a seat from 0 to {setup.players - 1}")
    position = Position.start(setup)
    while (mover := position.waiting) is not None:
        position = position.play(mover, reply(position, "hard" if mover == seat else str(levels[mover])))
    return Result.of(position, seat)
