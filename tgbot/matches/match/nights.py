"""What a match does when the hours that it obeys are changed."""

from storage.states import TimerKind
from tgbot.matches.calendar import Calendar
from tgbot.matches.match.calendars import seat_calendar, venue_calendar
from tgbot.matches.match.flow import MatchFlow, change
from tgbot.matches.pace import HOUR

MOST_GAINED_BY_NEW_NIGHTS = 12 * HOUR  # by one seat, over a whole match


class NightChanges(MatchFlow):
    @change
    def follow_chat_settings(self, before: Calendar) -> None:
        if before != venue_calendar(self._row) and (waited := self._waited()):
            self._timer.change_calendar(seat_calendar(self._row, waited.number), is_their_wish=False, usual=before)

    @change
    def follow_own_night(self, user_id: int, *, digest_was_due: float | None) -> None:
        """Past a limit, the clock that is running keeps its hours, so that hopping between zones cannot stall."""
        timer, seat = self._row.timer, self._waited()
        if not timer or not seat or not self._row.slow:
            return
        self._timer.give_back_lost_time()
        now, old, new = (
            self._around.now,
            self._timer.own_calendar or venue_calendar(self._row),
            seat_calendar(self._row, seat.number),
        )
        if old != new:
            gain = float(new.night_hours * HOUR)  # at worst, for a clock that is not running
            if timer.kind is TimerKind.DEADLINE:
                gain = new.after(now, old.between(now, timer.due_at)) - timer.due_at
            if seat.night_gain + gain <= MOST_GAINED_BY_NEW_NIGHTS:
                seat.night_gain = max(0, seat.night_gain + gain)
                self._timer.change_calendar(new, is_their_wish=seat.user_id == user_id)
        was_left_to_the_digest = digest_was_due and seat.person and digest_was_due != seat.person.digest_at
        if seat.user_id == user_id and was_left_to_the_digest and self._asked() and not self._digest_comes_in_time():
            self._surfaces.repost(user_id, rings=True)
