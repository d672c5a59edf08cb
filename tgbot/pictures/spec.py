"""What a picture shows. Equal pictures are drawn and uploaded once."""

from dataclasses import dataclass
from enum import Enum, auto


@dataclass(frozen=True, slots=True)
class Face:
    kind: str  # "number" for a large numeral; any other is an illustrated card, coloured by its kind
    art: str  # the drawing to use; without one of that name, the kind's generic face
    title: str
    value: str = ""
    corners: tuple[str, ...] = ()


class Tone(Enum):
    PLAIN = auto()
    GAIN = auto()
    LOSS = auto()


@dataclass(frozen=True, slots=True)
class Act:
    """What a seat last did, or what was last done to it, in two or three words."""

    text: str
    tone: Tone = Tone.PLAIN


@dataclass(frozen=True, slots=True)
class Nameplate:
    name: str
    fallback: str  # It stands in for a name whose letters the font lacks.
    computer: bool = False
    is_reader: bool = False
    act: Act | None = None


@dataclass(frozen=True, slots=True)
class Place:
    rank: int  # It counts from 1, and those who tie share it.
    nameplate: Nameplate
    figure: str  # This is what the place was earned with, such as "240 pontos".
    note: str = ""
    cards: tuple[Face, ...] = ()  # The best come first.


@dataclass(frozen=True, slots=True)
class Podium:
    """A result, the end of a round, a ranking or a month's champion."""

    heading: str
    places: tuple[Place, ...]
    in_a_group: bool
    celebrates: bool = False


@dataclass(frozen=True, slots=True)
class Player:
    seat: int  # chooses the mark
    nameplate: Nameplate
    you: bool = False
    highlighted: bool = False  # waited on at a table, a winner in a result


@dataclass(frozen=True, slots=True)
class Figure:
    """A number and what it counts."""

    label: str
    number: int
    locked: bool = False


@dataclass(frozen=True, slots=True)
class CafeSet:
    top: Face
    size: int
    worth: int
    wilds: tuple[Face, ...] = ()  # those that lie under the top card


@dataclass(frozen=True, slots=True)
class CafeSeat:
    player: Player
    score: int
    top: CafeSet | None
    parts: tuple[Figure, ...]  # they add up to the score
    held: str = ""


@dataclass(frozen=True, slots=True)
class Dispute:
    attacker: Player
    verb: str
    target: Player
    cards: tuple[Face, ...]
    stake: Figure


@dataclass(frozen=True, slots=True)
class CafeTable:
    seats: tuple[CafeSeat, ...]
    deck: Figure
    pile_label: str
    pile: Face | None
    round: tuple[str, str] | None  # a label and "2/3"
    turn_label: str
    dispute: Dispute | None
    hand: tuple[Face, ...] | None  # None on the group's table
    empty_hand: str = ""


@dataclass(frozen=True, slots=True)
class CafeScore:
    player: Player
    score: int
    rounds: tuple[int, ...]
    sets: tuple[CafeSet, ...]  # of the last round


@dataclass(frozen=True, slots=True)
class CafeResult:
    heading: str
    round_labels: tuple[str, ...]  # none for a single round
    total_label: str
    scores: tuple[CafeScore, ...]


@dataclass(frozen=True, slots=True)
class TrioCard:
    face: Face | None = None  # None shows its back
    face_up: bool = False  # everyone sees it
    note: str = ""


@dataclass(frozen=True, slots=True)
class TrioSeat:
    player: Player
    cards: tuple[TrioCard, ...]  # from the lowest
    trios_label: str
    trios: tuple[Face, ...]
    needs: str = ""  # what would win, once that is one trio


@dataclass(frozen=True, slots=True)
class TrioTable:
    seats: tuple[TrioSeat, ...]
    center_label: str
    center: tuple[TrioCard | None, ...]  # None where the card was won
    hand_label: str
    hand: tuple[TrioCard, ...] | None  # None on the group's table


@dataclass(frozen=True, slots=True)
class TrioScore:
    player: Player
    trios: tuple[Face, ...]
    winning: tuple[Face, ...]
    remark: str


@dataclass(frozen=True, slots=True)
class TrioResult:
    scores: tuple[TrioScore, ...]


@dataclass(frozen=True, slots=True)
class HandStrip:
    cards: tuple[Face, ...]
    empty: str  # what it says with no cards


Drawing = HandStrip | CafeTable | CafeResult | TrioTable | TrioResult


def most_height(drawing: Drawing) -> int:
    """In points, as a phone shows it."""
    if isinstance(drawing, TrioTable):
        return 173 if drawing.hand is None else 192
    if isinstance(drawing, HandStrip):
        return 82
    return 260 if isinstance(drawing, CafeTable) else 341
