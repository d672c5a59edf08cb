"""Cards and sets. A card in play is its id; the `Catalog` says what it is."""

import sys
from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum

CardId = str
Set = tuple[CardId, ...]  # A set lists its cards from the bottom up.


class Kind(StrEnum):
    SWEET = "sweet"
    DUNK = "dunk"
    DRINK = "drink"
    CHEESE = "cheese"
    SPLIT = "split"
    CLOSE = "close"
    JAM = "jam"
    ROTTEN = "rotten"
    DODGE = "dodge"
    REFLECT = "reflect"


SWEETS = frozenset({Kind.SWEET, Kind.DUNK})
WILDS = frozenset({Kind.DRINK, Kind.CHEESE})
SPECIALS = frozenset(Kind) - SWEETS - WILDS
PROMOS = frozenset({Kind.DUNK, Kind.JAM, Kind.ROTTEN, Kind.DODGE, Kind.REFLECT})


@dataclass(frozen=True, slots=True)
class Card:
    id: CardId
    kind: Kind
    value: int
    copies: int
    name: str = ""
    emoji: str = ""


@dataclass
class Catalog:
    """The entries of a deck, and the rules that depend on nothing else."""

    cards: tuple[Card, ...]
    sweets: frozenset[CardId] = field(init=False, compare=False)
    wilds: frozenset[CardId] = field(init=False, compare=False)

    def __post_init__(self) -> None:
        self._by_id = {card.id: card for card in self.cards}
        self._hash = hash(self.cards)
        self._specials = {card.kind: card.id for card in self.cards if card.kind in SPECIALS}
        self.sweets = frozenset(card.id for card in self.cards if card.kind in SWEETS)
        self.wilds = frozenset(card.id for card in self.cards if card.kind in WILDS)

    def __hash__(self) -> int:
        return self._hash  # It is worked out once, since many caches have a catalog in their key.

    def __getitem__(self, card: CardId) -> Card:
        return self._by_id[card]

    def special(self, kind: Kind) -> CardId | None:
        return self._specials.get(kind)

    def matches(self, card: CardId, sweet: CardId) -> bool:
        return sweet in self.sweets and (card == sweet or card in self.wilds)

    def holds(self, cards: Iterable[CardId], kind: Kind) -> bool:
        return any(self._by_id[card].kind is kind for card in cards)

    def worth(self, cards: Set) -> int:
        total = dunks = 0
        has_drink = False
        for card in map(self._by_id.__getitem__, cards):
            has_drink |= card.kind is Kind.DRINK
            if card.kind is Kind.DUNK:
                dunks += card.value
            else:
                total += card.value
        return total + dunks if has_drink else total

    def grown(self, cards: Set, additions: Iterable[CardId]) -> Set:
        """A wild joins at the bottom and a sweet on top, so that a sweet always shows."""
        for card in map(sys.intern, additions):  # Each move's text would otherwise leave its own copy in the record.
            cards = (card, *cards) if card in self.wilds else (*cards, card)
        return cards
