"""The turns since the reader's last, as one list in time order, worded for the room that there is."""

import re
from collections.abc import Callable, Iterator, Sequence
from enum import IntEnum
from itertools import groupby
from typing import NamedTuple

from locales import Html, join
from tgbot.screens.measure import FOLDED_LINES, count_lines

_BETWEEN_REVEALS = re.compile("(?<=,) (?=<b>)")  # where a line may be broken with no tag left open
_GAP = "[…]"


class Concern(IntEnum):
    """What a turn is to the reader. The lowest stays in sight, when not all can."""

    LOSS = 0
    MADE_FOR_THEM = 1
    THEIR_PART = 2
    NONE = 3


class Line(NamedTuple):
    """One turn, in ever fewer words."""

    full: Html
    brief: Html
    shortest: Html
    concern: Concern = Concern.NONE
    swing: int = 0  # how far it moved the scores
    detail: Html | None = None  # how it came to that, for the fold when the wording in sight does not say
    is_known: bool = False  # the reader made it, and saw how it ended
    is_under_way: bool = False  # so a picture of the table shows it

    @property
    def is_urgent(self) -> bool:
        return self.concern is not Concern.NONE

    def followed_by(self, more: Html) -> "Line":
        full, brief, shortest = (join("\n", (told, more)) for told in (self.full, self.brief, self.shortest))
        return self._replace(full=full, brief=brief, shortest=shortest)


class Story(NamedTuple):
    lines: Sequence[Line] = ()  # oldest first
    is_needed: bool = False  # to decide, so that it is kept in sight even at the cost of its line breaks
    pending: Html | None = None  # the challenge that awaits an answer, which stands by the question
    rest_heading: Html | None = None
    whole_heading: Html | None = None
    detail_heading: Html | None = None


class Telling(NamedTuple):
    asides: list[Html]
    lines: list[Html]
    rest: Sequence[Html] = ()  # the turns that there is no room for
    overflows: bool = False  # even the lines that must be seen are too many


def tell(story: Story, advice: list[Html], tip: list[Html], room: int, *, into_a_fold: bool = False) -> Telling:
    """The fullest telling that stays in sight. Failing that, the turns that matter most."""

    def is_in_sight(told: Sequence[Html]) -> bool:
        if into_a_fold:
            return count_lines(*split(told, room - FOLDED_LINES)[1]) <= FOLDED_LINES
        return count_lines(*told) <= room

    for asides, told in _tellings(story.lines, advice, tip, has_a_picture=into_a_fold):
        if is_in_sight([*asides, *told]):
            return Telling(asides, told)
    if story.is_needed:
        news = [line for line in story.lines if not line.is_known and not (line.is_under_way and into_a_fold)]
        if not into_a_fold:
            return Telling([], _crammed(news))
        told = _run_together(_clauses(news), room)  # failing that, the picture has the cards
        if is_in_sight(told) and not any(line.concern is Concern.MADE_FOR_THEM for line in news):
            return Telling([], told)
    return _what_matters_most(story, is_in_sight)


def split(told: Sequence[Html], room: int) -> tuple[list[Html], list[Html]]:
    """The first lines, as far as they fit, and the rest."""
    count = next((at for at in range(len(told)) if count_lines(*told[: at + 1]) > room), len(told))
    return list(told[:count]), list(told[count:])


def by_concern(story: Story) -> list[Html]:
    """What touched the reader, the gravest first."""
    return [line.shortest for line in sorted(story.lines, key=lambda line: line.concern) if line.is_urgent]


def untold(story: Story, told: Telling) -> list[int]:
    """The places of the turns whose detail is not in the telling, the largest turn first."""
    worded = "\n".join([*told.lines, *told.rest])

    def is_untold(line: Line) -> bool:
        return bool(line.detail and not line.is_known and line.detail not in worded and line.full not in worded)

    return sorted((at for at, line in enumerate(story.lines) if is_untold(line)), key=lambda at: -story.lines[at].swing)


def in_detail(story: Story, places: Sequence[int]) -> list[Html]:
    """In time order. The heading shares a line, or a closed fold could show it with nothing after."""
    details = [line.detail for at, line in enumerate(story.lines) if line.detail and at in places]
    return [join(" ", (story.detail_heading, details[0])), *details[1:]] if details else []


def _tellings(
    lines: Sequence[Line], advice: list[Html], tip: list[Html], *, has_a_picture: bool
) -> Iterator[tuple[list[Html], list[Html]]]:
    """The reader's own last turn goes late, since a miss is otherwise seen in a pop-up alone. It does go before a
    turn that is under way, which it would be mistaken for."""
    news = [line for line in lines if not line.is_known]
    stages = [[[line.full for line in lines], [line.brief for line in lines]]]
    if any(line.is_under_way for line in lines):
        stages.append([[line.brief for line in news]])
    stages += [[told] for some in (lines, news) for told in _ever_shorter(some)]
    if has_a_picture:
        stages.append([[line.shortest for line in news if not line.is_under_way]])
    for wordings in stages:
        for asides in ([*advice, *tip], advice, []):
            for told in wordings:
                yield asides, told


def _ever_shorter(lines: Sequence[Line]) -> Iterator[list[Html]]:
    """Those that lose something by it are the last to be put in their fewest words."""
    spared = [line for line in lines if line.brief != line.shortest and (line.is_urgent or line.detail)]
    spared.sort(key=lambda line: (line.is_known, line.concern, -line.swing))
    for count in reversed(range(len(spared) + 1)):
        yield [line.brief if line in spared[:count] else line.shortest for line in lines]


def _what_matters_most(story: Story, is_in_sight: Callable[[Sequence[Html]], bool]) -> Telling:
    """What touched the reader, then what moved the scores most, then the latest; all still in time order."""
    lines = story.lines

    def worded(chosen: set[int]) -> list[Html]:
        """A turn that is followed by one that is left out says so."""
        gaps = {at for at in chosen if at + 1 < len(lines) and at + 1 not in chosen}
        return [join(" ", (lines[at].shortest, _GAP if at in gaps else None)) for at in sorted(chosen)]

    chosen = {at for at, line in enumerate(lines) if line.concern <= Concern.MADE_FOR_THEM}
    overflows = not is_in_sight(worded(chosen))
    for at in sorted(range(len(lines)), key=lambda at: (lines[at].is_known, lines[at].concern, -lines[at].swing, -at)):
        if is_in_sight(worded(chosen | {at})):
            chosen.add(at)
    rest = [line.brief for at, line in enumerate(lines) if at not in chosen]
    heading = story.rest_heading
    if overflows or any(line.concern is Concern.MADE_FOR_THEM for line in lines):
        # Two laps' leftovers cannot be put back in order, so the fold tells it all.
        rest, heading = [line.shortest for line in lines], story.whole_heading
    rest = [heading, *rest] if heading and rest else rest
    return Telling([], by_concern(story) if overflows else worded(chosen), rest, overflows)


def _crammed(news: Sequence[Line]) -> list[Html]:
    """What was played for the reader still starts a line of its own."""
    told: list[Html] = []
    for was_played, run in groupby(news, key=lambda line: line.concern is Concern.MADE_FOR_THEM):
        lines = list(run)
        apart, together = [line.shortest for line in lines], [join(" ", _clauses(lines))]
        told += apart if was_played or count_lines(*apart) <= count_lines(*together) else together
    return told


def _clauses(lines: Sequence[Line]) -> list[Html]:
    return [*(Html(f"{line.shortest};") for line in lines[:-1]), *(line.shortest for line in lines[-1:])]


def _run_together(told: Sequence[Html], room: int) -> list[Html]:
    """Two paragraphs: as much as fits above a fold, and the rest for the lines that it shows."""

    def in_two(pieces: Sequence[Html]) -> tuple[Html, Html]:
        fitting = (at for at in range(1, len(pieces) + 1) if count_lines(join(" ", pieces[:at])) <= room - FOLDED_LINES)
        count = max(fitting, default=0)
        return join(" ", pieces[:count]), join(" ", pieces[count:])

    above, within = in_two(told)
    if count_lines(within) > FOLDED_LINES:  # only then is a turn cut in two
        above, within = in_two([Html(piece) for line in told for piece in _BETWEEN_REVEALS.split(line)])
    return [part for part in (above, within) if part]
