"""What a match does when its timer falls due."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from random import Random, getrandbits

from engine.ai.par import reply_rng
from engine.core import Move, Seat, View
from engine.position import Step
from storage.states import Ending, PauseReason, Presence, Purpose, Status, TimerKind, VenueKind
from storage.tables import SeatRow
from tgbot.matches import estimate, journal
from tgbot.matches.coaching.script import next_cue
from tgbot.matches.commands import USUAL_LEVEL
from tgbot.matches.journal import Agent
from tgbot.matches.match.flow import MatchFlow, change
from tgbot.matches.match.seats import is_playing
from tgbot.matches.notices import Reminder
from tgbot.matches.surfaces import TABLE
from tgbot.matches.venues import Address

MISSED_TURNS_TO_LOSE_THE_SEAT = 2
VOTED_LEVEL = "hard"  # nobody may gain by voting a rival's move through


@dataclass(frozen=True, slots=True)
class ComputerTurn:
    """A decision for a computer player. It is thought over outside the transaction."""

    match_id: str
    game: str
    level: str
    seat: Seat
    is_timeout: bool
    view: View = field(repr=False)
    steps: Sequence[Step] = field(repr=False)
    rng: Random = field(repr=False)
    scripted: Move | None = field(repr=False)  # in a tutorial


class TimerChanges(MatchFlow):
    def wake(self) -> ComputerTurn | None:
        """Does what is due. A move is left to the caller, who brings it to `play_for_seat`."""
        if self.wake_at is None or self.wake_at > self._around.now:
            return None
        self.give_back_outages()
        timer, wait = self._row.timer, self._timer_needed()
        if not timer or not wait or (timer.kind, timer.seat) != (wait.kind, wait.seat):
            self.refresh()
        elif timer.due_at > self._around.now:
            if timer.remind_at and timer.remind_at <= self._around.now:
                self.remind()
            else:
                self._timer.sleep_on()
        elif timer.seat is None or timer.kind in (TimerKind.PAUSED, TimerKind.NO_CLOCK):
            self.expire()
        else:
            seat, position = self._seats[timer.seat], self.position
            level = seat.level or (VOTED_LEVEL if self._agent(seat) is Agent.VOTE else USUAL_LEVEL)
            is_timeout = timer.kind is TimerKind.DEADLINE
            view = position.view(seat.number)
            if self._agent(seat) is Agent.VOTE:  # it never gives up for someone who holds an answer
                view = replace(view, legal=tuple(m for m in view.legal if m != self.game.concession) or view.legal)
            return ComputerTurn(
                self.id,
                self.game.id,
                level,
                seat.number,
                is_timeout,
                view,
                position.steps,
                self._rng(),
                self._scripted(),
            )
        return None

    def play_for_seat(self, turn: ComputerTurn, move: Move) -> None:
        """Does nothing if the match has moved on, or been given time, while the computer thought."""
        timer, seat = self._row.timer, self._waited()
        if timer and seat and timer.due_at <= self._around.now and self._row.length == len(turn.steps):
            self._play_for(seat, move)

    def give_back_outages(self) -> None:
        if self._timer.give_back_lost_time():
            self.refresh()

    def is_due_a_reminder_by(self, moment: float) -> bool:
        timer = self._row.timer
        if not self._asked() or not timer or timer.delivered_at is None:
            return False
        return not timer.reminded and timer.remind_at is not None and timer.remind_at <= moment

    @change
    def remind(self) -> None:
        """The person being asked is reminded once. Of a pause, or of an end that is near, everyone is."""
        timer, asked = self._row.timer, self._asked()
        assert timer is not None
        if not asked or not asked.person or timer.reminded:
            self._tell_everyone()
            if self.status is Status.LOBBY:
                self._surfaces.repost(TABLE, rings=True)
        elif asked.person.reminders and (asked.person.reachable or self._row.venue is VenueKind.GROUP):
            is_at_the_venue = not asked.person.reachable or self._row.venue is VenueKind.SOLO
            address = self.address if is_at_the_venue else Address(asked.person.id)
            self.notices.append((address, Reminder(timer.decision, asked.number)))
        self._timer.note_reminder()

    @change
    def note_chat_opened(self, user_id: int) -> None:
        """They see their question only now."""
        if (asked := self._asked()) and asked.user_id == user_id and self._timer.note_question_seen():
            self._timer.restart()

    @change
    def ask_again(self) -> None:
        """After an outage so long that their tap may have been lost."""
        self._timer.restart()
        self._ask()

    @change
    def ask_anew(self) -> None:
        """Another bot has taken over, so nobody has the question yet."""
        if self._asked():
            self._timer.note_question_lost()
            self.ask_again()

    @change
    def set_clock_back(self, seconds: float) -> None:
        self._timer.set_back(seconds)

    @change
    def expire(self) -> None:
        self._end(Ending.EXPIRED if self.status is Status.LOBBY else Ending.ABANDONED)

    @change
    def _play_for(self, seat: SeatRow, move: Move) -> None:
        by, view = self._agent(seat), self.position.view(None)
        if self._asked() and seat.user_id:
            if seat.person and self._row.venue is not VenueKind.SOLO:
                estimate.note_wait(
                    seat.person, self.pace, self._timer.time_taken() * estimate.UNFINISHED_WAIT_COUNTS_AS
                )
            if by is Agent.CLOCK and view.answering:
                move = self.game.concession or move
            elif by is Agent.CLOCK and not self._miss_turn(seat):
                return
            if not view.answering:
                self._row.stand_in_turn = view.turn
            self._surfaces.open_menu(seat.user_id, "")
            self._surfaces.repost(seat.user_id, rings=self._row.slow)
        self._append(seat, move, by)

    def _rng(self) -> Random:
        """In the deal of the day, equal moves get equal replies."""
        position = self.position
        return reply_rng(position.setup.seed, position.steps) if self._row.day else Random(getrandbits(64))

    def _scripted(self) -> Move | None:
        cue = next_cue(self.game.id, self.position.steps) if self._row.purpose is Purpose.TUTORIAL else None
        return cue.move if cue else None

    def _agent(self, seat: SeatRow) -> Agent:
        timer = self._row.timer
        if not is_playing(seat) or timer is None:
            return Agent.STAND_IN
        if timer.kind is TimerKind.COMPUTER:  # the rest of a turn that the clock or a vote began
            return Agent.CLOCK if self._allowance() else Agent.VOTE
        return Agent.VOTE if timer.kind is TimerKind.VOTE else Agent.CLOCK

    def _miss_turn(self, seat: SeatRow) -> bool:
        """Whether a computer is to play the turn. With nobody left to watch, the match pauses instead."""
        seat.missed_turns += 1
        if seat.missed_turns < MISSED_TURNS_TO_LOSE_THE_SEAT:
            return True
        if len(self._seats.playing()) == 1:
            self._pause(PauseReason.UNATTENDED)
            return False
        seat.presence, seat.plan = Presence.IDLE, ""
        self._write(journal.LostSeat(seat.user_id))
        return True
