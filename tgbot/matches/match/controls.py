"""What people can do to a match besides playing it."""

from storage.states import OPEN, Ending, PauseReason, Presence, Status
from tgbot.matches import journal
from tgbot.matches.match.flow import change
from tgbot.matches.match.play import PlayChanges
from tgbot.matches.pace import DAY, MINUTE, PACES, Pace
from tgbot.matches.refusal import Refusal

REOPENING_LASTS = DAY
SLOWDOWN_CAN_BE_UNDONE_FOR = 10 * MINUTE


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
    def change_pace(self, by: int, name: str) -> None:
        """A slower pace holds at once. A faster one is a proposal until everyone has asked for it."""
        self._expect(*OPEN)
        if (pace := PACES.get(name)) is None:
            raise Refusal("unknown-button")
        if pace == self.pace:
            self._drop_proposal(by)
        elif self._undoes_a_slowdown(pace):
            self._set_pace(by, pace, keep_time_left=False)
        elif not pace.is_faster_than(self.pace):
            self._set_pace(by, pace)
        else:
            self._agree_to(by, name)

    @change
    def keep_pace(self, by: int) -> None:
        self._expect(*OPEN)
        self._drop_proposal(by)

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

    def _undoes_a_slowdown(self, pace: Pace) -> bool:
        """Or one person could hold up a live match by making it slow, and then refusing to go back."""
        entry = self._journal.latest(journal.PaceChanged)
        if not entry or not isinstance(entry.fact, journal.PaceChanged):
            return False
        is_recent = self._around.now - entry.written_at <= SLOWDOWN_CAN_BE_UNDONE_FOR
        was = Pace(entry.fact.old_turn, entry.fact.old_answer)
        return self.is_dealt and is_recent and pace == was and was.is_faster_than(self.pace)

    def _agree_to(self, by: int, name: str) -> None:
        is_new = self._row.proposed_pace != name
        for seat in self._seats:
            seat.agreed = seat.user_id == by or (seat.agreed and not is_new)
        if all(seat.agreed for seat in self._seats.playing()):
            self._set_pace(by, PACES[name])
        elif is_new:
            is_first = not any(
                fact.user_id == by for fact in self._journal.since(self._row.length).facts(journal.PaceProposed)
            )
            self._row.proposed_pace = name
            self._write(journal.PaceProposed(by, name))
            if is_first:  # or proposing by turns would ring everyone's phone without end
                self._tell_everyone(but=by)

    def _drop_proposal(self, by: int) -> None:
        if self._row.proposed_pace:
            self._write(journal.PaceDeclined(by, self._row.proposed_pace))
            self._row.proposed_pace = ""

    def _set_pace(self, by: int, pace: Pace, *, keep_time_left: bool = True) -> None:
        row, old = self._row, self.pace
        self._timer.restart(keep_time_left=keep_time_left)
        row.turn_seconds, row.answer_seconds, row.slow, row.proposed_pace = pace.turn, pace.answer, pace.is_slow, ""
        self._write(journal.PaceChanged(by, pace.turn, pace.answer, old.turn, old.answer))
        if (asked := self._asked()) and asked.user_id and asked.user_id != by and pace.is_faster_than(old):
            self._surfaces.repost(asked.user_id, rings=True)
