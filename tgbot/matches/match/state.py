"""What a match knows of itself."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from engine.core import Game, Move, Seat
from engine.position import Position
from engine.registry import GAMES
from storage.states import OPEN, Purpose, Status, VenueKind
from storage.tables import MatchRow, PersonRow, SeatRow
from tgbot.matches import standings
from tgbot.matches.absences import excused_moves
from tgbot.matches.config import MatchConfig
from tgbot.matches.journal import CameBack, Entry, Fact, Journal, Kicked
from tgbot.matches.match.running_timer import OutagesSince
from tgbot.matches.match.seats import Seats, is_playing
from tgbot.matches.match.timer import MatchTimer
from tgbot.matches.pace import Pace
from tgbot.matches.progress import Progress
from tgbot.matches.refusal import Refusal
from tgbot.matches.snapshot import MatchSnapshot
from tgbot.matches.standings import Standing
from tgbot.matches.surfaces import SurfaceRequests
from tgbot.matches.venues import Address


@dataclass(frozen=True, slots=True)
class Surroundings:
    """All that a match needs from outside itself."""

    now: float
    config: MatchConfig
    outages_since: OutagesSince = lambda moment: ()
    find_person: Callable[[int], PersonRow | None] = lambda user_id: None
    find_progress: Callable[[MatchRow], Progress | None] = lambda row: None


class MatchState:
    def __init__(self, row: MatchRow, position: Position | None, journal: Journal, around: Surroundings) -> None:
        self.id = row.id
        self.game: Game = GAMES[row.game]
        self._row, self._position, self._journal, self._around = row, position, journal, around
        self._seats = Seats(row, self.game.seats[-1])
        self._timer = MatchTimer(row, around.now, around.outages_since)
        self._surfaces = SurfaceRequests(row)
        self._snapshot: MatchSnapshot | None = None
        self._entries_before = len(journal.entries)

    @property
    def status(self) -> Status:
        return self._row.status

    @property
    def address(self) -> Address:
        return Address.of(self._row.chat_id, self._row.thread_id, self._row.thread_kind)

    @property
    def pace(self) -> Pace:
        return Pace(self._row.turn_seconds, self._row.answer_seconds)

    @property
    def modes(self) -> tuple[str, ...]:
        return tuple(self._row.modes.split())

    @property
    def journal(self) -> Journal:
        return self._journal

    @property
    def is_dealt(self) -> bool:
        return self._position is not None

    @property
    def position(self) -> Position:
        if self._position is None:
            raise Refusal("not-started")
        return self._position

    @property
    def wake_at(self) -> float | None:
        return self._row.timer.wake_at if self._row.timer else None

    def has_kicked(self, user_id: int) -> bool:
        return any(fact.user_id == user_id for fact in self._journal.facts(Kicked))

    def standings(self) -> tuple[Standing, ...]:
        people = [seat.number for seat in self._seats if seat.user_id]
        present = [seat.number for seat in self._seats.playing()]
        excused = {number: excused_moves(self._journal, self._seats[number].user_id) for number in people}
        return standings.rank(self.position, self._journal.agents(), people, present, excused)

    def new_entries(self) -> tuple[Entry, ...]:
        """Those written in this transaction."""
        return self._journal.entries[self._entries_before :]

    def came_back(self, user_id: int) -> bool:
        return any(entry.fact == CameBack(user_id) for entry in self.new_entries())

    def scores_after(self, moves: int) -> tuple[int, ...]:
        position = Position.start(self.position.setup)
        for step in self.position.steps[:moves]:
            position = position.play(step.seat, step.move)
        return position.view(None).scores

    def _write(self, fact: Fact, *, private: bool = False) -> None:
        entry = Entry(fact, self._row.length, self._around.now, fact.user_id if private else None)
        self._journal = self._journal.plus(entry)
        self._row.journal_length += 1

    def _expect(self, *statuses: Status) -> None:
        if self.status not in OPEN:
            raise Refusal("match-over")
        if self.status not in statuses:
            raise Refusal("not-started" if self.status is Status.LOBBY else "already-started")

    def _waited(self) -> SeatRow | None:
        seat = self._position.waiting if self._position and self.status is Status.RUNNING else None
        return None if seat is None else self._seats[seat]

    def _asked(self) -> SeatRow | None:
        """The seat being waited on, if a person is to decide for it."""
        seat = self._waited()
        if seat is None or not is_playing(seat) or self._row.paused:
            return None
        view = self.position.view(None)
        return None if view.turn == self._row.stand_in_turn and not view.answering else seat

    def _orders_of(self, seat: SeatRow) -> Mapping[str, str]:
        """A tutorial follows no orders, since they would skip a lesson."""
        return seat.person.orders if seat.person and self._row.purpose is not Purpose.TUTORIAL else {}

    def _next_answers(self, seat: SeatRow) -> tuple[Move, ...]:
        """Deciding ahead saves a wait only while another person is making up their mind."""
        if not self._asked() or not is_playing(seat) or not self.position.view(None).answering:
            return ()
        return tuple(self.game.next_answers(self.position.view(seat.number), self._orders_of(seat)))

    def _allowance(self) -> int | None:
        """The seconds that the pace gives the decision being waited on."""
        if self._is_out_of_reach(self._waited()):
            return None
        return self._row.answer_seconds if self.position.view(None).answering else self._row.turn_seconds

    def _is_out_of_reach(self, seat: SeatRow | None) -> bool:
        """The operator has changed the bot, and neither a private chat nor a group lets it call this person."""
        has_a_group = self._row.venue is VenueKind.GROUP and not self._row.chat.refused
        return bool(seat and seat.person and seat.person.stranded) and not has_a_group

    def _voters(self) -> tuple[Seat, ...]:
        """With no clock, and after the reminder: the other people, but for whoever stands to gain by the answer."""
        timer, asked = self._row.timer, self._asked()
        if not asked or asked.away_until or not timer or not timer.reminded or self._allowance() is not None:
            return ()
        rival = self.position.steps[-1].seat if self.position.view(None).answering else None
        at_home = (seat.number for seat in self._seats.playing() if not seat.away_until)
        return tuple(number for number in at_home if number not in (asked.number, rival))
