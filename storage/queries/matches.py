"""Matches, their seats and their records."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import bindparam, insert, update
from sqlmodel import Session, col, select

from storage.tables import ChatRow, MatchRow, MoveRow, PersonRow, SeatRow, SurfaceRow, TimerRow

_WHOLE_MATCH = (
    select(MatchRow, ChatRow, TimerRow, SeatRow)
    .add_columns(PersonRow)
    .select_from(MatchRow)
    .join(ChatRow)
    .outerjoin(TimerRow)
    .outerjoin(SeatRow)
    .outerjoin(PersonRow)
    .where(col(MatchRow.id) == bindparam("id"))
    .order_by(col(SeatRow.number))
)
_APPEND = insert(MoveRow)


@dataclass(slots=True)
class MatchRows:
    match: MatchRow
    chat: ChatRow
    timer: TimerRow | None
    seats: list[SeatRow]
    people: dict[int, PersonRow]


class Matches:
    def __init__(self, session: Session) -> None:
        self._session = session

    def load(self, match_id: str) -> MatchRows | None:
        rows: Sequence[Any] = self._session.exec(_WHOLE_MATCH, params={"id": match_id}).all()  # type: ignore[call-overload]
        if not rows:
            return None
        match, chat, timer = rows[0][:3]
        seats = [seat for *_, seat, _ in rows if seat]
        return MatchRows(match, chat, timer, seats, {person.id: person for *_, person in rows if person})

    def in_chat(self, chat_id: int, statuses: Collection[str]) -> Sequence[MatchRow]:
        query = select(MatchRow).where(MatchRow.chat_id == chat_id, col(MatchRow.status).in_(statuses))
        return self._session.exec(query.order_by(col(MatchRow.created_at))).all()

    def of_person(self, user_id: int, statuses: Collection[str]) -> Sequence[str]:
        # Sorted out here, or the planner may walk every open match instead of this person's seats.
        query = select(MatchRow.id, MatchRow.status).join(SeatRow).where(SeatRow.user_id == user_id)
        found = self._session.exec(query.order_by(col(SeatRow.id)))
        return [match_id for match_id, status in found if status in statuses]

    def ended_with_a_hand(self, user_id: int, since: float) -> Sequence[str]:
        hand = (col(SurfaceRow.match_id) == SeatRow.match_id) & (col(SurfaceRow.owner_id) == SeatRow.user_id)
        query = select(MatchRow.id).join(SeatRow).join(SurfaceRow, hand).where(SeatRow.user_id == user_id)
        return self._session.exec(query.where(col(MatchRow.ended_at) > since, col(SurfaceRow.message_id) > 0)).all()

    def has_played_in(self, user_id: int, chat_ids: Collection[int]) -> bool:
        query = select(MatchRow.id).join(SeatRow).where(SeatRow.user_id == user_id, col(MatchRow.chat_id).in_(chat_ids))
        return self._session.exec(query.limit(1)).first() is not None

    def with_status(self, status: str, *, live_only: bool = False) -> Sequence[str]:
        query = select(MatchRow.id).where(MatchRow.status == status)
        return self._session.exec(query.where(col(MatchRow.slow) == False) if live_only else query).all()  # noqa: E712

    def dirty(self) -> Sequence[str]:
        return self._session.exec(select(MatchRow.id).where(col(MatchRow.dirty) == True)).all()  # noqa: E712

    def moves(self, match_id: str) -> list[list[Any]]:
        query = select(MoveRow.seat, MoveRow.text).where(MoveRow.match_id == match_id).order_by(col(MoveRow.number))
        return [list(move) for move in self._session.exec(query)]

    def append(self, match_id: str, number: int, seat: int, text: str) -> None:
        move = {"match_id": match_id, "number": number, "seat": seat, "text": text}
        self._session.connection().execute(_APPEND, move)

    def move_chat(self, old_chat_id: int, new_chat_id: int) -> None:
        self._session.exec(update(MatchRow).where(col(MatchRow.chat_id) == old_chat_id).values(chat_id=new_chat_id))

    def successors(self, chat_ids: Collection[int]) -> list[int]:
        """The supergroups that these chats became."""
        found = self._session.exec(select(ChatRow.moved_to).where(col(ChatRow.id).in_(chat_ids)))
        return [chat_id for chat_id in found if chat_id]
