"""The notes of `anotado`, as they are pencilled on a card and as they are read out."""

from collections.abc import Mapping
from string import ascii_uppercase

from engine.core import Seat
from engine.trio.notes import Note
from locales import Html, Words
from tgbot.screens.kit.screen import dotted

Pencilled = Mapping[tuple[str, int], str]  # by ("center", place), ("low", seat) or ("high", seat)
_SIGNS = {"exactly": "", "at_least": "≥", "at_most": "≤"}


def pencil(notes: Mapping[tuple[str, int], Note]) -> Pencilled:
    return {card: f"{_SIGNS[note.relation]}{note.number}" for card, note in notes.items()}


def with_note(label: str, note: str | None) -> str:
    """As in "A=7" and "A≥7"."""
    return f"{label}{'=' if note.isdigit() else ''}{note}" if note else label


def place_in_words(notes: Pencilled, place: int) -> str:
    return with_note(ascii_uppercase[place], notes.get(("center", place)))


def ends_in_words(words: Words, notes: Pencilled, seat: Seat) -> Html:
    known = ((end, notes.get((end, seat))) for end in ("low", "high"))
    return dotted(*(words(f"trio-note-{end}", note=note) for end, note in known if note))
