"""Where every card is."""

from dataclasses import dataclass, field

from engine.core import PAIR, Seat

NUMBERS = range(1, 13)
NUMBERS_FOR_TWO = range(1, 11)
COPIES = 3
LUCKY = 7
HAND_SIZES = {2: 10, 3: 9, 4: 7, 5: 6, 6: 5}


@dataclass(frozen=True, slots=True)
class FaceUp:
    source: str  # It is "center", "low" or "high".
    where: int  # It is a place in the centre, or a seat.
    number: int


@dataclass(frozen=True, slots=True)
class State:
    spicy: bool
    hands: tuple[tuple[int, ...], ...] = field(repr=False)
    center: tuple[int | None, ...] = field(repr=False)  # A place is None if its card is face up or won.
    trios: tuple[tuple[int, ...], ...]
    on_turn: Seat | None
    face_up: tuple[FaceUp, ...] = ()
    turn: int = 0


def numbers_in_play(players: int) -> range:
    return NUMBERS_FOR_TWO if players == PAIR else NUMBERS


def connections(number: int, in_play: range = NUMBERS) -> tuple[int, ...]:
    return tuple(other for other in in_play if LUCKY in (number + other, abs(number - other)))


def wins(trios: tuple[int, ...], spicy: bool) -> bool:
    if LUCKY in trios:
        return True
    return any(other in trios for number in trios for other in connections(number)) if spicy else len(trios) >= 3
