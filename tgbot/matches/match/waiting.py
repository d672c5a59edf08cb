"""What a match waits for: how a person is asked, and which timer runs meanwhile."""

from storage.states import PauseReason, Status, TimerKind, VenueKind
from tgbot.matches.match.calendars import seat_calendar
from tgbot.matches.match.running_timer import ASKING
from tgbot.matches.match.timer import Wait, until_the_reminder
from tgbot.matches.match.transitions import Transitions
from tgbot.matches.pace import DAY, HOUR
from tgbot.matches.surfaces import TABLE

WATCHING_THE_GROUP_LASTS = HOUR // 6  # after a tap there
LIVE_LOBBY_LASTS, SLOW_LOBBY_LASTS = HOUR, 3 * DAY
UNATTENDED_LIVE_MATCH_LASTS, UNTOUCHED_MATCH_LASTS = DAY, 30 * DAY


class Waiting(Transitions):
    def _decision_asked(self) -> tuple[int, int] | None:
        asked = self._asked()
        return (self.position.decision, asked.number) if asked else None

    def _ask(self) -> None:
        """An edit makes no sound, so a question is a new message. Alone, the person is watching already."""
        asked = self._asked()
        if asked is None or asked.person is None:
            return
        self._surfaces.open_menu(asked.person.id, "")
        if asked.person.id != self._attentive and self._row.venue is not VenueKind.SOLO:
            since = self._around.now - (self._surfaces.of(asked.person.id).in_group_at or 0)
            is_in_the_group = not self._row.slow and since < WATCHING_THE_GROUP_LASTS and not asked.missed_turns
            self._surfaces.repost(asked.person.id, rings=not is_in_the_group and not self._digest_comes_in_time())
            if not is_in_the_group and not asked.person.reachable and self._row.venue is VenueKind.GROUP:
                self._surfaces.repost(TABLE, rings=True)

    def _digest_comes_in_time(self) -> bool:
        """Whether the person asked will hear of it in their daily message, by the time a reminder would be due."""
        asked, timer, now = self._asked(), self._row.timer, self._around.now
        if not asked or not asked.person or not asked.person.digest_at or not self._row.slow:
            return False
        calendar, digest_at = seat_calendar(self._row, asked.number), asked.person.digest_at
        latest: float | None = calendar.after(now, until_the_reminder(self._allowance()))
        if timer and timer.seat is not None and timer.decision == self.position.decision:  # its clock has run already
            latest = timer.remind_at if timer.kind in ASKING and not timer.reminded else None
        return latest is not None and now < digest_at <= latest and not calendar.is_quiet(digest_at)

    def _timer_needed(self) -> Wait | None:
        row, waited = self._row, self._waited()
        if row.status is Status.LOBBY:
            return Wait(TimerKind.LOBBY, SLOW_LOBBY_LASTS if row.slow else LIVE_LOBBY_LASTS)
        if waited is None:
            return None
        if row.paused:
            walked_away = row.paused is PauseReason.UNATTENDED and not row.slow
            lasts = UNATTENDED_LIVE_MATCH_LASTS if walked_away else UNTOUCHED_MATCH_LASTS
            return Wait(TimerKind.PAUSED, lasts, waited.number)
        if self._asked() is None:
            return Wait(TimerKind.COMPUTER, self._around.config.computer_pause, waited.number)
        if allowance := self._allowance():
            return Wait(TimerKind.DEADLINE, allowance, waited.number)
        if self._voters() and self._votes_missing() <= 0:
            return Wait(TimerKind.VOTE, 0, waited.number)
        return Wait(TimerKind.NO_CLOCK, UNTOUCHED_MATCH_LASTS, waited.number)

    def _votes_missing(self) -> int:
        voters = self._voters()
        return len(voters) // 2 + 1 - sum(self._seats[voter].voted for voter in voters)
