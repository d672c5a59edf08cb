"""What a picture shows. Equal pictures are drawn and uploaded once."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Face:
    kind: str  # "number" for a large numeral; any other is an illustrated card, coloured by its kind
    art: str  # the drawing to use; without one of that name, the kind's generic face
    title: str
    value: str = ""
    corners: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Picture:
    """Piles of cards, each listed from the bottom up. A hand is piles of one card."""

    piles: tuple[tuple[Face, ...], ...]
    heading: str = ""
