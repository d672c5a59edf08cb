"""What a match waits for, for how long, and what it does when its timer falls due."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from random import Random, getrandbits

from engine.ai.par import reply_rng
from engine.core import Move, Seat, View
from engine.steps import Step
from storage.states import PauseReason, Status, TimerKind
from storage.tables import SeatRow
from tgbot.matches import journal
from tgbot.matches.coaching.script import next_cue
from tgbot.matches.commands import USUAL_LEVEL
from tgbot.matches.journal import Agent
from tgbot.matches.match import events
from tgbot.matches.match.calendars import venue_calendar
from tgbot.matches.match.part import Part, change
from tgbot.matches.match.seats import is_playing
from tgbot.matches.match.timer import Wait
from tgbot.matches.opening import estimate
from tgbot.matches.pace import DAY, FIRST_DECISION, HOUR, PACES
from tgbot.matches.refusal import Refusal, Why
from tgbot.matches.slow.calendar import Calendar

LIVE_LOBBY_LASTS, SLOW_LOBBY_LASTS = HOUR, 3 * DAY
UNATTENDED_LIVE_MATCH_LASTS, UNTOUCHED_MATCH_LASTS = DAY, 30 * DAY
VOTED_LEVEL = "hard"  # A vote uses the best computer, so that nobody gains by voting to have a rival's move made.


@dataclass(frozen=True, slots=True)
class ComputerTurn:
    """A decision for a computer player, which thinks about it outside the transaction."""

    match_id: str
    game: str
    level: str
    seat: Seat
    is_timeout: bool
    view: View = field(repr=False)
    steps: Sequence[Step] = field(repr=False)
    rng: Random = field(repr=False)
    scripted: Move | None = field(repr=False)  # In a tutorial, this is the move that the script calls for.


class Timeouts(Part):
    """This part tells the timer what to wait for, and acts when the time has come. It writes no column itself."""

    @property
    def is_out_of_reach(self) -> bool:
        """Says whether, after a change of bot, neither a private chat nor a group can reach the person being asked."""
        seat = self._match.waited()
        if not (seat and seat.person and seat.person.stranded):
            return False
        return not self._match.venue.has_table or self._row.chat.refused

    @property
    def is_waiting_for_a_learner(self) -> bool:
        """Says whether this is a newcomer's first decision at the live pace, or the rest of that turn of open moves.

        Any earlier move of the seat counts, whoever made it, so that the clock depends only on what everyone has seen.
        """
        match, seat = self._match, self._match.waited()
        if not seat or not seat.is_new or match.pace.current != PACES["live"] or match.pace.is_typed:
            return False
        turn = match.position.view(None).turn if match.position.game.public_moves else None
        return not any(step.seat == seat.number and step.turn != turn for step in match.position.steps)

    def allowance(self) -> int | None:
        """Returns the seconds allowed for the pending decision, or None if it has no clock."""
        pace = self._match.pace.current
        if self.is_out_of_reach:
            return None
        if self.is_waiting_for_a_learner:
            return FIRST_DECISION
        return pace.answer if self._match.is_answering else pace.turn

    def wait_needed(self) -> Wait | None:
        match, waited = self._match, self._match.waited()
        if match.status is Status.LOBBY:
            return Wait(TimerKind.LOBBY, SLOW_LOBBY_LASTS if match.pace.is_slow else LIVE_LOBBY_LASTS)
        if waited is None:
            return None
        if match.paused:
            walked_away = match.paused is PauseReason.UNATTENDED and not match.pace.is_slow
            lasts = UNATTENDED_LIVE_MATCH_LASTS if walked_away else UNTOUCHED_MATCH_LASTS
            return Wait(TimerKind.PAUSED, lasts, waited.number)
        if match.asked() is None:
            return Wait(TimerKind.COMPUTER, self._around.config.computer_pause, waited.number)
        if allowance := self.allowance():
            return Wait(TimerKind.DEADLINE, allowance, waited.number)
        if match.votes.voters() and not match.votes.missing():
            return Wait(TimerKind.VOTE, 0, waited.number)
        return Wait(TimerKind.NO_CLOCK, UNTOUCHED_MATCH_LASTS, waited.number, self._allowance_taken_away())

    def is_due_a_reminder_by(self, moment: float) -> bool:
        timer, due_at = self._row.timer, self._match.timer.reminder_due_at
        is_delivered = self._match.asked() is not None and timer is not None and timer.delivered_at is not None
        return is_delivered and due_at is not None and due_at <= moment

    def wake(self) -> ComputerTurn | None:
        """Does what is due. If that is a computer's move, the caller works it out and passes it to `play_for_seat`."""
        match, now = self._match, self._around.now
        if match.timer.wake_at is None or match.timer.wake_at > now:
            return None
        self.give_back_outages()
        timer, wait = self._row.timer, self.wait_needed()
        if not timer or not wait or (timer.kind, timer.seat) != (wait.kind, wait.seat):
            match.settle()
        elif timer.due_at > now:
            if timer.remind_at and timer.remind_at <= now:
                self.remind()
            else:
                match.timer.reschedule()
        elif timer.seat is None or timer.kind in (TimerKind.PAUSED, TimerKind.NO_CLOCK):
            match.expire()
        else:
            return self._turn_for(match.seats[timer.seat], is_timeout=timer.kind is TimerKind.DEADLINE)
        return None

    def play_for_seat(self, turn: ComputerTurn, move: Move) -> None:
        """Does nothing if the match has moved on, or been given time, while the computer thought."""
        timer, seat = self._row.timer, self._match.waited()
        if timer and seat and timer.due_at <= self._around.now and self._row.length == len(turn.steps):
            self._play_for(seat, move)

    def give_back_outages(self) -> None:
        if self._match.timer.give_back_lost_time():
            self._match.settle()

    @change
    def give_time(self, by: int, deadline_seen: int) -> None:
        match = self._match
        match.expect(Status.RUNNING)
        asked, allowance = match.asked(), self.allowance()
        if not asked or not asked.user_id or not allowance:
            raise Refusal(Why.TOO_LATE)
        match.timer.extend(allowance, deadline_seen)
        match.write(journal.TimeGiven(by, asked.user_id, allowance))

    @change
    def give_back(self, seconds: float) -> None:
        self._match.timer.give_back(seconds)

    @change
    def remind(self) -> None:
        """The person being asked is reminded once. Everyone is reminded of a pause, or of an end that is near."""
        match, asked = self._match, self._match.asked()
        if asked and asked.user_id and not match.timer.has_reminded:
            match.events.append(events.Reminded(asked.user_id, asked.number, match.position.decision))
        else:
            match.events.append(events.StillStopped())
        match.timer.note_reminder()

    @change
    def note_reached(self, user_id: int) -> None:
        """A person who could not be reached sees their question only now, so their clock starts again."""
        timer = self._match.timer
        if (asked := self._match.asked()) and asked.user_id == user_id and timer.note_question_seen():
            timer.restart()

    @change
    def ask_again(self, *, was_question_lost: bool = False) -> None:
        """Restarts the wait, after an outage that may have lost a tap, or a change of bot that lost the question."""
        if self._match.asked():
            if was_question_lost:
                self._match.timer.note_question_lost()
            self._match.timer.restart()
            self._match.ask()

    @change
    def set_clock_back(self, seconds: float) -> None:
        self._match.timer.set_back(seconds)

    @change
    def follow_venue_hours(self, before: Calendar, by: int | None = None) -> None:
        """`by` is the admin who changed them. An anonymous one could be the person being waited on."""
        if before != venue_calendar(self._row) and (waited := self._match.waited()):
            self._match.timer.follow_new_hours(waited, self._match.seats.find(by) if by else waited, usual=before)

    @change
    def follow_own_hours(self, user_id: int) -> None:
        if (waited := self._match.waited()) and waited.user_id == user_id:
            self._match.timer.follow_new_hours(waited, by=waited)

    def _allowance_taken_away(self) -> float:
        """Returns what a decision had under the previous pace, since one player may have removed that clock alone."""
        entry = self._match.journal.latest(journal.PaceChanged)
        if entry is None or not isinstance(fact := entry.fact, journal.PaceChanged):
            return 0
        return (fact.old_answer if self._match.is_answering else fact.old_turn) or 0

    def _turn_for(self, seat: SeatRow, *, is_timeout: bool) -> ComputerTurn:
        match, position, is_voted = self._match, self._match.position, self._agent(seat) is Agent.VOTE
        view, level = position.view(seat.number), seat.level or (VOTED_LEVEL if is_voted else USUAL_LEVEL)
        if is_voted:  # A vote never concedes for someone who has another answer.
            view = replace(view, legal=tuple(m for m in view.legal if m != match.game.concession) or view.legal)
        is_repeatable = match.purpose.has_repeatable_replies
        rng = reply_rng(position.setup.seed, position.steps) if is_repeatable else Random(getrandbits(64))
        cue = next_cue(match.game.id, position.steps) if match.purpose.follows_a_script else None
        scripted, steps = cue.move if cue else None, position.steps
        return ComputerTurn(match.id, match.game.id, level, seat.number, is_timeout, view, steps, rng, scripted)

    @change
    def _play_for(self, seat: SeatRow, move: Move) -> None:
        match, by = self._match, self._agent(seat)
        if match.asked() and seat.person:
            if match.venue.has_company and not self.is_waiting_for_a_learner:
                waited = match.timer.time_taken() * estimate.UNFINISHED_WAIT_COUNTS_AS
                estimate.note_wait(seat.person, match.pace.current, waited)
            if by is Agent.CLOCK and match.is_answering:
                move = match.game.concession or move
            elif by is Agent.CLOCK:
                match.absences.miss_turn(seat)
                if match.paused:
                    return
            if not match.is_answering:
                match.absences.play_out_this_turn()
            match.events.append(events.DecidedFor(seat.person.id))
        match.moves.append(seat, move, by)

    def _agent(self, seat: SeatRow) -> Agent:
        timer = self._row.timer
        if not is_playing(seat) or timer is None or self._match.absences.is_back_too_often:
            return Agent.STAND_IN
        if timer.kind is TimerKind.COMPUTER:  # This is the rest of a turn that the clock or a vote began.
            return Agent.CLOCK if self.allowance() else Agent.VOTE
        return Agent.VOTE if timer.kind is TimerKind.VOTE else Agent.CLOCK
