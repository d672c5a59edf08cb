"""What tells a match from a person's others: where it is played, against whom, or what for."""

from collections.abc import Sequence
from typing import NamedTuple

from locales import Words
from storage.states import Purpose, VenueKind
from tgbot.matches.pace import Pace
from tgbot.screens.kit import times
from tgbot.screens.kit.buttons import clip
from tgbot.screens.kit.names import isolated
from tgbot.screens.kit.screen import dotted

TITLE_ROOM = 18
MOST_NAMED_IN_A_TITLE = 2


class Whereabouts(NamedTuple):
    purpose: Purpose
    day: str
    venue: VenueKind
    title: str
    number: int
    pace: Pace
    levels: Sequence[str]  # These are the computers' levels.
    others: Sequence[str]  # These are the names of the people besides the reader.


def place(words: Words, match: Whereabouts) -> str:
    if match.purpose is Purpose.TUTORIAL:
        return words("tutorial-place")
    if match.purpose is Purpose.DAILY:
        return words("daily-place", date=times.day_and_month(words, match.day))
    if match.venue is VenueKind.SOLO:
        return words("solo-level", level=words.listing(dict.fromkeys(words(f"level-{one}") for one in match.levels)))
    if match.venue is VenueKind.INVITATION:
        others = match.others
        if others[MOST_NAMED_IN_A_TITLE:]:
            others = [others[0], words("and-others", count=len(others) - 1)]
        return words("invite-place-with", names=words.listing(others)) if others else words("invite-place")
    number = words("table-number", number=match.number) if match.number else None
    pace = times.pace_name(words, match.pace) if match.pace.is_slow else None
    if match.purpose is Purpose.TOURNAMENT:
        return dotted(isolated(clip(match.title, TITLE_ROOM)), words("tournament-place-name"), number)
    return dotted(isolated(clip(match.title, TITLE_ROOM)), number or pace)
