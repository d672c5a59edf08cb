"""With no clock, most of the other people can vote to have a computer make somebody's move."""

from engine.core import Seat
from storage.states import Status
from storage.tables import SeatRow
from tgbot.matches.match.part import Part, change
from tgbot.matches.refusal import Refusal, Why


class Votes(Part):
    """Writes whether each seat has voted."""

    @property
    def is_open(self) -> bool:
        return self._match.timer.has_reminded and bool(self.voters())

    def voters(self) -> tuple[Seat, ...]:
        """Returns who may vote once the reminder is sent.

        Whoever gains by the answer votes only if nobody else can, since the match could otherwise never go on.
        """
        match, asked = self._match, self._match.asked()
        if not asked or asked.away_until or not match.timer.has_reminded or match.timeouts.allowance() is not None:
            return ()
        rival = match.position.steps[-1].seat if match.is_answering else None
        others = tuple(seat.number for seat in match.seats.playing() if not seat.away_until and seat is not asked)
        return tuple(number for number in others if number != rival) or others

    def missing(self) -> int:
        voters = self.voters()
        return max(0, len(voters) // 2 + 1 - sum(self._match.seats[voter].voted for voter in voters))

    @change
    def cast(self, by: int, decision: int) -> int:
        """Returns how many votes are still missing."""
        match = self._match
        match.expect(Status.RUNNING)
        seat = match.seats.of(by)
        if not match.asked() or decision != match.position.decision or match.timeouts.allowance():
            raise Refusal(Why.TOO_LATE)
        if not match.timer.has_reminded:
            raise Refusal(Why.VOTE_NOT_OPEN)
        if seat.number not in self.voters():
            raise Refusal(Why.CANNOT_VOTE)
        seat.voted = True
        return self.missing()

    def withdraw(self, seat: SeatRow) -> None:
        if seat.voted:
            seat.voted = False

    def clear(self) -> None:
        for seat in self._match.seats:
            self.withdraw(seat)
