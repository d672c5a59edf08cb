"""What every game has in common."""

import hashlib
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol, TypeVar

Seat = int
Move = str
Deck = tuple[Mapping[str, Any], ...]
T = TypeVar("T")

PAIR = 2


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
    turn: int  # This many turns have ended.
    answering: bool  # The match is waiting for an answer inside a turn.
    legal: tuple[Move, ...]
    hand: tuple[Any, ...] = field(repr=False)
    scores: tuple[int, ...]
    winners: tuple[Seat, ...]


class Rules(Protocol):
    """A game's `rules` module. Its states are immutable, and no other code looks inside them."""

    def start(self, setup: Setup) -> Any: ...

    def waiting(self, state: Any) -> Seat | None: ...

    def legal(self, state: Any, seat: Seat) -> Sequence[Move]: ...

    def apply(self, state: Any, seat: Seat, move: Move) -> tuple[Any, Sequence[Event]]: ...

    def view(self, state: Any, seat: Seat | None) -> View: ...


@dataclass(frozen=True, slots=True)
class Feat:
    """A notable moment, such as a big theft, that can set a record."""

    kind: str
    seat: Seat
    size: int


@dataclass(frozen=True, kw_only=True)
class Game:
    """A game's rules, and the traits that let a host run it without knowing which game it is."""

    id: str
    rules: Rules
    seats: range  # These are the sizes of a usual table.
    modes: tuple[str, ...]
    # It turns the chosen modes and the bot's deck into a setup's options and deck.
    arrange: Callable[[Collection[str], Deck], tuple[Mapping[str, Any], Deck]]
    typical_turns: Callable[[Collection[str]], int]
    for_two: bool = False  # It also has a variant for two seats, which is played only when it is asked for.
    length_for_two: float = 1  # A match for two takes this share of the typical turns.
    # It returns how many times `typical_turns` a match takes with this deck.
    deck_factor: Callable[[Deck], float] = lambda deck: 1
    public_moves: bool = False  # The legal moves give no card away, so anyone may see them.
    free_moves: frozenset[Move] = frozenset()  # These moves may be made outside a turn, and do not count as decisions.
    concession: Move | None = None  # This is the answer of someone who does not answer in time.
    # It says whether a bystander's view proves that the seat being asked has no answer.
    must_concede: Callable[[Any], bool] = lambda view: False
    # It gives the choices of each standing order, with the default first.
    orders: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    # Each set gives every order a choice, so that nothing is left to ask.
    order_sets: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    # It returns the answer that the orders give. Whether there is one must not depend on the hand.
    obey: Callable[[Any, Mapping[str, str]], Move | None] = lambda view, orders: None
    # It returns the moves that a seat may leave ready, each with what it aims at.
    plans: Callable[[Any], Mapping[Move, str]] = lambda view: {}
    # It returns the answers that a seat may leave ready.
    next_answers: Callable[[Any, Mapping[str, str]], Sequence[Move]] = lambda view, orders: ()
    feats: Callable[[Event], Sequence[Feat]] = lambda event: ()
    victim: Callable[[Event], Seat | None] = lambda event: None
    ends_a_round: Callable[[Event], bool] = lambda event: False  # Another round follows.
    moves_a_turn: float = 1  # The seat on turn makes this many moves in a turn, on average.
    # It returns how many answers people are asked for in a turn, on average.
    answers_a_turn: Callable[[Collection[str]], float] = lambda modes: 0
    slow_modes: tuple[str, ...] = ()  # These modes are on by default in a slow match.
    shorter_mode: str | None = None  # A slow lobby suggests this mode.

    @property
    def table_sizes(self) -> range:
        return range(PAIR, self.seats.stop) if self.for_two else self.seats

    def seats_at(self, *, is_for_two: bool, most: int | None = None) -> range:
        return range(PAIR, PAIR + 1) if is_for_two else range(self.seats.start, (most or self.seats[-1]) + 1)


def shuffled(items: Sequence[T], seed: str, count: int) -> tuple[T, ...]:
    """Returns the match's shuffle number `count`. It avoids `random`, so a record replays alike on any Python."""
    order = sorted(range(len(items)), key=lambda i: hashlib.sha256(f"{seed}:{count}:{i}".encode()).digest())
    return tuple(items[i] for i in order)


def replaced(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])
