"""What follows from any change to a match: `_settle`, which keeps its invariants."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import wraps
from typing import Concatenate, ParamSpec, TypeVar

from engine.position import Position
from storage.states import OPEN, Ending, Status
from storage.tables import MatchRow
from tgbot.matches import journal
from tgbot.matches.journal import Journal
from tgbot.matches.match.foregone import ForegoneMoves
from tgbot.matches.match.presence import MatchPresence
from tgbot.matches.match.snapshots import SnapshotTaking
from tgbot.matches.match.state import Surroundings
from tgbot.matches.match.waiting import Waiting

M = TypeVar("M", bound="MatchFlow")
P = ParamSpec("P")
T = TypeVar("T")


def change(method: Callable[Concatenate[M, P], T]) -> Callable[Concatenate[M, P], T]:
    """Marks a method that changes the match. It states its own change, and `_settle` does all that follows."""

    @wraps(method)
    def changing(self: M, /, *args: P.args, **kwargs: P.kwargs) -> T:
        asked_before = self._decision_asked()
        result = method(self, *args, **kwargs)
        self._settle(asked_before)
        return result

    return changing


class MatchFlow(MatchPresence, ForegoneMoves, Waiting, SnapshotTaking, ABC):
    def __init__(self, row: MatchRow, position: Position | None, journal: Journal, around: Surroundings) -> None:
        super().__init__(row, position, journal, around)
        self.is_changed = False

    @change
    def refresh(self) -> None:
        """Something that it shows or obeys has changed outside it: a name, a setting, a standing order."""

    def _settle(self, asked_before: tuple[int, int] | None) -> None:
        """Afterwards an open match has a host who has not left, a timer, and no move that needs nobody."""
        row = self._row
        if row.status in OPEN:
            self._keep_a_host()
            self._settle_pace()
        if row.status is Status.LOBBY:
            self._suit_modes_to_pace()
        if row.status is Status.RUNNING:
            self._follow_trips()
            self._make_foregone_moves()
        if self._decision_asked() != asked_before:
            self._ask()
        self._timer.follow(self._timer_needed(), self._position.decision if self._position else 0)
        self._timer.outlast_trips()
        for seat in self._seats:
            if seat.is_open != (row.status in OPEN):
                seat.is_open = row.status in OPEN
        if not self.is_changed:
            self.is_changed = row.dirty = True
            row.revision += 1
        self._attentive = self._snapshot = None

    @abstractmethod
    def _settle_pace(self) -> None:
        """It follows who is playing, and how long the match has stood still."""

    def _keep_a_host(self) -> None:
        stayed = self._seats.stayed()
        if not stayed:
            self._end(Ending.DESERTED)
        elif self._row.host_id not in stayed:
            self._row.host_id = stayed[0]
            self._write(journal.BecameHost(stayed[0]))

    def _suit_modes_to_pace(self) -> None:
        """Unless somebody has chosen otherwise. Alone, a match with no clock is still played at one sitting."""
        left_alone = set(self.game.slow_modes) - {fact.mode for fact in self._journal.facts(journal.ModeChosen)}
        on = {*self.modes, *left_alone} if self._is_slow_among_people() else set(self.modes) - left_alone
        self._row.modes = " ".join(mode for mode in self.game.modes if mode in on)
