"""Lays out a hand or a table so that time runs down the screen: the story, the question, the picture, the buttons."""

from collections.abc import Sequence
from dataclasses import dataclass

from locales import Html, strip_markup
from tgbot.matches import commands
from tgbot.pictures.spec import Drawing
from tgbot.screens.kit.presenter import MatchPresenter
from tgbot.screens.kit.screen import Button, Rows, Screen, lines, paragraphs
from tgbot.screens.match import menus
from tgbot.screens.match.table_parts import table_in_words, table_picture
from tgbot.screens.story.entries import Entry

Parts = Sequence[Html | None]
MOST_ROWS_WITH_A_BLANK_LINE = 5


@dataclass(frozen=True, slots=True, kw_only=True)
class Page:
    title: Parts
    story: Sequence[Entry] = ()
    question: Parts = ()
    rows: Rows = ()


def with_the_table(match: MatchPresenter, page: Page) -> Screen:
    if picture := table_picture(match):
        return laid_out(match, page, picture)
    hand = lines(match.game.cards() if match.reader and match.snapshot.is_open else None)
    table = paragraphs(lines(*table_in_words(match)), hand)
    if match.is_ephemeral and not _has_room_for(match, page, table):
        table = hand  # The table is still under Details.
    return laid_out(match, page, hand_picture(match), table)


def _has_room_for(match: MatchPresenter, page: Page, table: Html) -> bool:
    """Says whether the table fits beside the question, the line before it and all that the reader must see."""
    story = [*(entry for entry in page.story[:-1] if entry.must_be_seen), *page.story[-1:]]
    opening = lines(*page.title, *(_listed(match, entry) for entry in story))
    return match.fits(paragraphs(opening, table, lines(*page.question)), None)


def hand_picture(match: MatchPresenter) -> Drawing | None:
    return match.game.hand_picture() if match.has_pictures and match.reader else None


def laid_out(match: MatchPresenter, page: Page, picture: Drawing | None, table: Html | None = None) -> Screen:
    """Past the message's limit the oldest entries go behind a button, and last of all those that must be seen."""
    story = list(page.story)
    # Above a tall keyboard, a blank line would push the story's last line out of view.
    blocks = lines if not table and sum(map(bool, page.rows)) > MOST_ROWS_WITH_A_BLANK_LINE else paragraphs
    while True:
        text = blocks(lines(*page.title, *(_listed(match, entry) for entry in story)), table, lines(*page.question))
        if match.fits(text, picture) or not story:
            break
        story.remove(next((entry for entry in story[:-1] if not entry.must_be_seen), story[0]))
    is_cut = match.reader and len(story) < len(page.story)
    earlier = [match.button("earlier", commands.OpenHandMenu(menus.STORY))] if is_cut else []
    return Screen(text, [earlier, *page.rows], picture if match.fits(text, picture) else None)


def _listed(match: MatchPresenter, entry: Entry) -> Html:
    """A bullet shows where a turn begins, among lines that wrap. Other news begins with an emoji of its own."""
    return match.words("bullet", text=entry.sentence) if strip_markup(entry.sentence)[:1].isalnum() else entry.sentence


def in_pages(match: MatchPresenter, title: Html, parts: Parts, picture: Drawing | None, rows: Rows) -> Screen:
    """Shows the page of a long menu that the menu's name ends with, as in "details 1"."""
    menu, _, asked = match.menu.partition(" ")
    closing = match.deadline() if match.is_asked else None

    def text_of(some: Sequence[Html | None]) -> Html:
        # An empty part stands for a blank line.
        return paragraphs(title, Html("\n".join(part for part in some if part is not None).strip()), closing)

    pages: list[list[Html | None]] = [[]]
    for part in parts:
        if pages[-1] and not match.fits(text_of([*pages[-1], part]), picture):
            pages.append([])
        pages[-1].append(part)
    number = min(int(asked), len(pages) - 1) if asked.isascii() and asked.isdigit() else 0

    def turn_to(other: int, key: str) -> list[Button]:
        return [match.button(key, commands.OpenHandMenu(f"{menu} {other}"))] if 0 <= other < len(pages) else []

    turning = turn_to(number - 1, "previous") + turn_to(number + 1, "next")
    return Screen(text_of(pages[number]), [turning, *rows], picture)
