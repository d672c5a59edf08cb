"""Fits a message to one phone screen, by folding what matters least."""

import textwrap
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from locales import Html, strip_markup
from tgbot.pictures.spec import Drawing, most_height
from tgbot.screens.screen import Rows, Screen, lines, paragraphs, units

# In points, on a small phone.
SCREEN, PADDING, LINE, BUTTON_ROW = 640, 16, 21, 42
LETTERS_A_LINE, FOLDED_LINES = 37, 3
CAPTION_UNITS = 1024

Parts = Sequence[Html | None]


@dataclass(frozen=True, slots=True, kw_only=True)
class Page:
    title: Parts
    urgent: Parts = ()
    story: Parts = ()  # oldest first
    table: Parts = ()  # what the picture shows, in words
    details: Parts = ()
    question: Parts = ()
    rows: Rows = ()


def folded(*parts: str | None) -> Html | None:
    inside = lines(*parts)
    return Html(f"<blockquote expandable>{inside}</blockquote>") if inside else None


def fits_a_caption(text: str) -> bool:
    return units(text) <= CAPTION_UNITS or units(strip_markup(text)) + text.count("\u2060") <= CAPTION_UNITS


def in_words(page: Page, picture: Drawing | None = None) -> Screen:
    """Where no picture shows the table, nothing that a decision needs is folded."""
    top = lines(*page.title, *page.urgent)
    text = paragraphs(top, lines(*page.table, folded(*page.details)), lines(*page.story), lines(*page.question))
    return Screen(text, page.rows, picture)


def beside(picture: Drawing, page: Page) -> Screen:
    """What leaves the open part goes to the top of the fold, whose first lines still show."""
    urgent, story = [part for part in page.urgent if part], [part for part in page.story if part]
    room = (SCREEN - most_height(picture) - PADDING - BUTTON_ROW * sum(map(bool, page.rows))) // LINE
    room -= _count_lines(*page.title, *page.question) + (FOLDED_LINES if any((*page.table, *page.details)) else 0)
    older: list[Html] = []
    while story and _count_lines(*urgent, *story) > room:
        older.append(story.pop(0))
    overflow: list[Html] = []
    while len(urgent) > 1 and _count_lines(*urgent) > room:
        overflow.insert(0, urgent.pop())
    details, table = [part for part in page.details if part], list(page.table)
    while True:
        fold = folded(*overflow, *older, *table, *details)
        text = lines(*page.title, *urgent, fold, *story, *page.question)
        spare = details or older or table
        if fits_a_caption(text) or not spare:
            return Screen(text, page.rows, picture)
        spare.pop(0 if spare is not table else -1)


def _count_lines(*parts: Html | None) -> int:
    return sum(_lines_of(part) for part in parts if part)


@lru_cache(maxsize=4096)
def _lines_of(part: Html) -> int:
    # An emoji is as wide as two letters.
    shown = "".join(char if char < "\u2190" else "mm" for char in strip_markup(part).replace("\ufe0f", ""))
    return sum(
        1 if len(line) <= LETTERS_A_LINE else len(textwrap.wrap(line, LETTERS_A_LINE)) for line in shown.splitlines()
    )
