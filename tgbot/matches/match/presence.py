"""People going on trips, and taking their seats back."""

from storage.states import PauseReason, Presence, VenueKind
from storage.tables import PersonRow, SeatRow
from tgbot.matches import journal
from tgbot.matches.absences import WAITED_FOR_AT_MOST
from tgbot.matches.match.state import MatchState
from tgbot.matches.pace import DAY


class MatchPresence(MatchState):
    def _take_seat_back(self, seat: SeatRow) -> None:
        """Someone on a trip may do so in one match, and stay away from the others."""
        if seat.presence is not Presence.HERE:
            self._write(journal.CameBack(seat.user_id))
            seat.away_until = None
        if self._row.paused is PauseReason.UNATTENDED:
            self._row.paused = PauseReason.NONE
            self._write(journal.Resumed(seat.user_id))
        seat.presence, seat.missed_turns = Presence.HERE, 0
        if self._waited() is seat:
            self._row.stand_in_turn = None

    def _follow_trips(self) -> None:
        """Each seat follows each of its person's trips once, whenever the match is dealt, slowed down or reopened."""
        for seat in self._seats:
            if seat.person is None or (seat.trip == (trip := _trip_of(seat.person)) and not seat.away_until):
                continue
            if seat.presence in (Presence.LEFT, Presence.GONE):
                seat.trip, seat.away_until = trip, None
            elif seat.trip != trip and (self._row.slow or seat.trip):
                self._refund_wait(seat)
                if seat.person.away_until:
                    self._begin_trip(seat, seat.person.away_until, wants_a_wait=seat.person.away_waits)
                elif seat.away_until:
                    self._end_trip(seat)
                seat.trip = trip
        self._timer.follow_trip()

    def _begin_trip(self, seat: SeatRow, until: float, *, wants_a_wait: bool) -> None:
        """The match keeps its own count of the wait, which erasing a person's data does not reset."""
        length = max(0, until - self._around.now)
        can_wait = seat.presence is not Presence.IDLE and seat.waited + length <= WAITED_FOR_AT_MOST + DAY
        waits = self._row.venue is VenueKind.SOLO or (wants_a_wait and can_wait and self._row.slow)
        if not waits:
            seat.presence, seat.plan = Presence.AWAY, ""
        elif seat.presence is Presence.AWAY:
            self._take_seat_back(seat)
        seat.away_until, seat.waited = until, seat.waited + length * waits
        for voter in self._seats if self._waited() is seat else [seat]:
            voter.voted = False
        self._write(journal.WentAway(seat.user_id, until, waits))

    def _end_trip(self, seat: SeatRow) -> None:
        if seat.presence is Presence.AWAY:
            self._take_seat_back(seat)
            return
        seat.away_until = None
        self._write(journal.CameBack(seat.user_id))
        if seat.user_id and self._asked() is seat and self._row.venue is not VenueKind.SOLO:
            self._surfaces.repost(seat.user_id, rings=True)

    def _refund_wait(self, seat: SeatRow) -> None:
        if seat.away_until and seat.presence is Presence.HERE:
            seat.waited -= max(0, seat.away_until - self._around.now)


def _trip_of(person: PersonRow) -> str:
    return f"{person.away_until} {person.away_waits}" if person.away_until else ""
