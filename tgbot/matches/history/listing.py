"""A person's finished matches, read from their rows alone, so that a list replays none of them."""

from dataclasses import dataclass

from engine.registry import GAMES
from storage.states import Purpose, VenueKind
from storage.tables import MatchRow, PersonRow, SeatRow
from storage.transaction import Transaction
from tgbot.matches.match.calendars import person_calendar
from tgbot.matches.match.snapshots import person_in
from tgbot.matches.pace import Pace
from tgbot.matches.slow.calendar import Calendar
from tgbot.matches.snapshot import Person


@dataclass(frozen=True, slots=True)
class PastPlayer:
    person: Person | None
    level: str
    persona: str


@dataclass(frozen=True, slots=True)
class PastMatch:
    id: str
    game: str
    purpose: Purpose
    day: str
    venue: VenueKind
    title: str
    number: int
    pace: Pace
    players: tuple[PastPlayer, ...]
    ended_at: float
    seat: int  # This and the fields below are the reader's own.
    place: int | None
    calendar: Calendar


def finished_by(tx: Transaction, reader: PersonRow, skip: int, limit: int) -> list[PastMatch]:
    rows = tx.learning.finished_by(reader.id, GAMES, after=reader.erased_at, skip=skip, limit=limit)
    return [_past_match(row, reader) for row in rows]


def _past_match(row: MatchRow, reader: PersonRow) -> PastMatch:
    def player(seat: SeatRow) -> PastPlayer:
        return PastPlayer(person_in(row, seat.person) if seat.person else None, seat.level, seat.persona)

    own = next(seat for seat in row.seats if seat.user_id == reader.id)
    return PastMatch(
        id=row.id,
        game=row.game,
        purpose=row.purpose,
        day=row.day,
        venue=row.venue,
        title=row.chat.title,
        number=row.number,
        pace=Pace(row.turn_seconds, row.answer_seconds),
        players=tuple(map(player, row.seats)),
        ended_at=row.ended_at or 0,
        seat=own.number,
        place=own.place,
        calendar=person_calendar(row, reader),
    )
