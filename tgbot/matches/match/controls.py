"""What people can do to a match besides playing it."""

from storage.states import OPEN, Ending, PauseReason, Presence, Status
from tgbot.matches import journal
from tgbot.matches.match.flow import change
from tgbot.matches.match.play import PlayChanges
from tgbot.matches.pace import DAY
from tgbot.matches.refusal import Refusal

REOPENING_LASTS = DAY


class ControlChanges(PlayChanges):
    @change
    def pause(self, by: int) -> None:
        self._expect(Status.RUNNING)
        if self._row.paused:
            raise Refusal("paused")
        self._pause(PauseReason.ASKED, by)

    @change
    def resume(self, by: int) -> None:
        self._expect(Status.RUNNING)
        if not self._row.paused:
            raise Refusal("not-paused")
        self._row.paused = PauseReason.NONE
        self._take_seat_back(self._seats.of(by))
        self._write(journal.Resumed(by))

    @change
    def give_time(self, by: int, deadline_seen: int) -> None:
        self._expect(Status.RUNNING)
        asked, allowance = self._asked(), self._allowance()
        if not asked or not asked.user_id or not allowance:
            raise Refusal("too-late")
        self._timer.extend(allowance, deadline_seen)
        self._write(journal.TimeGiven(by, asked.user_id, allowance))

    @change
    def vote(self, by: int, decision: int) -> int:
        """With no clock, most of the other people can have a computer decide. Returns the votes still missing."""
        self._expect(Status.RUNNING)
        seat, timer = self._seats.of(by), self._row.timer
        if not self._asked() or not timer or decision != self.position.decision or self._allowance():
            raise Refusal("too-late")
        if not timer.reminded:
            raise Refusal("vote-not-open")
        if seat.number not in self._voters():
            raise Refusal("cannot-vote")
        seat.voted = True
        return max(0, self._votes_missing())

    @change
    def leave(self, user_id: int, presence: Presence = Presence.LEFT) -> None:
        """After the deal, a computer takes the seat. It is heeded in a cancelled match too, which may be reopened."""
        seat = self._seats.of(user_id)
        if seat.presence is presence:
            raise Refusal("already-left")
        if seat.presence is not Presence.LEFT:
            self._write(journal.Left(user_id))
        if self.is_dealt:
            seat.presence, seat.plan, seat.voted = presence, "", False
            self._surfaces.open_menu(user_id, "")
        else:
            self._seats.remove(seat)

    @change
    def come_back(self, user_id: int, *, is_watching: bool) -> None:
        self._expect(Status.RUNNING)
        seat = self._seats.of(user_id)
        if seat.presence is Presence.HERE:
            raise Refusal("already-seated")
        self._attentive = user_id if is_watching else None
        self._take_seat_back(seat)

    @change
    def cancel(self, by: int | None) -> None:
        self._expect(*OPEN)
        self._end(Ending.CANCELLED, by)

    @change
    def reopen(self, by: int) -> None:
        row = self._row
        if row.status is not Status.CANCELLED:
            raise Refusal("too-late")
        is_lost = row.length and not self.is_dealt
        if self._time_up_since(row.ended_at or 0) > REOPENING_LASTS or is_lost:
            raise Refusal("match-over")
        seat = self._seats.find(by)
        if not seat and not self._seats.stayed():
            raise Refusal("match-over")
        row.status, row.ending, row.ended_at = Status.RUNNING if self.is_dealt else Status.LOBBY, Ending.NONE, None
        self._write(journal.Reopened(by))
        if seat:
            row.paused = PauseReason.NONE
            self._take_seat_back(seat)
        self._tell_everyone(but=by)

    def _time_up_since(self, moment: float) -> float:
        """Without the outages, in which nobody could have acted."""
        lost = sum(outage.ended_at - max(outage.began_at, moment) for outage in self._around.outages_since(moment))
        return self._around.now - moment - lost
