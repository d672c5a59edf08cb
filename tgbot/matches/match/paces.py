"""Changing the pace. Nobody is put on a faster clock than the one that they sat down to without agreeing."""

from collections.abc import Iterator
from itertools import takewhile

from storage.states import OPEN, Ending, TimerKind
from tgbot.matches import journal
from tgbot.matches.match.flow import MatchFlow, change
from tgbot.matches.pace import DAY, HOUR, MINUTE, PACES, Pace
from tgbot.matches.refusal import Refusal
from tgbot.matches.surfaces import TABLE

# A live pace is for people who are there now, so neither a yes to it nor the right to go back to it keeps.
LIVE_CONSENT_LASTS, SLOW_CONSENT_LASTS = 10 * MINUTE, 3 * DAY
LONGEST_LIVE_STOP = HOUR


class PaceChanges(MatchFlow):
    @change
    def change_pace(self, by: int, name: str) -> None:
        """A slower pace holds at once. A faster one is a proposal until everyone has asked for it."""
        self._expect(*OPEN)
        if (pace := PACES.get(name)) is None:
            raise Refusal("unknown-button")
        if pace == self.pace:
            self._drop_proposal(by)
        elif not pace.is_faster_than(self.pace):
            self._set_pace(by, pace)
        elif restored := self._undoing_a_slowdown(by, pace):
            self._set_pace(by, restored, keep_time_left=False)
        else:
            self._agree_to(by, name)

    @change
    def keep_pace(self, by: int) -> None:
        self._expect(*OPEN)
        self._drop_proposal(by)

    @change
    def slow_down_after_an_outage(self, seconds: float) -> None:
        """Its people have gone, and may be asleep, so going on live is only a proposal."""
        self._adopt(PACES["unhurried"])
        for seat in self._seats:
            seat.agreed = False
        self._row.proposed_pace = "live"
        self._write(journal.PaceProposed(None, "live"))
        self._write(journal.SlowedAfterAnOutage(None, int(seconds)))
        self._tell_everyone()
        self._surfaces.repost(TABLE)

    def _undoing_a_slowdown(self, by: int, pace: Pace) -> Pace | None:
        """Or one person could hold up a match by slowing it, and then refusing to go back."""
        if not self.is_dealt:
            return None
        for entry in self._entries_back_to(journal.Dealt, journal.SlowedAfterAStop):
            fact = entry.fact
            if not isinstance(fact, journal.PaceChanged) or fact.user_id == by or not self._keeps(pace, entry):
                continue
            was = Pace(fact.old_turn, fact.old_answer)
            if not pace.is_faster_than(was):
                return pace
            if was.name is None and was.is_slow == pace.is_slow and was.is_faster_than(self.pace):
                return was  # it was typed, so no button names it
        return None

    def _entries_back_to(self, *kinds: type[journal.Fact]) -> Iterator[journal.Entry]:
        return takewhile(lambda entry: not isinstance(entry.fact, kinds), reversed(self._journal.entries))

    def _keeps(self, pace: Pace, entry: journal.Entry | None) -> bool:
        lasts = SLOW_CONSENT_LASTS if pace.is_slow else LIVE_CONSENT_LASTS
        return entry is not None and self._around.now - entry.written_at <= lasts

    def _agree_to(self, by: int, name: str) -> None:
        is_new = self._row.proposed_pace != name or not self._is_proposal_fresh()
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

    def _is_proposal_fresh(self) -> bool:
        return self._keeps(PACES[self._row.proposed_pace], self._journal.latest(journal.PaceProposed))

    def _settle_pace(self) -> None:
        self._settle_proposal()
        self._slow_down_after_a_long_stop()

    def _slow_down_after_a_long_stop(self) -> None:
        """The others may be asleep by now, so going on live is only a proposal."""
        restarts = [one.fact for one in self.new_entries() if isinstance(one.fact, journal.Resumed | journal.Reopened)]
        if self._row.slow or not restarts or (by := restarts[0].user_id) is None:
            return
        if any(seat.user_id != by for seat in self._seats.playing()) and self._was_stopped_for_long():
            self._adopt(PACES["unhurried"])
            self._agree_to(by, "live")
            self._write(journal.SlowedAfterAStop(None))
            self._tell_everyone(but=by)

    def _was_stopped_for_long(self) -> bool:
        """A match that was paused, and then cancelled, has stood still since the pause."""
        timer, before = self._row.timer, self._journal.entries[: -len(self.new_entries())]
        since = takewhile(lambda one: not isinstance(one.fact, journal.Resumed | journal.Reopened), reversed(before))
        stops = [one for one in since if isinstance(one.fact, journal.Paused | journal.Cancelled)]
        if any(one.fact == journal.Cancelled(None, Ending.EXPIRED) for one in stops):
            return True  # the lobby had been idle before it closed
        moments = [one.written_at for one in stops]
        if timer and timer.kind is TimerKind.PAUSED:
            moments.append(timer.counted_until)  # 1.0 kept no journal
        return any(self._around.now - moment > LONGEST_LIVE_STOP for moment in moments)

    def _settle_proposal(self) -> None:
        """Once the last who had not agreed to it is no longer playing."""
        playing = self._seats.playing()
        if not self._row.proposed_pace or not playing or not all(seat.agreed for seat in playing):
            return
        entry = self._journal.latest(journal.PaceProposed)
        if entry and entry.fact.user_id and self._is_proposal_fresh():
            self._set_pace(entry.fact.user_id, PACES[self._row.proposed_pace])
        else:
            self._row.proposed_pace = ""

    def _drop_proposal(self, by: int) -> None:
        if self._row.proposed_pace:
            self._write(journal.PaceDeclined(by, self._row.proposed_pace))
            self._row.proposed_pace = ""

    def _set_pace(self, by: int, pace: Pace, *, keep_time_left: bool = True) -> None:
        old = self.pace
        self._adopt(pace, keep_time_left=keep_time_left)
        self._write(journal.PaceChanged(by, pace.turn, pace.answer, old.turn, old.answer))
        if (asked := self._asked()) and asked.user_id and asked.user_id != by and pace.is_faster_than(old):
            self._surfaces.repost(asked.user_id, rings=True)

    def _adopt(self, pace: Pace, *, keep_time_left: bool = True) -> None:
        row = self._row
        self._timer.restart(keep_time_left=keep_time_left)
        row.turn_seconds, row.answer_seconds, row.slow, row.proposed_pace = pace.turn, pace.answer, pace.is_slow, ""
