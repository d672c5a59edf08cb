"""What every game has in common."""

import hashlib
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol, TypeVar

Seat = int
Move = str
Deck = tuple[Mapping[str, Any], ...]
T = TypeVar("T")


class BadInput(ValueError):
    """A record, setup or deck that cannot be played. The message names the cause."""


class IllegalMove(ValueError):
    pass


@dataclass(frozen=True, slots=True)
class Setup:
    game: str
    players: int
    first: Seat
    seed: str = field(repr=False)
    options: Mapping[str, Any] = field(default_factory=dict)
    deck: Deck = ()


@dataclass(frozen=True, slots=True)
class Event:
    """A public fact."""


@dataclass(frozen=True, slots=True, kw_only=True)
class View:
    """All that one seat, or a bystander, may know. Each game adds its own table."""

    seat: Seat | None
    waiting: Seat | None
    turn: int  # how many turns have ended
    answering: bool  # the wait is for an answer inside a turn
    legal: tuple[Move, ...]
    hand: tuple[Any, ...] = field(repr=False)
    scores: tuple[int, ...]
    winners: tuple[Seat, ...]


class Rules(Protocol):
    """A game's `rules` module. Its states are immutable, and its own business."""

    def start(self, setup: Setup) -> Any: ...

    def waiting(self, state: Any) -> Seat | None: ...

    def legal(self, state: Any, seat: Seat) -> Sequence[Move]: ...

    def apply(self, state: Any, seat: Seat, move: Move) -> tuple[Any, Sequence[Event]]: ...

    def view(self, state: Any, seat: Seat | None) -> View: ...


@dataclass(frozen=True, slots=True)
class Feat:
    """A moment that people retell."""

    kind: str
    seat: Seat
    size: int


@dataclass(frozen=True, kw_only=True)
class Game:
    """A game's rules, and the traits that let a host run it without knowing which game it is."""

    id: str
    rules: Rules
    seats: range
    modes: tuple[str, ...]
    arrange: Callable[[Collection[str], Deck], tuple[Mapping[str, Any], Deck]]  # modes -> options and deck
    typical_turns: Callable[[Collection[str]], int]
    public_moves: bool = False  # the moves on offer give no card away, so anyone may see them
    free_moves: frozenset[Move] = frozenset()  # made outside turns, and no decision
    concession: Move | None = None  # what silence answers
    must_concede: Callable[[Any], bool] = lambda view: False  # a bystander's view shows that there is no answer
    orders: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # each one's choices, the default first
    order_sets: Mapping[str, Mapping[str, str]] = field(default_factory=dict)  # orders that leave nothing to ask
    obey: Callable[[Any, Mapping[str, str]], Move | None] = lambda view, orders: None  # answers, whatever the hand
    plans: Callable[[Any], Mapping[Move, str]] = lambda view: {}  # moves to leave ready, and what each aims at
    next_answers: Callable[[Any, Mapping[str, str]], Sequence[Move]] = lambda view, orders: ()  # to leave ready
    feats: Callable[[Event], Sequence[Feat]] = lambda event: ()
    victim: Callable[[Event], Seat | None] = lambda event: None
    moves_a_turn: float = 1  # on average, by the seat on turn
    answers_a_turn: Callable[[Collection[str]], float] = lambda modes: 0  # on average, that a person is asked for
    slow_modes: tuple[str, ...] = ()  # on by default in a slow match
    shorter_mode: str | None = None  # what a slow lobby suggests


def shuffled(items: Sequence[T], seed: str, count: int) -> tuple[T, ...]:
    """The match's shuffle number `count`. It avoids `random`, so a record replays alike on any Python."""
    order = sorted(range(len(items)), key=lambda i: hashlib.sha256(f"{seed}:{count}:{i}".encode()).digest())
    return tuple(items[i] for i in order)


def replaced(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])
