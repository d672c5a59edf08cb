"""Who sits where."""

import random
from collections.abc import Iterable, Iterator

from engine.core import Game
from storage.states import Presence
from storage.tables import MatchRow, PersonRow, SeatRow
from tgbot.matches.refusal import Refusal, Why
from tgbot.matches.results.standings import Standing

PERSONAS = ("grandma", "uncle", "aunt", "baker", "cousin", "neighbour")


class Seats:
    def __init__(self, row: MatchRow, game: Game) -> None:
        self._row, self._game = row, game

    @property
    def sizes(self) -> range:
        """Returns the numbers of players with which this match may be dealt."""
        return self._game.seats_at(is_for_two=self._row.is_for_two, most=self._row.table_size)

    @property
    def table_size(self) -> int | None:
        return self._row.table_size

    @property
    def is_for_two(self) -> bool:
        return self._row.is_for_two

    def __iter__(self) -> Iterator[SeatRow]:
        return iter(self._row.seats)

    def __len__(self) -> int:
        return len(self._row.seats)

    def __getitem__(self, number: int) -> SeatRow:
        return self._row.seats[number]

    def find(self, user_id: int | None) -> SeatRow | None:
        return next((seat for seat in self if user_id and seat.user_id == user_id), None)

    def of(self, user_id: int) -> SeatRow:
        if (seat := self.find(user_id)) is None:
            raise Refusal(Why.NOT_SEATED)
        return seat

    def playing(self) -> list[SeatRow]:
        return [seat for seat in self if is_playing(seat)]

    def note_places(self, standings: Iterable[Standing], now: float) -> None:
        for standing in standings:
            seat = self[standing.seat]
            seat.finished_at, seat.place = now, None if standing.is_forfeit else standing.place

    def stayed(self) -> list[int]:
        """Returns the people who have not left, though a computer may be playing for them."""
        return [seat.user_id for seat in self if seat.user_id and seat.presence not in (Presence.LEFT, Presence.GONE)]

    def computers(self) -> list[SeatRow]:
        return [seat for seat in self if seat.user_id is None]

    def add_person(self, person: PersonRow, capacity: int | None = None) -> None:
        if self.find(person.id):
            raise Refusal(Why.ALREADY_SEATED)
        if len(self) == self.sizes[-1] and (computers := self.computers()):
            self.remove(computers[-1])  # A computer gives up its seat to a person.
        self._add(
            SeatRow(match_id=self._row.id, number=len(self), user_id=person.id, person=person),
            capacity or self.sizes[-1],
        )

    def add_computer(self, level: str, persona: str = "") -> None:
        free = [one for one in PERSONAS if all(seat.persona != one for seat in self)]
        persona = persona if persona in free else random.choice(free or PERSONAS)
        self._add(SeatRow(match_id=self._row.id, number=len(self), level=level, persona=persona), self.sizes[-1])

    def remove(self, seat: SeatRow) -> None:
        self._row.seats = [other for other in self if other is not seat]
        for number, other in enumerate(self):
            other.number = number

    def mark_open(self, is_open: bool) -> None:
        for seat in self:
            if seat.is_open != is_open:
                seat.is_open = is_open

    def _add(self, seat: SeatRow, capacity: int) -> None:
        if len(self) >= capacity:
            raise Refusal(Why.TABLE_FOR_TWO if self.is_for_two else Why.TABLE_FULL)
        self._row.seats.append(seat)


def is_playing(seat: SeatRow) -> bool:
    return seat.user_id is not None and seat.presence is Presence.HERE
