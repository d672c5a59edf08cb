"""Fits a message to one phone screen, by wording more briefly and folding what matters least."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from locales import Html
from tgbot.pictures.spec import Drawing
from tgbot.screens.measure import FOLDED_LINES, count_lines, fits_a_caption, room_for_lines
from tgbot.screens.screen import Rows, Screen, lines

Parts = Sequence[Html | None]


class Story(NamedTuple):
    """A line for each turn, oldest first."""

    lines: Sequence[Html] = ()
    retellings: Iterable[Sequence[Html]] = ()  # the same lines, ever more briefly
    known: int = 0  # how many of the first lines the reader has no need to see again
    is_needed: bool = False  # to decide, so that in words it is never folded out of sight
    heading: Html | None = None  # for those that are folded out of sight
    urgent_in_brief: Sequence[Html] = ()  # losses first, for when what is urgent does not fit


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


class _Telling(NamedTuple):
    """The first lines of a fold still show, so they carry the turns just before the open ones."""

    asides: list[Html]
    hidden: list[Html]
    peeking: list[Html]
    open: list[Html]


def folded(*parts: str | None) -> Html | None:
    inside = lines(*parts)
    return Html(f"<blockquote expandable>{inside}</blockquote>") if inside else None


def in_words(page: Page, picture: Drawing | None = None) -> Screen:
    """Where no picture shows the table, nothing that a decision needs is folded."""
    story, urgent, table = page.story or Story(), _present(page.urgent), _present(page.table)
    room = room_for_lines(picture, page.rows) - count_lines(*page.title, page.advice, *urgent, *table, *page.question)
    told = _tell(story, [], page.tip, room)
    fold = folded(*told.peeking, *_earlier(story, told), *page.details)
    if story.is_needed and (len(told.hidden) > story.known or room < FOLDED_LINES):
        fold, told = None, told._replace(open=[*told.hidden, *told.peeking, *told.open][story.known :])
    elif room < FOLDED_LINES:
        fold, told = None, told._replace(open=_take_last([*told.hidden, *told.peeking], room))
    is_roomy = count_lines(*told.asides, *told.open) + FOLDED_LINES + 2 <= room
    blocks = lines(*page.title, page.advice, *told.asides, *urgent), lines(*table, fold, *told.open)
    text = ("\n\n" if is_roomy else "\n").join(_present((*blocks, lines(*page.question))))
    return Screen(Html(text), page.rows, picture)


def beside(picture: Drawing, page: Page) -> Screen:
    story, urgent = page.story or Story(), _present(page.urgent)
    room = room_for_lines(picture, page.rows) - count_lines(*page.title, *page.question)
    if count_lines(*urgent) + FOLDED_LINES > room:
        urgent = list(story.urgent_in_brief or urgent)
    overflow: list[Html] = []
    while urgent and count_lines(*urgent) + FOLDED_LINES > room:
        overflow.insert(0, urgent.pop())
    if overflow:
        told = _Telling([], list(story.lines), overflow, [])
    else:
        told = _tell(story, _present([page.advice]), page.tip, room - count_lines(*urgent))
    advice = None if page.advice in told.asides else page.advice
    earlier, table, details = _earlier(story, told), _present([advice, *page.table]), _present(page.details)
    if room < FOLDED_LINES and not overflow:  # an open menu has taken the fold's place
        return Screen(lines(*page.title, *page.question), page.rows, picture)
    while True:
        fold = folded(*told.peeking, *table, *earlier, *details)
        text = lines(*page.title, *told.asides, *urgent, fold, *told.open, *page.question)
        spare = details or earlier or table
        if fits_a_caption(text) or not spare:
            return Screen(text, page.rows, picture)
        spare.pop(0 if spare is details else min(1, len(spare) - 1) if spare is earlier else -1)


def _tell(story: Story, advice: list[Html], tip: Html | None, room: int) -> _Telling:
    """The fullest telling that hides no news, or else the briefest. News that is needed stays open if it can."""
    passable = None
    for brevity, asides, told in _tellings(story, advice, _present([tip])):
        if passable and brevity > 1:  # the fold's first lines read better than the tersest wording
            break
        hidden, left = list(told), room - FOLDED_LINES - count_lines(*asides)
        open_part = _take_last(hidden, left)
        is_all_open = len(hidden) <= story.known
        telling = _Telling(asides, hidden, _take_last(hidden, FOLDED_LINES), open_part)
        if len(hidden) <= story.known and left >= 0:
            if is_all_open or not story.is_needed:
                return telling
            passable = passable or telling
    return passable or telling


def _tellings(story: Story, advice: list[Html], tip: list[Html]) -> Iterator[tuple[int, list[Html], Sequence[Html]]]:
    brevity, told = 0, story.lines
    yield brevity, [*advice, *tip], told
    for brevity, told in enumerate(story.retellings, 1):
        yield brevity, [*advice, *tip], told
        yield brevity, advice, told
    yield brevity + 1, advice, told
    yield brevity + 1, [], told


def _take_last(told: list[Html], room: int) -> list[Html]:
    taken: list[Html] = []
    while told and count_lines(told[-1], *taken) <= room:
        taken.insert(0, told.pop())
    return taken


def _earlier(story: Story, told: _Telling) -> list[Html]:
    return _present([story.heading, *told.hidden]) if told.hidden else []


def _present(parts: Parts) -> list[Html]:
    return [part for part in parts if part]
