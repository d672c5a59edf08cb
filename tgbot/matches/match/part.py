"""What the parts of a `Match` have in common."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps
from typing import TYPE_CHECKING, Concatenate, ParamSpec, TypeVar

from storage.tables import DeckRow, MatchRow, PersonRow
from tgbot.matches.config import MatchConfig
from tgbot.matches.match.askings import FindArrival
from tgbot.matches.match.timer import OutagesSince
from tgbot.matches.results.progress import Progress

if TYPE_CHECKING:
    from tgbot.matches.match.match import Match


@dataclass(frozen=True, slots=True)
class Surroundings:
    """All that a match needs from outside itself."""

    now: float
    config: MatchConfig
    outages_since: OutagesSince = lambda moment: ()
    find_person: Callable[[int], PersonRow | None] = lambda user_id: None
    find_progress: Callable[[MatchRow], Progress | None] = lambda row: None
    has_played: Callable[[PersonRow, str], bool] = lambda person, game_id: True
    find_first_match: Callable[[int, str], str | None] = lambda user_id, game_id: None
    find_deck: Callable[[int], DeckRow | None] = lambda chat_id: None
    find_arrival: FindArrival = lambda match_id, decision, clock: None


class Part:
    """A part writes only the columns that its docstring names, and asks the match or another part for the rest."""

    def __init__(self, match: "Match", row: MatchRow, around: Surroundings) -> None:
        self._match, self._row, self._around = match, row, around


SomePart = TypeVar("SomePart", bound=Part)
P = ParamSpec("P")
T = TypeVar("T")


def change(method: Callable[Concatenate[SomePart, P], T]) -> Callable[Concatenate[SomePart, P], T]:
    """Marks a method that changes the match, so that `Match.settle` does all that follows from it."""

    @wraps(method)
    def changing(self: SomePart, /, *args: P.args, **kwargs: P.kwargs) -> T:
        result = method(self, *args, **kwargs)
        self._match.settle()
        return result

    return changing
