"""Fits a message to one phone screen, by wording more briefly and folding what matters least."""

from collections.abc import Sequence
from dataclasses import dataclass

from locales import Html, join, strip_markup
from tgbot.pictures.spec import Drawing
from tgbot.screens.kit.names import MARKS
from tgbot.screens.kit.screen import Rows, Screen, lines
from tgbot.screens.measure import FOLDED_LINES, count_lines, fits_a_caption, room_for_lines
from tgbot.screens.story.fitting import Story, by_concern, in_detail, split, tell, untold

Parts = Sequence[Html | None]


@dataclass(frozen=True, slots=True, kw_only=True)
class Page:
    title: Parts
    advice: Html | None = None  # folded if it would push the story out of sight, where a picture shows it too
    tip: Html | None = None  # left out if there is no room
    urgent: Parts = ()
    story: Story | None = None
    table: Parts = ()  # what the picture shows, in words
    details: Parts = ()
    question: Parts = ()
    rows: Rows = ()


def folded(*parts: str | None) -> Html | None:
    inside = lines(*parts)
    return Html(f"<blockquote expandable>{inside}</blockquote>") if inside else None


def in_words(page: Page, picture: Drawing | None = None) -> Screen:
    """Where no picture shows the table, nothing that a decision needs is folded."""
    story, urgent, table = page.story or Story(), _present(page.urgent), _present(page.table)
    question = lines(story.pending, *page.question)
    room = room_for_lines(picture, page.rows) - count_lines(*page.title, page.advice, *urgent, *table, question)
    told = tell(story, [], _present([page.tip]), room)
    if told.rest and room >= FOLDED_LINES and not (above_a_fold := tell(story, [], [], room - FOLDED_LINES)).overflows:
        told = above_a_fold
    left = room - count_lines(*told.asides, *told.lines)
    middle: Parts = table
    if left < 0 and story.is_needed:  # every turn has to stay, so the seats give up their line breaks
        seats = [part for part in table if strip_markup(part).startswith(MARKS)]
        middle = [*(part for part in table if part not in seats), join("  ", seats)]
    if left >= FOLDED_LINES:
        more = [*told.rest, *in_detail(story, untold(story, told))]
        middle = [folded(*more, *page.details), *table] if more else [*table, folded(*page.details)]
    blocks = lines(*page.title, page.advice, *told.asides, *urgent, *told.lines), lines(*middle), question
    text = ("\n\n" if left >= FOLDED_LINES + 2 else "\n").join(_present(blocks))
    return Screen(Html(text), page.rows, picture)


def beside(picture: Drawing, page: Page) -> Screen:
    """The first lines of a fold still show, so the story runs on into it, ahead of the table."""
    story, urgent = page.story or Story(), _present(page.urgent)
    question = lines(story.pending, *page.question)
    room = room_for_lines(picture, page.rows) - count_lines(*page.title, question)
    if room < FOLDED_LINES:  # an open menu, or a long question, has taken the fold's place
        shown = split([*by_concern(story), *urgent], room)[0]
        return Screen(lines(*page.title, *shown, question), page.rows, picture)
    told = tell(story, _present([page.advice]), _present([page.tip]), room - count_lines(*urgent), into_a_fold=True)
    # What touched the reader goes before any other notice, if both do not fit.
    news = [*told.lines, *urgent] if told.overflows else [*told.asides, *urgent, *told.lines]
    shown, rest = split(news, room - FOLDED_LINES)
    rest += told.rest
    advice = None if page.advice in told.asides else page.advice
    table, details = _present([advice, *page.table]), _present(page.details)
    retold = untold(story, told)
    while True:
        text = lines(*page.title, *shown, folded(*rest, *in_detail(story, retold), *table, *details), question)
        spare = details or retold or table or rest
        if fits_a_caption(text) or not spare:
            return Screen(text, page.rows, picture)
        spare.pop()


def _present(parts: Parts) -> list[Html]:
    return [part for part in parts if part]
