"""What a match knows of itself."""

from collections.abc import Callable
from dataclasses import dataclass

from engine.core import Game, Seat
from engine.position import Position
from engine.registry import GAMES
from locales import DEFAULT_LANGUAGE
from storage.states import OPEN, Purpose, Status, TimerKind, VenueKind
from storage.tables import MatchRow, PersonRow, SeatRow
from tgbot.matches import standings
from tgbot.matches.absences import excused_moves
from tgbot.matches.config import MatchConfig
from tgbot.matches.journal import Called, CameBack, Declined, Entry, Fact, Journal, Kicked, LeftGroup, Rivalry, Tally
from tgbot.matches.match import habits
from tgbot.matches.match.calendars import person_calendar, venue_calendar
from tgbot.matches.match.seats import Seats, is_playing
from tgbot.matches.match.timer import MatchTimer, OutagesSince
from tgbot.matches.pace import Pace
from tgbot.matches.progress import Progress
from tgbot.matches.refusal import Refusal
from tgbot.matches.seals import seal_of
from tgbot.matches.snapshot import Cards, MatchSnapshot, Person, Player, Question
from tgbot.matches.standings import Standing
from tgbot.matches.surfaces import SurfaceRequests
from tgbot.matches.venues import Address, Venue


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

    def snapshot(self) -> MatchSnapshot:
        self._snapshot = self._snapshot or self._take_snapshot()
        return self._snapshot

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

    def _allowance(self) -> int | None:
        """The seconds that the pace gives the decision being waited on."""
        return self._row.answer_seconds if self.position.view(None).answering else self._row.turn_seconds

    def _voters(self) -> tuple[Seat, ...]:
        """With no clock, and after the reminder: the other people, but for whoever stands to gain by the answer."""
        timer, asked = self._row.timer, self._asked()
        if not asked or asked.away_until or not timer or not timer.reminded or self._allowance() is not None:
            return ()
        rival = self.position.steps[-1].seat if self.position.view(None).answering else None
        at_home = (seat.number for seat in self._seats.playing() if not seat.away_until)
        return tuple(number for number in at_home if number not in (asked.number, rival))

    def _take_snapshot(self) -> MatchSnapshot:
        row, timer = self._row, self._row.timer
        players = tuple(map(self._player, self._seats))
        is_warned = timer and row.slow and timer.kind in (TimerKind.LOBBY, TimerKind.NO_CLOCK) and not timer.remind_at
        return MatchSnapshot(
            id=row.id,
            revision=row.revision,
            game=self.game,
            purpose=row.purpose,
            day=row.day,
            status=row.status,
            ending=row.ending,
            ended_at=row.ended_at,
            venue=self._venue(players),
            number=row.number,
            link_token=row.link_token,
            modes=self.modes,
            pace=self.pace,
            proposed_pace=row.proposed_pace,
            calendar=self._timer.calendar,
            habits=habits.of_lobby(row, self.game, self._around.config) if row.status is Status.LOBBY else None,
            players=players,
            called=self._called(),
            mentioned=self._mentioned(),
            host_id=row.host_id,
            first_id=row.first_id,
            paused=row.paused,
            question=self._question(players),
            expires_at=timer.due_at if timer and (is_warned or timer.kind is TimerKind.PAUSED) else None,
            cards=self._cards(self._position) if self._position else None,
            standings=self.standings() if row.status is Status.FINISHED and self._position else (),
            progress=self._around.find_progress(row) if row.status is Status.FINISHED else None,
            journal=self._journal,
            requests=self._surfaces.all(),
        )

    def _venue(self, players: tuple[Player, ...]) -> Venue:
        chat = self._row.chat
        language, pictures = chat.language, chat.pictures and self._around.config.pictures
        host = next((player.person for player in players if player.user_id == self._row.host_id), None)
        if host and self._row.venue is not VenueKind.GROUP:
            language, pictures = host.language, host.pictures
        is_played_by_hand = self._row.venue is VenueKind.GROUP and not self.game.public_moves
        shows_hands = is_played_by_hand and self._around.config.hand_in_group
        return Venue(
            self._row.venue, self.address, chat.title, language, pictures, venue_calendar(self._row), shows_hands
        )

    def _person(self, row: PersonRow, away_until: float | None = None) -> Person:
        pictures = row.pictures and self._around.config.pictures
        language = row.language or row.app_language or DEFAULT_LANGUAGE
        return Person(
            row.id, row.name, language, row.reachable, pictures, row.follow, person_calendar(self._row, row, away_until)
        )

    def _player(self, seat: SeatRow) -> Player:
        return Player(
            seat=seat.number,
            person=self._person(seat.person, seat.away_until) if seat.person else None,
            level=seat.level,
            persona=seat.persona,
            presence=seat.presence,
            missed_turns=seat.missed_turns,
            plan=seat.plan,
            voted=seat.voted,
            agreed=seat.agreed,
            away_until=seat.away_until if self.status is Status.RUNNING else None,
            offered_order=habits.offered_order(seat, self.game),
        )

    def _called(self) -> tuple[Person, ...]:
        if self.status is not Status.LOBBY:
            return ()
        settled = {fact.user_id for kind in (Kicked, Declined, LeftGroup) for fact in self._journal.facts(kind)} | {
            seat.user_id for seat in self._seats
        }
        awaited = [fact.user_id for fact in self._journal.facts(Called) if fact.user_id and fact.user_id not in settled]
        return tuple(self._person(row) for row in map(self._around.find_person, awaited) if row)

    def _mentioned(self) -> tuple[Person, ...]:
        if self.status not in (Status.LOBBY, Status.FINISHED):
            return ()
        named = {fact.user_id for kind in (Kicked, Declined, Tally) for fact in self._journal.facts(kind)}
        named |= {fact.rival for fact in self._journal.facts(Rivalry)}
        rows = (self._around.find_person(user_id) for user_id in named if user_id and not self._seats.find(user_id))
        return tuple(self._person(row) for row in rows if row)

    def _question(self, players: tuple[Player, ...]) -> Question | None:
        asked, timer = self._asked(), self._row.timer
        if not asked or not timer or not (person := players[asked.number].person):
            return None
        return Question(
            player=players[asked.number],
            person=person,
            decision=self.position.decision,
            deadline=timer.shown_due_at if timer.kind is TimerKind.DEADLINE else None,
            reminded=timer.reminded,
            voters=self._voters(),
            first_due_at=timer.first_due_at,
            held_since=timer.counted_until if timer.delivered_at is None else None,
        )

    def _cards(self, position: Position) -> Cards:
        seed = position.setup.seed
        shown = seed if self.status is Status.FINISHED and self._row.purpose is not Purpose.DAILY else None
        return Cards(position.view, position.steps, position.decision, seal_of(seed), shown)
