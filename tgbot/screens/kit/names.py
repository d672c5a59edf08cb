"""One name for each seat: the shortest that tells it from the others, the same in pictures, text and buttons."""

import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from locales import Words
from tgbot.matches.opening.options import fold
from tgbot.screens.kit.buttons import clip, width

ROOM = 10
SEATS_WITH_ROOM = 4  # at a fuller table a computer drops its "Tia" or "Seu"
MARKS = ("🔴", "🟦", "🔶", "🍀", "💜", "🌙")  # each has its own shape as well as its own colour


@dataclass(frozen=True, slots=True)
class Names:
    full: tuple[str, ...]
    short: tuple[str, ...]  # the same; a game may use either

    def marked(self, seat: int) -> str:
        return f"{MARKS[seat % len(MARKS)]} {self.full[seat]}"


@lru_cache(maxsize=2048)
def names_of(words: Words, seats: tuple[tuple[str, str], ...], *, is_wordy: bool = False) -> Names:
    """Each seat is a person's name, or a computer's persona. A wordy game names several seats in every line."""
    form = "-short" if is_wordy or len(seats) > SEATS_WITH_ROOM else ""
    given = [
        words.plain(f"persona-{persona}{form}") if persona else name or words.plain("unnamed", number=number)
        for number, (name, persona) in enumerate(seats, 1)
    ]
    is_ours = [bool(persona) or not name for name, persona in seats]
    # The reader is "you" in every sentence, so nobody else may be.
    *names, _ = map(isolated, _distinct([*given, words.plain("you")], [*is_ours, True]))
    return Names(tuple(names), tuple(names))


def isolated(text: str) -> str:
    """Right-to-left text would otherwise drag the words and numbers around it out of order."""
    is_right_to_left = any(unicodedata.bidirectional(char) in ("R", "AL") for char in text)
    return f"\u2068{text}\u2069" if is_right_to_left else text


def _distinct(given: Sequence[str], is_ours: Sequence[bool]) -> list[str]:
    chosen: list[str] = []
    for seat, name in enumerate(given):
        others = {fold(form) for at, other in enumerate(given) if at != seat for form in _forms(other)}
        free = (form for form in ([name] if is_ours[seat] else _forms(name)) if fold(form) not in others)
        chosen.append(next(free, name if is_ours[seat] else ""))
    for seat, name in enumerate(given):
        if not chosen[seat]:
            chosen[seat] = _with_an_initial(name, chosen, given) or _numbered(name, seat)
    if len(set(map(fold, chosen))) < len(chosen):  # someone is called "Ana 2"
        return [_numbered(name, seat) for seat, name in enumerate(given)]
    return chosen


def _forms(name: str) -> Iterator[str]:
    """From the shortest. A name that fits is kept whole, since its first word may be only "Tia"."""
    first, *rest = name.split()
    if width(name) <= ROOM:
        yield name
    yield clip(first, ROOM)
    for word in rest:
        if word[0].isalpha() and not word.islower():  # not "dos"
            yield f"{clip(first, ROOM - 2)} {word[0]}."


def _with_an_initial(name: str, taken: Sequence[str], given: Sequence[str]) -> str | None:
    """One that another's name could have had too, and did not take. Equal names get none."""
    if [fold(other) for other in given].count(fold(name)) > 1:
        return None
    forms = [form for form in _forms(name) if form == name or form.endswith(".")]
    return next((form for form in forms if fold(form) not in map(fold, taken)), None)


def _numbered(name: str, seat: int) -> str:
    return f"{clip(name.split()[0], ROOM - 2)} {seat + 1}"
