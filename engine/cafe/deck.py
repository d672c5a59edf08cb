"""Reads and checks a deck, from a deck file or from a record."""

import re
import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from functools import lru_cache
from typing import Any

from engine.cafe.cards import SPECIALS, Card, Catalog, Kind
from engine.core import BadInput, Deck

MAX_ENTRIES = 60
MAX_CARDS = 500
MIN_CARDS = 30  # That is enough for six hands.
MAX_VALUE = 999
MAX_NAME = 32
MAX_EMOJI = 8
MAX_DOTS = 100  # A deck needs no dots. A few are allowed, so that 1.5 is reported as a bad value.
_FIELDS = tuple(Card.__dataclass_fields__)
_ID = re.compile(r"[a-z0-9_]{1,18}")
_COMMENT_OR_STRING = re.compile(
    "|".join(
        (
            r"#[^\n]*",
            r'"""(?:\\.?|[^\\])*?(?:"{3,5}|\Z)',
            r"'''.*?(?:'{3,5}|\Z)",
            r'"(?:\\.|[^"\\\n])*"?',
            r"'[^'\n]*'?",
        )
    ),
    re.DOTALL,
)


def parse_deck_file(text: str) -> Deck:
    document = _lower_keys(_parse_toml(text))
    entries = document.get("card")
    if not isinstance(entries, list):
        raise BadInput("it has no [[card]] entries")
    if strays := sorted(set(document) - {"card"}):
        raise BadInput(f"unknown entry {strays[0][:40]!r}; each card starts with [[card]]")
    catalog = read_catalog([_tidy(entry, number) for number, entry in enumerate(entries, 1)])
    if (total := sum(card.copies for card in catalog.cards)) < MIN_CARDS:
        raise BadInput(f"it has {total} cards; six hands take {MIN_CARDS}")
    if not catalog.sweets:
        raise BadInput("it has no card of kind sweet, so nobody could lay a set")
    return tuple(asdict(card) | {"kind": card.kind.value} for card in catalog.cards)


def _parse_toml(text: str) -> dict[str, Any]:
    # tomllib's time and memory grow with the square of the parts in a dotted key or table header.
    if _COMMENT_OR_STRING.sub("", text).count(".") > MAX_DOTS:
        raise BadInput(f"it has over {MAX_DOTS} dots outside quotes; a deck has no dotted keys and no fractions")
    try:
        return tomllib.loads(text)
    except ValueError as error:
        raise BadInput(f"not valid TOML: {error!s:.200}") from None
    except RecursionError:
        raise BadInput("its brackets are nested too deeply") from None


def read_catalog(entries: Sequence[object]) -> Catalog:
    if len(entries) > MAX_ENTRIES:
        raise BadInput(f"the deck has {len(entries)} entries; the limit is {MAX_ENTRIES}")
    cards: list[Card] = []
    for number, entry in enumerate(entries, 1):
        card = _card(entry, number)
        for earlier in cards:
            if earlier.id == card.id:
                raise BadInput(f"card {card.id!r}: the id is used twice")
            if earlier.kind is card.kind and card.kind in SPECIALS:
                raise BadInput(f"card {card.id!r}: a deck has one entry of kind {card.kind}, and {earlier.id!r} is it")
        cards.append(card)
    if (total := sum(card.copies for card in cards)) > MAX_CARDS:
        raise BadInput(f"the deck has {total} cards; the limit is {MAX_CARDS}")
    return _catalog_of(tuple(cards))


@lru_cache(maxsize=64)
def _catalog_of(cards: tuple[Card, ...]) -> Catalog:
    """Matches with equal decks share a catalog, so that a cache keyed by it need not compare their cards."""
    return Catalog(cards)


def _card(entry: object, number: int) -> Card:
    if not isinstance(entry, Mapping):
        raise BadInput(f"card {number}: it must be a table with id, kind, value and copies")
    label = _label(entry, number)
    if missing := [key for key in ("id", "kind", "value", "copies") if key not in entry]:
        raise BadInput(f"{label}: {missing[0]} is missing")
    if not isinstance(entry["id"], str) or not _ID.fullmatch(entry["id"]):
        raise BadInput(f"{label}: id must be 1 to 18 of a-z, 0-9 and _")
    if not isinstance(entry["kind"], str):
        raise BadInput(f"{label}: kind must be one of {', '.join(Kind)}")
    if entry["kind"] not in list(Kind):
        raise BadInput(f"{label}: kind {entry['kind']!r:.40} is not one of {', '.join(Kind)}")
    for key, low, high in (("value", -MAX_VALUE, MAX_VALUE), ("copies", 0, MAX_CARDS)):
        if type(entry[key]) is not int or not low <= entry[key] <= high:
            raise BadInput(f"{label}: {key} must be a whole number from {low} to {high}")
    name, emoji = (text if isinstance(text := entry.get(key), str) else "" for key in ("name", "emoji"))
    return Card(entry["id"], Kind(entry["kind"]), entry["value"], entry["copies"], name[:MAX_NAME], emoji[:MAX_EMOJI])


def _tidy(entry: object, number: int) -> object:
    """A person types a deck file, so letter case is forgiven and a misspelt key is pointed out."""
    if not isinstance(entry, dict):
        return entry
    card = _lower_keys(entry)
    label = _label(card, number)
    if strays := sorted(set(card) - set(_FIELDS)):
        raise BadInput(f"{label}: unknown key {strays[0][:40]!r}; the keys are {', '.join(_FIELDS)}")
    for key, limit in (("name", MAX_NAME), ("emoji", MAX_EMOJI)):
        text = card.get(key, "")
        if not isinstance(text, str) or len(text) > limit or "\n" in text:
            raise BadInput(f"{label}: {key} must be one line of at most {limit} characters")
    return card | {key: card[key].strip().lower() for key in ("id", "kind") if isinstance(card.get(key), str)}


def _label(entry: Mapping[str, Any], number: int) -> str:
    return f"card {name[:40]!r}" if isinstance(name := entry.get("id"), str) else f"card {number}"


def _lower_keys(table: Mapping[str, Any]) -> dict[str, Any]:
    lowered = {key.lower(): value for key, value in table.items()}
    if len(lowered) < len(table):
        raise BadInput(f"two of the keys {', '.join(table)!r:.200} differ only in letter case; spell them alike")
    return lowered
