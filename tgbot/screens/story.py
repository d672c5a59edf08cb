"""The turns since the reader's last, as one list in time order, worded for the room that there is."""

import re
from collections.abc import Iterator, Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from locales import Html, join
from tgbot.screens.measure import FOLDED_LINES, count_lines

_BETWEEN_REVEALS = re.compile("(?<=,) (?=<b>)")  # where a line may be broken with no tag left open


class Story(NamedTuple):
    """A line for each turn, oldest first."""

    lines: Sequence[Html] = ()
    brief: Sequence[Html] = ()  # the same lines, in fewer words
    urgent: Mapping[int, int] = MappingProxyType({})  # the lines that touch the reader; the lowest rank matters most
    known: int = 0  # how many of the first lines the reader has no need to see again
    is_needed: bool = False  # to decide, so that it is kept in sight even at the cost of its line breaks
    pending: Html | None = None  # the challenge that awaits an answer, which stands by the question


class Telling(NamedTuple):
    asides: list[Html]
    lines: list[Html]
    is_whole: bool = True  # all of it is in sight


def tell(story: Story, advice: list[Html], tip: list[Html], room: int, *, into_a_fold: bool = False) -> Telling:
    """The fullest telling that stays in sight. Failing that, what touched the reader does."""

    def is_in_sight(told: Sequence[Html]) -> bool:
        if into_a_fold:
            return count_lines(*split(told, room - FOLDED_LINES)[1]) <= FOLDED_LINES
        return count_lines(*told) <= room

    for asides, told in _tellings(story, advice, tip):
        if is_in_sight([*asides, *told]):
            return Telling(asides, list(told))
    brief = list(story.brief or story.lines)
    if story.is_needed:
        return Telling([], _run_together(_news(story), room) if into_a_fold else list(_news(story)), is_whole=False)
    if not is_in_sight(brief[: max(story.urgent, default=-1) + 1]):
        lifted = sorted(story.urgent)
        if not is_in_sight([brief[at] for at in lifted]):
            lifted.sort(key=story.urgent.__getitem__)
        brief = [*(brief[at] for at in lifted), *(line for at, line in enumerate(brief) if at not in story.urgent)]
    return Telling([], brief, is_whole=False)


def split(told: Sequence[Html], room: int) -> tuple[list[Html], list[Html]]:
    """The first lines, as far as they fit, and the rest."""
    count = next((at for at in range(len(told)) if count_lines(*told[: at + 1]) > room), len(told))
    return list(told[:count]), list(told[count:])


def _tellings(story: Story, advice: list[Html], tip: list[Html]) -> Iterator[tuple[list[Html], Sequence[Html]]]:
    brief = story.brief or story.lines
    # The reader's own last turn goes only after the advice has: a miss is otherwise seen in a pop-up alone.
    for wordings in ([story.lines, brief], [_news(story)] if story.is_needed else []):
        for asides in ([*advice, *tip], advice, []):
            for told in wordings:
                yield asides, told


def _run_together(told: Sequence[Html], room: int) -> list[Html]:
    """Two paragraphs: as much as fits above a fold, and the rest for the lines that it shows."""
    told = [Html(piece) for line in told for piece in _BETWEEN_REVEALS.split(line)]
    count = max(at for at in range(len(told) + 1) if not at or count_lines(join(" ", told[:at])) <= room - FOLDED_LINES)
    return [join(" ", part) for part in (told[:count], told[count:]) if part]


def _news(story: Story) -> Sequence[Html]:
    return (story.brief or story.lines)[story.known :]
