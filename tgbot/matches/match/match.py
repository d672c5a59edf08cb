"""The `Match`: its status, its journal, and what follows from any change to one of its parts."""

import secrets
from typing import Self

from engine.core import Game
from engine.position import Position
from engine.registry import GAMES
from storage.states import OPEN, Ending, PauseReason, Purpose, Status, ThreadKind, VenueKind
from storage.tables import ChatRow, MatchRow, PersonRow, SeatRow
from tgbot.matches import journal, purposes
from tgbot.matches.journal import Entry, Fact, Journal
from tgbot.matches.match import events
from tgbot.matches.match.absences import Absences
from tgbot.matches.match.askings import Askings
from tgbot.matches.match.lobby import Lobby
from tgbot.matches.match.moves import Moves
from tgbot.matches.match.pace_agreement import PaceAgreement
from tgbot.matches.match.part import Surroundings
from tgbot.matches.match.removals import Removals
from tgbot.matches.match.seats import Seats, is_playing
from tgbot.matches.match.snapshots import Snapshots, take_snapshots, venue_of
from tgbot.matches.match.timeouts import Timeouts
from tgbot.matches.match.timer import Timer
from tgbot.matches.match.votes import Votes
from tgbot.matches.pace import REOPENING_LASTS, Pace
from tgbot.matches.purposes import PurposeRules
from tgbot.matches.refusal import Refusal, Why
from tgbot.matches.results import standings
from tgbot.matches.results.standings import Standing
from tgbot.matches.slow.absences import excused_moves
from tgbot.matches.snapshot import MatchSnapshot
from tgbot.matches.venues import Address, Thread, Venue

_ID_LETTERS = "abcdefghijkmnpqrstuvwxyz23456789"


def new_match_row(
    game: Game, venue: VenueKind, chat: ChatRow, thread: Thread | None, host: PersonRow, pace: Pace, now: float
) -> MatchRow:
    return MatchRow(
        id="".join(secrets.choice(_ID_LETTERS) for _ in range(10)),
        game=game.id,
        venue=venue,
        chat=chat,
        chat_id=chat.id,
        thread_id=thread.id if thread else None,
        thread_kind=thread.kind if thread else ThreadKind.TOPIC,
        host_id=host.id,
        status=Status.LOBBY,
        turn_seconds=pace.turn,
        answer_seconds=pace.answer,
        slow=pace.is_slow,
        created_at=now,
    )


class Match:
    """A method of the match or of a part raises `Refusal` if the match is in no state for it.

    Who may call which is decided in `commands/permissions.py`.
    """

    def __init__(self, row: MatchRow, position: Position | None, past: Journal, around: Surroundings) -> None:
        self.id = row.id
        self.game: Game = GAMES[row.game]
        self.events: list[events.Event] = []
        self.is_changed = False
        self.must_be_shown = False
        self._row, self._around = row, around
        self._journal, self._entries_before = past, len(past.entries)
        self._snapshots: Snapshots | None = None

        self.seats = Seats(row, self.game)
        self.askings = Askings(row, around.now, around.find_arrival)
        self.timer = Timer(row, around.now, around.outages_since, self.askings)
        self.lobby = Lobby(self, row, around)
        self.moves = Moves(self, row, around, position)
        self.pace = PaceAgreement(self, row, around)
        self.absences = Absences(self, row, around)
        self.removals = Removals(self, row, around)
        self.votes = Votes(self, row, around)
        self.timeouts = Timeouts(self, row, around)
        self._last_question, self._was_voting = self._question(), self.votes.is_open

    @classmethod
    def open(cls, row: MatchRow, host: PersonRow, around: Surroundings) -> Self:
        match = cls(row, None, Journal(), around)
        match.lobby.seat_person(host)
        return match

    @property
    def status(self) -> Status:
        return self._row.status

    @property
    def paused(self) -> PauseReason:
        return self._row.paused

    @property
    def address(self) -> Address:
        return Address.of(self._row.chat_id, self._row.thread_id, self._row.thread_kind)

    @property
    def venue(self) -> Venue:
        return venue_of(self, self._row, self._around)

    @property
    def purpose(self) -> PurposeRules:
        return purposes.RULES[self._row.purpose]

    @property
    def modes(self) -> tuple[str, ...]:
        return tuple(self._row.modes.split())

    @property
    def journal(self) -> Journal:
        return self._journal

    @property
    def is_dealt(self) -> bool:
        return self.moves.position is not None

    @property
    def position(self) -> Position:
        if self.moves.position is None:
            raise Refusal(Why.NOT_STARTED)
        return self.moves.position

    @property
    def is_answering(self) -> bool:
        """Says whether the match waits for an answer inside a turn."""
        return self.position.view(None).answering

    def waited(self) -> SeatRow | None:
        seat = self.position.waiting if self.is_dealt and self.status is Status.RUNNING else None
        return None if seat is None else self.seats[seat]

    def asked(self) -> SeatRow | None:
        """Returns the seat being waited on, if a person is to decide for it."""
        seat = self.waited()
        if seat is None or not is_playing(seat) or self.paused or self.absences.is_turn_played_for_them:
            return None
        return seat

    def standings(self) -> tuple[Standing, ...]:
        people = [seat.number for seat in self.seats if seat.user_id]
        present = [seat.number for seat in self.seats.playing()]
        excused = {number: excused_moves(self._journal, self.seats[number].user_id) for number in people}
        return standings.rank(self.position, self._journal.agents(), people, present, excused)

    def new_entries(self) -> tuple[Entry, ...]:
        """Returns the journal's entries that were written in this transaction."""
        return self._journal.entries[self._entries_before :]

    def since_the_last_decision(self) -> Journal:
        return self._journal.since_the_last_decision(self.position.steps, self.game.free_moves)

    def reopening_starts_at(self) -> float:
        """Returns when the day for reopening begins. Among people it waits for whoever was on a trip."""
        trips = [seat.away_until or 0 for seat in self.seats] if self.venue.has_company else []
        return max([self._row.ended_at or 0, *trips])

    def snapshots(self) -> Snapshots:
        self._snapshots = self._snapshots or take_snapshots(self, self._row, self._around)
        return self._snapshots

    def snapshot(self, user_id: int | None = None) -> MatchSnapshot:
        """Returns all that this person may know. With no person, it returns what a bystander may know."""
        return self.snapshots().of(user_id)

    def expect(self, *statuses: Status) -> None:
        if self.status not in OPEN:
            raise Refusal(Why.MATCH_OVER)
        if self.status not in statuses:
            raise Refusal(Why.NOT_STARTED if self.status is Status.LOBBY else Why.ALREADY_STARTED)

    def pause(self, by: int) -> None:
        self.expect(Status.RUNNING)
        if self.paused:
            raise Refusal(Why.PAUSED)
        self.stop_for(PauseReason.ASKED, by)
        self.settle()

    def resume(self, by: int) -> None:
        self.expect(Status.RUNNING)
        if not self.paused:
            raise Refusal(Why.NOT_PAUSED)
        self._row.paused = PauseReason.NONE
        self.absences.take_seat_back(self.seats.of(by))
        self._note_resumed(by)
        self.settle()

    def cancel(self, by: int | None) -> None:
        self.expect(*OPEN)
        self._end(Ending.CANCELLED, by)
        self.settle()

    def expire(self) -> None:
        self._end(Ending.EXPIRED if self.status is Status.LOBBY else Ending.ABANDONED)
        self.settle()

    def reopen(self, by: int) -> None:
        row, seat = self._row, None if self._journal.has_removed(by) else self.seats.find(by)
        if row.status is not Status.CANCELLED:
            raise Refusal(Why.TOO_LATE)
        is_unreadable = row.length and not self.is_dealt
        if self._uptime_since(self.reopening_starts_at()) > REOPENING_LASTS or is_unreadable:
            raise Refusal(Why.MATCH_OVER)
        if not seat and not self.seats.stayed():
            raise Refusal(Why.MATCH_OVER)
        row.status, row.ending, row.ended_at = Status.RUNNING if self.is_dealt else Status.LOBBY, Ending.NONE, None
        cancelled = self._journal.latest(journal.Cancelled)
        self.write(journal.Reopened(by))
        if seat:
            row.paused = PauseReason.NONE
            self.absences.take_seat_back(seat)
        self.events.append(events.Reopened(by))
        self.settle()
        if (asked := self.asked()) and asked.user_id in (by, cancelled and cancelled.fact.user_id):
            self.timer.note_question_seen()  # They are evidently here, so opening their chat gains them no time.

    def set_aside(self) -> None:
        """Takes the match out of play, because its record no longer replays."""
        self._row.status = Status.SET_ASIDE
        self.events.append(events.Stopped(None))
        self.settle()

    def bring_back(self) -> None:
        """Puts a match whose record replays again back in play, paused."""
        self._row.status = Status.RUNNING
        self.stop_for(PauseReason.ASKED)
        self.settle()

    def go_back(self) -> None:
        """Notes that a restored backup has put the match back, and gives whoever is asked a whole turn."""
        self.events.append(events.WentBack())
        self.note(journal.WentBack(None))
        self.timeouts.ask_again()

    def leave_thread(self) -> None:
        """Moves the match to the chat itself, because its thread is gone."""
        self._row.thread_id = None
        self.events.append(events.LeftThread())
        self.settle()

    def leave_tournament(self) -> None:
        self._row.purpose = Purpose.ORDINARY
        self.note(journal.TournamentCancelled(None))

    def take_number(self, number: int) -> None:
        self._row.number = number
        self.settle()

    def note(self, fact: Fact, *, private: bool = False) -> None:
        """Writes in the journal something that happened outside the match and bears on it."""
        self.write(fact, private=private)
        if self.status is Status.FINISHED:  # Its messages are a record by now, so they are left alone.
            self.is_changed, self._snapshots = True, None
        else:
            self.settle()

    def settle(self) -> None:
        """Does all that follows from a change to the match, or to a name, setting or order that the match uses.

        Afterwards an open match has a host who has not left and a timer, and every automatic move has been made.
        """
        row = self._row
        if row.status in OPEN:
            self._keep_a_host()
            self.pace.settle()
        if row.status is Status.LOBBY:
            self.lobby.suit_modes_to_pace()
        if row.status is Status.RUNNING:
            self._play_on()
        if row.status is Status.CANCELLED and self.removals.must_be_played_out:
            self._play_out()
        if (question := self._question()) != self._last_question:
            self._last_question = question
            self.ask()
        self.timer.follow(self.timeouts.wait_needed(), self.position.decision if self.is_dealt else 0)
        self.timer.outlast_trips()
        self._announce_a_vote()
        self.seats.mark_open(row.status in OPEN)
        self.is_changed, self.must_be_shown, self._snapshots = True, True, None

    # The parts call the methods below in the middle of a change, so none of them settles the match.

    def write(self, fact: Fact, *, private: bool = False) -> None:
        entry = Entry(fact, self._row.length, self._around.now, fact.user_id if private else None)
        self._journal = self._journal.plus(entry)
        self._row.journal_length += 1

    def begin(self, position: Position) -> None:
        self.moves.position, self._row.status = position, Status.RUNNING
        self.timer.restart(keep_time_left=False)

    def stop_for(self, reason: PauseReason, by: int | None = None) -> None:
        self._row.paused = reason
        self.write(journal.Paused(by))
        self.events.append(events.Stopped(by))

    def resume_if_unattended(self, by: int | None) -> None:
        if self.paused is PauseReason.UNATTENDED:
            self._row.paused = PauseReason.NONE
            self._note_resumed(by)

    def ask(self) -> None:
        if (seat := self.asked()) and seat.user_id:
            self.events.append(events.Asked(seat.user_id, not self.timer.is_for(self.position.decision)))

    def _note_resumed(self, by: int | None) -> None:
        self.write(journal.Resumed(by))
        self.events.append(events.Resumed(by))

    def _announce_a_vote(self) -> None:
        was_voting, self._was_voting = self._was_voting, self.votes.is_open
        if self._was_voting and not was_voting and (late := self.asked()) and late.user_id:
            self.events.append(events.VoteOpened(late.user_id))

    def _play_on(self) -> None:
        self.absences.follow_trips()
        if not self.paused and not self.seats.playing():
            self.stop_for(PauseReason.UNATTENDED)
        self.moves.make_automatic_moves()
        if self.position.waiting is None:
            self._finish()

    def _play_out(self) -> None:
        """The chats are told only of the result, and not of the stop or of each move."""
        self.removals.play_out()
        self.events = [one for one in self.events if isinstance(one, events.Removed)]
        self._row.ending, self._row.paused = Ending.NONE, PauseReason.NONE
        self._finish()

    def _finish(self) -> None:
        self._row.status, self._row.ended_at = Status.FINISHED, self._around.now
        self.seats.note_places(self.standings(), self._around.now)
        self.events.append(events.Finished())

    def _end(self, ending: Ending, by: int | None = None) -> None:
        row = self._row
        row.status, row.ending, row.ended_at = Status.CANCELLED, ending, self._around.now
        self.write(journal.Cancelled(by, ending))
        self.events.append(events.Stopped(by))

    def _keep_a_host(self) -> None:
        stayed = self.seats.stayed()
        if not stayed:
            self._end(Ending.DESERTED)
        elif self._row.host_id not in stayed:
            self._row.host_id = stayed[0]
            self.write(journal.BecameHost(stayed[0]))

    def _question(self) -> tuple[int, int] | None:
        asked = self.asked()
        return (self.position.decision, asked.number) if asked else None

    def _uptime_since(self, moment: float) -> float:
        """Returns the time since `moment`, less the outages, in which nobody could have acted."""
        lost = sum(outage.ended_at - max(outage.began_at, moment) for outage in self._around.outages_since(moment))
        return self._around.now - moment - lost
