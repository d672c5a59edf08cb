"""What a game's coach is, and what it says."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from random import Random
from typing import Any

from engine.ai.par import Result
from engine.core import Move, Seat
from engine.steps import Step


@dataclass(frozen=True, slots=True)
class Reason:
    """A claim that is true of a position. Its kind, one of the game's own, says which facts it has."""

    kind: str
    _: KW_ONLY
    card: str | int | None = None  # as a view's hand names it
    seat: Seat | None = None
    points: int | None = None
    count: int | None = None
    chance: int | None = None  # per cent


@dataclass(frozen=True, slots=True)
class Advice:
    move: Move
    reason: Reason | None  # None in a game with no coach


@dataclass(frozen=True, kw_only=True)
class Coach:
    """Like a computer player, it gets one seat's view and the public steps, and nothing else."""

    rate: Callable[[Any, Sequence[Step], Random], Mapping[Move, float]]  # every legal move, in the game's own score
    explain: Callable[[Any, Sequence[Step], Move, Move | None], Reason]  # a move, and the one that it improves on
    noise: Callable[[Any], float]  # a smaller difference between two ratings is not worth a word
    effort: Callable[[Any], int]  # the work of one rating, where 30 is that of a usual Café turn
    merit: Callable[[Result], tuple[int, ...]]  # orders the results of one deal: more is better
    looks: int = 1  # how many times to rate a doubtful decision, where ratings come from samples
