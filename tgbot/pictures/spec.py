"""What a picture shows. Equal pictures are drawn and uploaded once."""

from dataclasses import dataclass
from enum import Enum, auto


@dataclass(frozen=True, slots=True)
class Face:
    kind: str  # The kind "number" is a large numeral. Any other is an illustrated card, coloured by its kind.
    art: str  # If no drawing has this name, the card gets its kind's generic one.
    title: str
    value: str = ""
    corners: tuple[str, ...] = ()
    short: str = ""  # It replaces a title that does not fit.
    variant: int = 0  # Cards with generic drawings get another colour and shape for each number.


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
class Rung:
    rank: str  # It is empty while nobody has points.
    nameplate: Nameplate
    points: str
    note: str = ""
    goes_on: bool = False
    is_out: bool = False


@dataclass(frozen=True, slots=True)
class Ladder:
    """A tournament's standings."""

    heading: str
    rungs: tuple[Rung, ...]
    legend: str  # It says what becomes of those who go on.
    in_a_group: bool = True


@dataclass(frozen=True, slots=True)
class HandStrip:
    cards: tuple[Face, ...]
    empty: str  # It is written when there are no cards.
    heading: str = ""
    ends: tuple[str, str] = ("", "")  # These are written below the first and the last card.
    in_a_group: bool = False


@dataclass(frozen=True, slots=True)
class Player:
    nameplate: Nameplate
    cue: str = ""  # Only the seat that the match waits for has one, such as "sua vez".


@dataclass(frozen=True, slots=True)
class Figure:
    """A number and what it counts."""

    number: str
    label: str


class Where(Enum):
    BENEATH = auto()
    LOCKED = auto()
    ROTTEN = auto()
    EARLIER = auto()


@dataclass(frozen=True, slots=True)
class Part:
    """Points that a seat has besides its top set."""

    where: Where
    points: int
    label: str


@dataclass(frozen=True, slots=True)
class CafeSet:
    top: Face  # Its value is the worth of the whole set.
    wilds: tuple[Face, ...]
    wilds_label: str
    is_disputed: bool = False


@dataclass(frozen=True, slots=True)
class CafeSeat:
    player: Player
    score: Figure
    top: CafeSet | None
    parts: tuple[Part, ...]
    held: str = ""


@dataclass(frozen=True, slots=True)
class Dispute:
    lines: tuple[str, str]  # They say who wants what from whom.
    cards: tuple[Face, ...]
    stake: Figure


@dataclass(frozen=True, slots=True)
class CafeTable:
    seats: tuple[CafeSeat, ...]
    no_set: str
    deck: Figure
    pile_label: str
    pile: Face | None
    round: Figure | None
    dispute: Dispute | None
    hand: HandStrip | None
    in_a_group: bool


@dataclass(frozen=True, slots=True)
class Note:
    """What is known of a card that lies face down."""

    text: str
    is_exact: bool


@dataclass(frozen=True, slots=True)
class TrioCard:
    face: Face | None = None  # A card without a face shows its note, or else its back.
    face_up: bool = False  # Everyone sees the card now.
    note: Note | None = None


@dataclass(frozen=True, slots=True)
class TrioSeat:
    player: Player
    cards: tuple[TrioCard, ...]  # The lowest comes first.
    trios: tuple[Face, ...]
    trios_label: str
    needs: tuple[str, ...] = ()  # Each says what would win, and the fullest that fits is written.


@dataclass(frozen=True, slots=True)
class TrioTable:
    seats: tuple[TrioSeat, ...]
    open_seat: TrioSeat | None  # This is the seat whose hand is shown. It is not among the others.
    center: tuple[tuple[str, TrioCard | None], ...]  # Each place has a letter, and no card once that was won.
    ends: tuple[str, str]  # These are the words for the lowest and the highest card.
    no_cards: str
    in_a_group: bool


@dataclass(frozen=True, slots=True)
class DeckSheet:
    cards: tuple[tuple[Face, str], ...]  # Each card comes with its number of copies.
    in_a_group: bool


# Each has `in_a_group`, because a group shows a picture narrower than a private chat does.
Drawing = HandStrip | CafeTable | TrioTable | Podium | Ladder | DeckSheet
