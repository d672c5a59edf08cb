"""The steps that changes are made of: a move, a pause, an end. Each tells whoever must hear of it."""

from engine.core import Move
from engine.position import Position
from storage.states import Ending, PauseReason, Status, VenueKind
from storage.tables import MatchRow, SeatRow
from tgbot.matches import journal
from tgbot.matches.journal import PRIVATE_AGENTS, Agent, Journal
from tgbot.matches.match.seats import is_playing
from tgbot.matches.match.state import MatchState, Surroundings
from tgbot.matches.notices import Notice, Result
from tgbot.matches.venues import Address


class Transitions(MatchState):
    def __init__(self, row: MatchRow, position: Position | None, journal: Journal, around: Surroundings) -> None:
        super().__init__(row, position, journal, around)
        self.notices: list[tuple[Address, Notice]] = []
        self._attentive: int | None = None  # the person who has just tapped, and so needs no new message

    def _append(self, seat: SeatRow, move: Move, by: Agent | None = None) -> None:
        before = self.position
        self._position = before.play(seat.number, move)
        if by and seat.user_id:
            self._write(journal.MoveMadeFor(seat.user_id, by), private=by in PRIVATE_AGENTS)
        self._row.length += 1
        for other in self._seats:
            if other.voted and self._position.decision != before.decision:
                other.voted = False
            if other.ready_answer and (other is seat or not self._position.view(None).answering):
                other.ready_answer = ""
        if self._is_slow_among_people():
            self._tell_of_losses()

    def _pause(self, reason: PauseReason, by: int | None = None) -> None:
        self._row.paused = reason
        self._write(journal.Paused(by))
        self._tell_everyone(but=by)

    def _finish(self) -> None:
        self._row.status, self._row.ended_at = Status.FINISHED, self._around.now
        addresses = [self.address]
        if self._row.venue is VenueKind.INVITATION:
            addresses = [Address(seat.user_id) for seat in self._seats if seat.user_id]
        self.notices += [(address, Result()) for address in addresses]

    def _end(self, ending: Ending, by: int | None = None) -> None:
        row = self._row
        row.status, row.ending, row.ended_at = Status.CANCELLED, ending, self._around.now
        self._write(journal.Cancelled(by, ending))
        self._tell_everyone(but=by)

    def _tell_everyone(self, but: int | None = None) -> None:
        """In a slow match nobody is watching the table, so each person gets their hand again, with the news."""
        if self._row.slow:
            for user_id in self._seats.stayed():
                if user_id != but:
                    self._surfaces.repost(user_id, rings=True)

    def _tell_of_losses(self) -> None:
        for victim in map(self.game.victim, self.position.steps[-1].events):
            seat = None if victim is None else self._seats[victim]
            person = seat.person if seat and is_playing(seat) else None
            if person and person.losses and person.id != self._attentive:
                self._surfaces.repost(person.id)

    def _is_slow_among_people(self) -> bool:
        return self._row.slow and self._row.venue is not VenueKind.SOLO
