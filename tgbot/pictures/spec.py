"""What a picture shows. Equal pictures are drawn and uploaded once.

These are tuples, which are quick to hash. One is stored as a list, so a new field goes last and has a default.
"""

from enum import IntEnum, auto
from typing import NamedTuple


class Face(NamedTuple):
    kind: str  # The kind "number" is a large numeral. Any other is an illustrated card, coloured by its kind.
    art: str  # If no drawing has this name, the card gets its kind's generic one.
    title: str
    value: str = ""
    corners: tuple[str, ...] = ()
    short: str = ""  # It replaces a title that does not fit.
    variant: int = 0  # Cards with generic drawings get another colour and shape for each number.


class Tone(IntEnum):
    PLAIN = auto()
    GAIN = auto()
    LOSS = auto()


class Act(NamedTuple):
    """What a seat last did, or what was last done to it, in two or three words."""

    text: str
    tone: Tone = Tone.PLAIN


class Nameplate(NamedTuple):
    name: str
    fallback: str  # It stands in for a name whose letters the font lacks.
    computer: bool = False
    is_reader: bool = False
    act: Act | None = None


class Place(NamedTuple):
    rank: int  # It counts from 1, and those who tie share it.
    nameplate: Nameplate
    figure: str  # This is what the place was earned with, such as "240 pontos".
    note: str = ""
    cards: tuple[Face, ...] = ()  # The best come first.


class Podium(NamedTuple):
    """A result, the end of a round, a ranking or a month's champion."""

    heading: str
    places: tuple[Place, ...]
    in_a_group: bool
    celebrates: bool = False


class Rung(NamedTuple):
    rank: str  # It is empty while nobody has points.
    nameplate: Nameplate
    points: str
    note: str = ""
    goes_on: bool = False
    is_out: bool = False


class Ladder(NamedTuple):
    """A tournament's standings."""

    heading: str
    rungs: tuple[Rung, ...]
    legend: str  # It says what becomes of those who go on.
    in_a_group: bool = True


class HandStrip(NamedTuple):
    cards: tuple[Face, ...]
    empty: str  # It is written when there are no cards.
    heading: str = ""
    ends: tuple[str, str] = ("", "")  # These are written below the first and the last card.
    in_a_group: bool = False


class Player(NamedTuple):
    nameplate: Nameplate
    cue: str = ""  # Only the seat that the match waits for has one, such as "sua vez".


class Figure(NamedTuple):
    """A number and what it counts."""

    number: str
    label: str


class Where(IntEnum):
    BENEATH = auto()
    LOCKED = auto()
    ROTTEN = auto()
    EARLIER = auto()


class Part(NamedTuple):
    """Points that a seat has besides its top set."""

    where: Where
    points: int
    label: str


class CafeSet(NamedTuple):
    top: Face  # Its value is the worth of the whole set.
    wilds: tuple[Face, ...]
    wilds_label: str
    is_disputed: bool = False


class CafeSeat(NamedTuple):
    player: Player
    score: Figure
    top: CafeSet | None
    parts: tuple[Part, ...]
    held: str = ""


class Dispute(NamedTuple):
    lines: tuple[str, str]  # They say who wants what from whom.
    cards: tuple[Face, ...]
    stake: Figure


class CafeTable(NamedTuple):
    seats: tuple[CafeSeat, ...]
    no_set: str
    deck: Figure
    pile_label: str
    pile: Face | None
    round: Figure | None
    dispute: Dispute | None
    hand: HandStrip | None
    in_a_group: bool


class Note(NamedTuple):
    """What is known of a card that lies face down."""

    text: str
    is_exact: bool


class TrioCard(NamedTuple):
    face: Face | None = None  # A card without a face shows its note, or else its back.
    face_up: bool = False  # Everyone sees the card now.
    note: Note | None = None


class TrioSeat(NamedTuple):
    player: Player
    cards: tuple[TrioCard, ...]  # The lowest comes first.
    trios: tuple[Face, ...]
    trios_label: str
    needs: tuple[str, ...] = ()  # Each says what would win, and the fullest that fits is written.


class TrioTable(NamedTuple):
    seats: tuple[TrioSeat, ...]
    open_seat: TrioSeat | None  # This is the seat whose hand is shown. It is not among the others.
    center: tuple[tuple[str, TrioCard | None], ...]  # Each place has a letter, and no card once that was won.
    ends: tuple[str, str]  # These are the words for the lowest and the highest card.
    no_cards: str
    in_a_group: bool


class DeckSheet(NamedTuple):
    cards: tuple[tuple[Face, str], ...]  # Each card comes with its number of copies.
    in_a_group: bool


# Each has `in_a_group`, because a group shows a picture narrower than a private chat does.
Drawing = HandStrip | CafeTable | TrioTable | Podium | Ladder | DeckSheet
