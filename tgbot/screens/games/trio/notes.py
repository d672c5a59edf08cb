"""What is known of face-down cards, as it is pencilled on them and as it is read out."""

from collections.abc import Mapping

from engine.trio.notes import Note
from locales import Html, Words

Notes = Mapping[tuple[str, int], Note]  # The keys are ("center", place), ("low", seat) and ("high", seat).
Pencilled = Mapping[tuple[str, int], str]
Inner = Mapping[tuple[int, int], int]  # The keys are a seat and a place among its face-down cards.
_SIGNS = {"exactly": "", "at_least": "≥", "at_most": "≤"}


def pencil(notes: Notes) -> Pencilled:
    return {card: f"{_SIGNS[note.relation]}{note.number}" for card, note in notes.items()}


def in_words(words: Words, note: Note) -> Html:
    return words(f"trio-note-{note.relation}", number=note.number)
