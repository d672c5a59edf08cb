"""One match inside a transaction: its rows and its position."""

import hashlib
from functools import partial

from engine.core import Game
from engine.position import Position
from engine.registry import GAMES
from storage.queries.matches import MatchRows
from storage.tables import ChatRow, PersonRow, SeatRow
from tgbot.matches.calendar import Calendar
from tgbot.matches.pace import Pace
from tgbot.matches.refusal import Refusal
from tgbot.matches.snapshot import OPEN, MatchSnapshot, Play, Player, Presence, Room, Status, is_private

DEADLINE = "deadline"  # the one kind of timer that players are shown


class Match:
    def __init__(self, rows: MatchRows, draws_pictures: bool) -> None:
        self.row, self.chat, self.timer = rows.match, rows.chat, rows.timer
        self.seats, self.people = rows.seats, rows.people
        self.id = self.row.id
        self.dealt: Position | None = None
        self._draws_pictures = draws_pictures
        self.changed = False

    @property
    def game(self) -> Game:
        return GAMES[self.row.game]

    @property
    def position(self) -> Position:
        if self.dealt is None:
            raise Refusal("not-started")
        return self.dealt

    @property
    def modes(self) -> tuple[str, ...]:
        return tuple(self.row.modes.split())

    @property
    def pace(self) -> Pace:
        return Pace(self.row.turn_seconds, self.row.answer_seconds)

    @pace.setter
    def pace(self, pace: Pace) -> None:
        self.row.turn_seconds, self.row.answer_seconds, self.row.slow = pace.turn, pace.answer, pace.is_slow

    @property
    def calendar(self) -> Calendar:
        return calendar_of(self.chat) if self.row.slow else Calendar(self.chat.timezone)

    @property
    def is_solo(self) -> bool:
        return is_private(self.row.chat_id)

    @property
    def waited(self) -> SeatRow | None:
        seat = self.dealt.waiting if self.dealt and self.row.status == Status.RUNNING else None
        return None if seat is None else self.seats[seat]

    @property
    def asked(self) -> SeatRow | None:
        """The seat being waited on, if a person is to decide for it."""
        seat = self.waited
        if seat is None or not is_playing(seat) or self.row.paused:
            return None
        view = self.position.view(None)
        return None if view.turn == self.row.stand_in_turn and not view.answering else seat

    def playing(self) -> list[SeatRow]:
        return [seat for seat in self.seats if is_playing(seat)]

    def person_at(self, seat: SeatRow) -> PersonRow | None:
        return self.people[seat.user_id] if seat.user_id else None

    def find_seat(self, user_id: int) -> SeatRow | None:
        return next((seat for seat in self.seats if seat.user_id == user_id), None)

    def seat_of(self, user_id: int) -> SeatRow:
        seat = self.find_seat(user_id)
        if seat is None or seat.presence == Presence.GONE:
            raise Refusal("not-seated")
        return seat

    def expect(self, *statuses: Status) -> None:
        if self.row.status not in OPEN:
            raise Refusal("match-over")
        if self.row.status not in statuses:
            raise Refusal("not-started" if self.row.status == Status.LOBBY else "already-started")

    def keep_a_host(self) -> bool:
        """A host who has left is followed by the first person who has not. False if nobody is left."""
        stayed = [seat.user_id for seat in self.seats if seat.user_id and has_stayed(seat)]
        if stayed and self.row.host_id not in stayed:
            self.row.host_id = stayed[0]
        return bool(stayed)

    def touch(self) -> None:
        """Note that what the chats show may be out of date."""
        if not self.changed:
            self.changed = self.row.dirty = True
            self.row.revision += 1

    def snapshot(self) -> MatchSnapshot:
        row, chat, asked = self.row, self.chat, self.asked
        players = tuple(self._player(seat) for seat in self.seats)
        language, pictures = chat.language, chat.pictures
        if self.is_solo and (owner := self.people.get(row.chat_id)):
            language, pictures = language_of(owner), owner.pictures
        return MatchSnapshot(
            id=row.id,
            revision=row.revision,
            game=self.game,
            status=row.status,
            ending=row.ending,
            room=Room(row.chat_id, row.topic, chat.title, language, pictures and self._draws_pictures),
            modes=self.modes,
            pace=self.pace,
            calendar=self.calendar,
            players=players,
            first_id=row.first_id,
            paused=row.paused,
            menu=row.menu,
            table_reposts=row.table_reposts,
            asked=players[asked.number] if asked else None,
            deadline=self.timer.due_at if self.timer and self.timer.kind == DEADLINE else None,
            play=self._play(self.dealt) if self.dealt else None,
        )

    def _player(self, seat: SeatRow) -> Player:
        at_seat = partial(
            Player,
            seat=seat.number,
            level=seat.level,
            persona=seat.persona,
            presence=seat.presence,
            missed_turns=seat.missed_turns,
            hand_reposts=seat.hand_reposts,
            menu=seat.menu,
            plan=seat.plan,
            voted=seat.voted,
        )
        if (person := self.person_at(seat)) is None:
            return at_seat()
        return at_seat(
            user_id=person.id,
            name=person.name,
            language=language_of(person),
            reachable=person.reachable,
            pictures=person.pictures and self._draws_pictures,
            follow=person.follow,
        )

    def _play(self, position: Position) -> Play:
        seed = position.setup.seed
        shown = seed if self.row.status == Status.FINISHED else None
        return Play(position.view, position.steps, position.decision, hashlib.sha256(seed.encode()).hexdigest(), shown)


def is_playing(seat: SeatRow) -> bool:
    return seat.user_id is not None and seat.presence == Presence.HERE


def has_stayed(seat: SeatRow) -> bool:
    """A person who has not left, though a computer may be playing for them."""
    return seat.user_id is not None and seat.presence in (Presence.HERE, Presence.QUIET)


def take_seat_back(seat: SeatRow) -> None:
    seat.presence, seat.missed_turns = Presence.HERE, 0


def language_of(person: PersonRow) -> str:
    return person.language or person.app_language


def calendar_of(chat: ChatRow) -> Calendar:
    return Calendar(chat.timezone, chat.quiet_from, chat.quiet_until, chat.quiet_weekends)
