"""The match's pace. Nobody is put on a faster clock than the one that they sat down to without agreeing."""

from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from storage.states import OPEN, Ending, Status, TimerKind
from tgbot.matches import journal
from tgbot.matches.match import events
from tgbot.matches.match.part import Part, change
from tgbot.matches.pace import DAY, HOUR, MINUTE, PACES, Pace
from tgbot.matches.refusal import Refusal, Why

# A live pace suits only people who are present, so agreeing to it, or the right to go back to it, soon lapses.
LIVE_CONSENT_LASTS, SLOW_CONSENT_LASTS = 10 * MINUTE, 3 * DAY
LONGEST_LIVE_STOP = HOUR


class Undoing(NamedTuple):
    slowdown: journal.Entry
    pace: Pace


class PaceAgreement(Part):
    """Writes the pace, the proposal of a faster one, and which seats have agreed to it."""

    @property
    def current(self) -> Pace:
        return Pace(self._row.turn_seconds, self._row.answer_seconds)

    @property
    def is_slow(self) -> bool:
        return self._row.slow

    @property
    def is_typed(self) -> bool:
        return self._row.is_clock_typed

    @change
    def note_typed(self) -> None:
        """A typed clock can equal a named pace, and must still be told from it."""
        self._row.is_clock_typed = True

    @change
    def propose(self, by: int, name: str) -> None:
        """A slower pace applies at once. A faster one is only a proposal until everyone has asked for it.

        Asking for the pace that is being proposed is a yes to it, and never undoes a slowdown.
        """
        self._match.expect(*OPEN)
        if (pace := PACES.get(name)) is None:
            raise Refusal(Why.UNKNOWN_BUTTON)
        if pace == self.current:
            self._drop_proposal(by)
        elif not pace.is_faster_than(self.current):
            self._set(by, pace)
        elif not (name == self._row.proposed_pace and self._is_proposal_fresh()) and (
            undoing := self._undoing(by, pace)
        ):
            self._undo(by, undoing)
        else:
            self._agree_to(by, name)

    @change
    def keep(self, by: int) -> None:
        self._match.expect(*OPEN)
        self._drop_proposal(by)

    @change
    def slow_down_after_an_outage(self, seconds: float) -> None:
        """The players have gone and may be asleep, so the match slows down, and the live pace is only proposed."""
        match = self._match
        self._adopt(PACES["unhurried"])
        for seat in match.seats:
            seat.agreed = False
        self._row.proposed_pace = "live"
        match.write(journal.PaceProposed(None, "live"))
        match.write(journal.SlowedAfterAnOutage(None, int(seconds)))
        match.events.append(events.SlowedDown(None))

    def settle(self) -> None:
        """Updates the pace for who is still playing, and for how long the match has stood still."""
        self._settle_proposal()
        self._slow_down_after_a_long_stop()
        self._slow_down_once_in_reach()

    def _undoing(self, by: int, pace: Pace) -> Undoing | None:
        """Anyone may undo another's slowdown, or one person could slow a match and then refuse to go back."""
        if not self._match.is_dealt:
            return None
        paces_since = []
        for entry in self._entries_back_to(journal.Dealt, journal.SlowedAfterAStop):
            if not isinstance(fact := entry.fact, journal.PaceChanged):
                continue
            paces_since.append(Pace(fact.turn, fact.answer))
            was = Pace(fact.old_turn, fact.old_answer)
            # No button can ask for a typed pace exactly, so a faster one of its kind stands for it.
            restored = was if pace.is_faster_than(was) and not was.name and was.is_slow == pace.is_slow else pace
            still_holds = all(map(restored.is_faster_than, paces_since))
            if still_holds and fact.user_id != by and self._is_recent(entry, pace) and not restored.is_faster_than(was):
                return Undoing(entry, restored)
        return None

    def _undo(self, by: int, undoing: Undoing) -> None:
        """The slowdown counts as a stop of the clock. Someone who has been asked since gets a whole allowance."""
        match, (slowdown, pace) = self._match, undoing
        fact = slowdown.fact
        assert isinstance(fact, journal.PaceChanged)
        self._set(by, pace)
        if fact.seconds_left is None or slowdown not in match.since_the_last_decision().entries:
            match.timer.restart(keep_time_left=False)
        else:
            is_the_old_pace = pace == Pace(fact.old_turn, fact.old_answer)
            match.timer.restore(fact.seconds_left, slowdown.written_at if is_the_old_pace else None)

    def _entries_back_to(self, *kinds: type[journal.Fact]) -> Iterator[journal.Entry]:
        return takewhile(lambda entry: not isinstance(entry.fact, kinds), reversed(self._match.journal.entries))

    def _is_recent(self, entry: journal.Entry | None, pace: Pace) -> bool:
        lasts = SLOW_CONSENT_LASTS if pace.is_slow else LIVE_CONSENT_LASTS
        return entry is not None and self._around.now - entry.written_at <= lasts

    def _agree_to(self, by: int, name: str) -> None:
        match = self._match
        is_new = self._row.proposed_pace != name or not self._is_proposal_fresh()
        for seat in match.seats:
            seat.agreed = seat.user_id == by or (seat.agreed and not is_new)
        if all(seat.agreed for seat in match.seats.playing()):
            self._set(by, PACES[name])
        elif is_new:
            # Only a person's first proposal between two moves notifies the others, or rival proposals would ring
            # without end.
            if all(fact.user_id != by for fact in match.journal.since(self._row.length).facts(journal.PaceProposed)):
                match.events.append(events.PaceProposed(by))
            self._row.proposed_pace = name
            match.write(journal.PaceProposed(by, name))

    def _is_proposal_fresh(self) -> bool:
        return self._is_recent(self._match.journal.latest(journal.PaceProposed), PACES[self._row.proposed_pace])

    def _slow_down_after_a_long_stop(self) -> None:
        """The other players may be asleep by now, so the match slows down, and the live pace is only proposed."""
        match = self._match
        restarts = [one.fact for one in match.new_entries() if isinstance(one.fact, journal.Resumed | journal.Reopened)]
        if self.is_slow or not restarts or (by := restarts[0].user_id) is None:
            return
        if any(seat.user_id != by for seat in match.seats.playing()) and self._was_stopped_for_long():
            self._adopt(PACES["unhurried"])
            self._agree_to(by, "live")
            match.write(journal.SlowedAfterAStop(None))
            match.events.append(events.SlowedDown(by))

    def _was_stopped_for_long(self) -> bool:
        """A match that was paused, and then cancelled, has stood still since the pause."""
        before = self._match.journal.entries[: -len(self._match.new_entries())]
        since = takewhile(lambda one: not isinstance(one.fact, journal.Resumed | journal.Reopened), reversed(before))
        stops = [one for one in since if isinstance(one.fact, journal.Paused | journal.Cancelled)]
        if any(one.fact == journal.Cancelled(None, Ending.EXPIRED) for one in stops):
            return True  # The lobby had already been idle for long when it closed.
        return any(self._around.now - self._asked_for_at(one) > LONGEST_LIVE_STOP for one in stops)

    def _asked_for_at(self, entry: journal.Entry) -> float:
        """A command that Telegram held in an outage is written at its end, but may have been typed at its start."""
        outages = self._around.outages_since(entry.written_at - 1)
        return min([entry.written_at, *(outage.began_at for outage in outages)])

    def _slow_down_once_in_reach(self) -> None:
        """After a change of bot, a live match has no clock until its player is reached. That counts as an outage."""
        timer = self._row.timer
        if self.is_slow or not timer or timer.kind is not TimerKind.NO_CLOCK or self._match.timeouts.is_out_of_reach:
            return
        if (
            self._match.status is Status.RUNNING
            and (seconds := self._around.now - timer.counted_until) > LONGEST_LIVE_STOP
        ):
            self.slow_down_after_an_outage(seconds)

    def _settle_proposal(self) -> None:
        """A proposal passes once the last person who had not agreed to it is no longer playing."""
        playing = self._match.seats.playing()
        if not self._row.proposed_pace or not playing or not all(seat.agreed for seat in playing):
            return
        entry = self._match.journal.latest(journal.PaceProposed)
        by = (entry and entry.fact.user_id) or playing[0].user_id  # The bot itself proposes after an outage.
        if by and self._is_proposal_fresh():
            self._set(by, PACES[self._row.proposed_pace])
        else:
            self._row.proposed_pace = ""

    def _drop_proposal(self, by: int) -> None:
        if self._row.proposed_pace:
            self._match.write(journal.PaceDeclined(by, self._row.proposed_pace))
            self._row.proposed_pace = ""

    def _set(self, by: int, pace: Pace) -> None:
        match, old = self._match, self.current
        allowance = match.timeouts.allowance() if match.waited() else None
        seconds_left = match.timer.time_left(allowance) if allowance else None
        self._adopt(pace)
        match.write(journal.PaceChanged(by, pace.turn, pace.answer, old.turn, old.answer, seconds_left))
        match.events.append(events.PaceChanged())
        if (asked := match.asked()) and asked.user_id and asked.user_id != by and pace.is_faster_than(old):
            match.events.append(events.Hurried(asked.user_id))

    def _adopt(self, pace: Pace) -> None:
        match, row = self._match, self._row
        match.timer.restart()
        match.timer.forget_reminder()  # Otherwise a reminder of the old pace could open a vote at once.
        match.votes.clear()
        row.turn_seconds, row.answer_seconds, row.slow, row.proposed_pace = pace.turn, pace.answer, pace.is_slow, ""
        row.is_clock_typed = False
