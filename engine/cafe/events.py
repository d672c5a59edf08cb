"""What everybody sees happen."""

from dataclasses import dataclass

from engine.cafe.cards import CardId, Kind, Set
from engine.core import Event, Seat


@dataclass(frozen=True, slots=True)
class Laid(Event):
    seat: Seat
    cards: Set
    taken: CardId | None  # This card came from the pile.
    safe: bool


@dataclass(frozen=True, slots=True)
class Discarded(Event):
    seat: Seat
    card: CardId


@dataclass(frozen=True, slots=True)
class TurnedUp(Event):
    card: CardId


@dataclass(frozen=True, slots=True)
class Challenged(Event):
    seat: Seat
    defender: Seat
    card: CardId


@dataclass(frozen=True, slots=True)
class Countered(Event):
    seat: Seat
    card: CardId
    defending: bool


@dataclass(frozen=True, slots=True)
class Settled(Event):
    winner: Seat
    loser: Seat
    stolen: bool
    cards: Set  # The set includes every card that was played.
    played: int
    worth: int
    safe: bool
    worth_before: int  # This is the set's worth without the cards that were played.


@dataclass(frozen=True, slots=True)
class Attacked(Event):
    seat: Seat
    target: Seat
    card: CardId


@dataclass(frozen=True, slots=True)
class Dodged(Event):
    seat: Seat
    card: CardId


@dataclass(frozen=True, slots=True)
class Reflected(Event):
    seat: Seat
    target: Seat
    card: CardId
    missed: bool  # The attack misses if the new target has no stack.


@dataclass(frozen=True, slots=True)
class Hit(Event):
    kind: Kind
    attacker: Seat
    target: Seat
    cards: Set
    worth: int


@dataclass(frozen=True, slots=True)
class Closed(Event):
    seat: Seat
    card: CardId
    worth: int


@dataclass(frozen=True, slots=True)
class Spoiled(Event):
    seat: Seat
    target: Seat
    card: CardId


@dataclass(frozen=True, slots=True)
class Forgot(Event):
    seat: Seat
    card: CardId
    relieved: Seat | None = None  # This seat had the card until now.


@dataclass(frozen=True, slots=True)
class RoundEnded(Event):
    """A round has ended, and another follows."""

    round: int
