"""What each player is called. A name is the same at every table, unless two there would be called alike."""

import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from locales import Words
from tgbot.matches.opening.options import fold
from tgbot.matches.snapshot import Person
from tgbot.screens.kit.buttons import clip, width

SHORT_ROOM = 13  # A button or a picture has room for this many letters.
KEPT_WHOLE_UP_TO = 14
LONGEST_WORD = 24  # No first name is longer.
LONGEST_HALF_A_NAME = 5  # "Maria", "João" or "Dona" may be only the first half of what somebody is called.
MOST_MARKS_ON_A_LETTER = 3


class Sitter(NamedTuple):
    """A person, or with a persona a computer."""

    name: str = ""
    persona: str = ""
    user_id: int = 0


class Names(NamedTuple):
    """Each field has one form of the name for each seat."""

    full: tuple[str, ...]
    short: tuple[str, ...]
    of: tuple[str, ...]  # These read "de Ana" and "da Vovó".
    whom: tuple[str, ...]  # These read "Ana" and "a Vovó".


def sitter(person: Person | None, persona: str) -> Sitter:
    return Sitter(person.name, persona, person.id) if person else Sitter(persona=persona)


@lru_cache(maxsize=2048)
def names_of(words: Words, sitters: tuple[Sitter, ...]) -> Names:
    full = _told_apart(words, sitters)

    def inflected(form: str) -> tuple[str, ...]:
        keys = (f"persona-{one.persona}-{form}" if one.persona else f"name-{form}" for one in sitters)
        return tuple(words.plain(key, name=isolated(name)) for key, name in zip(keys, full, strict=True))

    short = tuple(isolated(shortened(name)) for name in full)
    return Names(tuple(map(isolated, full)), short, inflected("of"), inflected("whom"))


def usual_name(name: str) -> str:
    """Returns what a friend would call somebody whose account has this name."""
    parts = _parts(name)
    if width(whole := " ".join(parts)) <= KEPT_WHOLE_UP_TO:
        return whole
    is_double = len(parts[0]) <= LONGEST_HALF_A_NAME and parts[1:] and not parts[1].islower()
    return " ".join(parts[: 2 if is_double else 1])


def shortened(name: str, room: float = SHORT_ROOM) -> str:
    """The first words become initials, since the last is what tells two Marias apart."""
    parts = name.split()
    last = len(parts) - 1 - (len(parts) > 1 and parts[-1].isdigit())
    forms = (" ".join([*(f"{part[0]}." for part in parts[:count]), *parts[count:]]) for count in range(last + 1))
    if fitting := next((form for form in forms if width(form) <= room), None):
        return fitting
    number = "".join(f" {part}" for part in parts[last + 1 :])
    return clip(parts[last], room - width(number)) + number if parts else ""


def isolated(text: str) -> str:
    """Right-to-left text would otherwise drag the words and numbers around it out of order."""
    is_right_to_left = any(unicodedata.bidirectional(char) in ("R", "AL") for char in text)
    return f"\u2068{text}\u2069" if is_right_to_left else text


def _parts(name: str) -> list[str]:
    runs = groupby(unicodedata.normalize("NFC", name), key=lambda char: unicodedata.category(char) in ("Mn", "Me"))
    tidy = "".join("".join(run)[: MOST_MARKS_ON_A_LETTER if are_marks else None] for are_marks, run in runs)
    return [clip(part, LONGEST_WORD) for part in tidy.split()]


def _told_apart(words: Words, sitters: Sequence[Sitter]) -> list[str]:
    """People who would be called alike get their last name, and failing that a number."""
    names = [
        words.plain(f"persona-{one.persona}")
        if one.persona
        else usual_name(one.name) or words.plain("unnamed", number=seat)
        for seat, one in enumerate(sitters, 1)
    ]
    # The numbers follow the accounts and not the seats, so that they hold in a rematch.
    people = sorted((seat for seat, one in enumerate(sitters) if one.name.strip()), key=lambda at: sitters[at].user_id)

    def clashing() -> list[int]:
        taken = [*map(fold, names), fold(words.plain("you"))]  # The reader is "you", so nobody else may be.
        return [seat for seat in people if taken.count(fold(names[seat])) > 1]

    accounts = [fold(one.name) for one in sitters]
    for seat in clashing():
        if accounts.count(accounts[seat]) == 1 and (rest := _parts(sitters[seat].name)[len(names[seat].split()) :]):
            names[seat] += f" {rest[-1]}"
    while seats := clashing():
        for number, seat in enumerate(seats, 1):
            names[seat] += f" {number}"
    return names
