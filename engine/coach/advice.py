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
    card: str | int | None = None  # The card is named as in a view's hand.
    seat: Seat | None = None
    points: int | None = None
    count: int | None = None
    chance: int | None = None  # It is a percentage.


@dataclass(frozen=True, slots=True)
class Advice:
    move: Move
    reason: Reason | None  # It is None in a game with no coach.
    passed_up: "Advice | None" = None  # It holds the obvious move and what is wrong with it, if this is another.


@dataclass(frozen=True, kw_only=True)
class Coach:
    """A game's coach. Like a computer player, it gets only one seat's view and the public steps."""

    # It rates every legal move, in the game's own score.
    rate: Callable[[Any, Sequence[Step], Random], Mapping[Move, float]]
    # It explains a move, given the move that it improves on, if any.
    explain: Callable[[Any, Sequence[Step], Move, Move | None], Reason]
    noise: Callable[[Any], float]  # A difference between two ratings that is smaller than this is not worth mentioning.
    effort: Callable[[Any], int]  # It estimates the work of one rating. A usual Café turn is 30.
    merit: Callable[[Result], tuple[int, ...]]  # It orders the results of one deal, and more is better.
    # Given the advised move, it returns the obvious one and what is wrong with it, if they differ.
    passed_up: Callable[[Any, Move], Advice | None] = lambda view, move: None
    looks: int = 1  # A doubtful decision is rated this many times, since ratings may come from samples.
