"""Names that tell every seat apart, whatever people call themselves."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from locales import Words
from tgbot.screens.buttons import clip, width

IN_TEXT, ON_A_BUTTON = 24, 11


@dataclass(frozen=True, slots=True)
class Names:
    full: tuple[str, ...]
    short: tuple[str, ...]


@lru_cache(maxsize=2048)
def names_of(words: Words, seats: tuple[tuple[str, str], ...]) -> Names:
    """Each seat is a person's name, or a computer's persona."""
    names = [
        words.plain(f"persona-{persona}") if persona else name or words.plain("unnamed", number=number)
        for number, (name, persona) in enumerate(seats, 1)
    ]
    return Names(_distinct(names, IN_TEXT), _distinct(names, ON_A_BUTTON))


def isolated(text: str) -> str:
    """Right-to-left text would otherwise drag the words and numbers around it out of order."""
    is_right_to_left = any(unicodedata.bidirectional(char) in ("R", "AL") for char in text)
    return f"\u2068{text}\u2069" if is_right_to_left else text


def _distinct(names: Sequence[str], room: int) -> tuple[str, ...]:
    plain = [clip(name if room == IN_TEXT or width(name) <= room else name.split()[0], room) for name in names]
    numbered = [f"{clip(name, room - 2)} {number}" for number, name in enumerate(plain, 1)]
    looks = [name.casefold() for name in plain]
    chosen = [numbered[seat] if looks.count(look) > 1 else plain[seat] for seat, look in enumerate(looks)]
    if len({name.casefold() for name in chosen}) < len(chosen):  # someone is called "Ana 2"
        chosen = numbered
    return tuple(map(isolated, chosen))
