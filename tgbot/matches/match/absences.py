"""People who leave, miss their turns or go on trips, and take their seats back."""

from storage.states import PauseReason, Presence, Status, TimerKind
from storage.tables import PersonRow, SeatRow
from tgbot.matches import journal
from tgbot.matches.match import events
from tgbot.matches.match.part import Part, change
from tgbot.matches.pace import DAY
from tgbot.matches.refusal import Refusal, Why
from tgbot.matches.slow.absences import WAITED_FOR_AT_MOST

MISSED_TURNS_TO_LOSE_THE_SEAT = 2
MOST_RETURNS_TO_A_DECISION = 1


class Absences(Part):
    """Writes each seat's presence, missed turns and trip, and the turn that a computer is playing out for someone."""

    @property
    def is_turn_played_for_them(self) -> bool:
        view = self._match.position.view(None)
        return (view.turn == self._row.stand_in_turn and not view.answering) or self.is_back_too_often

    @property
    def is_back_too_often(self) -> bool:
        """Says whether the stand-in keeps this decision, since going and coming back could put it off for ever."""
        match, timer = self._match, self._row.timer
        if not timer or timer.kind is not TimerKind.COMPUTER or timer.decision != match.position.decision:
            return False
        returns = [fact.user_id for fact in match.since_the_last_decision().facts(journal.CameBack)]
        return timer.seat is not None and returns.count(match.seats[timer.seat].user_id) > MOST_RETURNS_TO_A_DECISION

    def came_back(self, user_id: int) -> bool:
        """Says whether the person came back in this transaction."""
        return any(entry.fact == journal.CameBack(user_id) for entry in self._match.new_entries())

    @change
    def leave(self, user_id: int, presence: Presence = Presence.LEFT) -> None:
        """After the deal a computer takes the seat. A cancelled match can be left too, since it may be reopened."""
        match, seat = self._match, self._match.seats.of(user_id)
        if seat.presence is presence:
            raise Refusal(Why.ALREADY_LEFT)
        if seat.presence is not Presence.LEFT:
            match.write(journal.Left(user_id))
        if match.is_dealt:
            self.take_away(seat, presence)
            match.events.append(events.Left(user_id))
        else:
            match.seats.remove(seat)

    @change
    def come_back(self, user_id: int) -> None:
        self._match.expect(Status.RUNNING)
        seat = self._match.seats.of(user_id)
        if seat.presence is Presence.HERE:
            raise Refusal(Why.ALREADY_SEATED)
        if self._match.journal.has_removed(user_id):
            raise Refusal(Why.KICKED)
        self.take_seat_back(seat)

    def take_away(self, seat: SeatRow, presence: Presence) -> None:
        self._hand_over(seat, presence)
        self._match.votes.withdraw(seat)

    def take_seat_back(self, seat: SeatRow) -> None:
        """Someone on a trip may take back one seat, and stay away from their other matches."""
        match = self._match
        if seat.presence is not Presence.HERE:
            match.write(journal.CameBack(seat.user_id))
            seat.away_until, seat.presence = None, Presence.HERE
        match.resume_if_unattended(seat.user_id)
        self.forgive_missed_turns(seat)
        if match.waited() is seat:
            self._row.stand_in_turn = None

    def forgive_missed_turns(self, seat: SeatRow) -> None:
        if seat.missed_turns:  # Setting it again would have every move flush the seat.
            seat.missed_turns = 0

    def miss_turn(self, seat: SeatRow) -> None:
        """After too many missed turns a computer takes the seat. If no other person is playing, the match pauses."""
        match = self._match
        seat.missed_turns += 1
        if seat.missed_turns < MISSED_TURNS_TO_LOSE_THE_SEAT:
            return
        if len(match.seats.playing()) == 1:
            match.stop_for(PauseReason.UNATTENDED)
        else:
            self._hand_over(seat, Presence.IDLE)
            match.write(journal.LostSeat(seat.user_id))

    def play_out_this_turn(self) -> None:
        """A computer has begun the turn for its person, so it makes the rest of that turn's moves too."""
        self._row.stand_in_turn = self._match.position.view(None).turn

    def follow_trips(self) -> None:
        """Applies each person's trip to their seat once, even if the match is dealt, slowed down or reopened later."""
        for seat in self._match.seats:
            if seat.person is None or (seat.trip == (trip := _trip_of(seat.person)) and not seat.away_until):
                continue
            if seat.presence in (Presence.LEFT, Presence.GONE):
                seat.trip, seat.away_until = trip, None
            elif seat.trip != trip and (self._match.pace.is_slow or seat.trip):
                self._refund_wait(seat)
                if seat.person.away_until:
                    self._begin_trip(seat, seat.person.away_until, wants_a_wait=seat.person.away_waits)
                elif seat.away_until:
                    self._end_trip(seat)
                seat.trip = trip
        self._match.timer.follow_trip()

    def _hand_over(self, seat: SeatRow, presence: Presence) -> None:
        seat.presence = presence
        self._match.moves.drop_plan(seat)

    def _begin_trip(self, seat: SeatRow, until: float, *, wants_a_wait: bool) -> None:
        """The match keeps its own count of the wait, which erasing a person's data does not reset."""
        match, length = self._match, max(0, until - self._around.now)
        can_wait = seat.presence is not Presence.IDLE and seat.waited + length <= WAITED_FOR_AT_MOST + DAY
        waits = not match.venue.has_company or (wants_a_wait and can_wait and match.pace.is_slow)
        if not waits:
            self._hand_over(seat, Presence.AWAY)
        elif seat.presence is Presence.AWAY:
            self.take_seat_back(seat)
        seat.away_until, seat.waited = until, seat.waited + length * waits
        has_gone_before = any(
            one.user_id == seat.user_id for one in match.since_the_last_decision().facts(journal.WentAway)
        )
        if match.waited() is seat and not has_gone_before:  # Otherwise short trips could wipe the votes for ever.
            match.votes.clear()
        match.votes.withdraw(seat)
        match.write(journal.WentAway(seat.user_id, until, waits))

    def _end_trip(self, seat: SeatRow) -> None:
        match = self._match
        if seat.presence is Presence.AWAY:
            self.take_seat_back(seat)
            return
        seat.away_until = None
        match.write(journal.CameBack(seat.user_id))
        if seat.user_id and match.asked() is seat and match.venue.has_company:
            match.events.append(events.Hurried(seat.user_id))

    def _refund_wait(self, seat: SeatRow) -> None:
        if seat.away_until and seat.presence is Presence.HERE:
            seat.waited -= max(0, seat.away_until - self._around.now)


def _trip_of(person: PersonRow) -> str:
    return f"{person.away_until} {person.away_waits}" if person.away_until else ""
