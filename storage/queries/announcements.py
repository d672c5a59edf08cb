"""The operator's announcements, and whom they are for."""

from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Double, Executable, false, func, insert, literal, union, update
from sqlalchemy import select as select_columns
from sqlmodel import Session, col, select

from storage.queries import Queries
from storage.states import OPEN_STAGES, PauseReason, Presence
from storage.tables import (
    AnnouncementRow,
    BlockRow,
    ChatRow,
    EntrantRow,
    MatchRow,
    PersonRow,
    RecipientRow,
    SeatRow,
    TournamentRow,
)

_HAS_A_SEAT = (col(SeatRow.is_open) == True, col(SeatRow.presence).not_in((Presence.LEFT, Presence.GONE)))  # noqa: E712
_IS_AN_ENTRANT = (col(EntrantRow.is_in), col(TournamentRow.stage).in_(OPEN_STAGES))
_PLAYERS: Any = union(
    select(SeatRow.user_id).where(*_HAS_A_SEAT), select(EntrantRow.user_id).join(TournamentRow).where(*_IS_AN_ENTRANT)
)
_IS_IN_THE_AUDIENCE = (col(PersonRow.id).in_(_PLAYERS), col(PersonRow.id).not_in(select(BlockRow.id)))


class Engagement(NamedTuple):
    """A person's part in an open match or tournament."""

    chat: ChatRow
    turn_seconds: int | None
    is_active: bool  # They are in it themselves, and it is not paused.


class Progress(NamedTuple):
    announcement: AnnouncementRow
    people: int
    sent: int
    owed: int


class Announcements(Queries[Session]):
    def audience(self) -> Sequence[PersonRow]:
        return self._session.exec(select(PersonRow).where(*_IS_IN_THE_AUDIENCE)).all()

    def engagements(self, user_ids: Collection[int]) -> dict[int, list[Engagement]]:
        """Each person's latest comes last. No match is replayed for this."""
        is_active = (col(SeatRow.presence) == Presence.HERE) & (col(MatchRow.paused) == PauseReason.NONE)
        seated: Executable = (
            select_columns(col(SeatRow.user_id), ChatRow, col(MatchRow.turn_seconds), is_active)
            .join_from(SeatRow, MatchRow)
            .join_from(MatchRow, ChatRow)
            .where(col(SeatRow.user_id).in_(user_ids), *_HAS_A_SEAT)
            .order_by(col(SeatRow.id))
        )
        entered: Executable = (
            select_columns(col(EntrantRow.user_id), ChatRow, col(TournamentRow.turn_seconds), col(EntrantRow.is_in))
            .join_from(EntrantRow, TournamentRow)
            .join_from(TournamentRow, ChatRow)
            .where(col(EntrantRow.user_id).in_(user_ids), *_IS_AN_ENTRANT)
        )
        found: dict[int, list[Engagement]] = {user_id: [] for user_id in user_ids}
        for query in (entered, seated):
            for user_id, *engagement in self._session.execute(query):
                found[user_id].append(Engagement(*engagement))
        return found

    def address_to_the_audience(self, announcement: AnnouncementRow, now: float) -> None:
        people = select(literal(announcement.id), PersonRow.id, literal(now, Double), false())
        columns = ["announcement_id", "user_id", "due_at", "is_sent"]
        self._session.exec(insert(RecipientRow).from_select(columns, people.where(*_IS_IN_THE_AUDIENCE)))

    def last_expiry(self) -> float:
        return self._session.exec(select(func.max(AnnouncementRow.expires_at))).one() or 0

    def expire_all(self, now: float) -> None:
        unexpired = update(AnnouncementRow).where(col(AnnouncementRow.expires_at) > now)
        self._session.exec(unexpired.values(expires_at=now))

    def due(self, now: float, limit: int) -> Sequence[tuple[RecipientRow, PersonRow]]:
        query = select(RecipientRow, PersonRow).where(*_can_be_sent(now), col(RecipientRow.due_at) <= now)
        return self._session.exec(query.order_by(col(RecipientRow.due_at)).limit(limit)).all()

    def next_due(self, now: float) -> float | None:
        query = select(RecipientRow.due_at).where(*_can_be_sent(now), col(RecipientRow.due_at) > now)
        return self._session.exec(query.order_by(col(RecipientRow.due_at)).limit(1)).first()

    def progress(self) -> list[Progress]:
        def count(announcement: AnnouncementRow, *only: Any) -> int:
            query = select(func.count()).where(RecipientRow.announcement_id == announcement.id, *only)
            return self._session.exec(query).one()

        return [
            Progress(one, count(one), count(one, RecipientRow.is_sent), count(one, col(RecipientRow.due_at) > 0))
            for one in self._session.exec(select(AnnouncementRow).order_by(col(AnnouncementRow.id))).all()
        ]


def _can_be_sent(now: float) -> tuple[ColumnElement[bool], ...]:
    unexpired = select(AnnouncementRow.id).where(AnnouncementRow.expires_at > now)
    is_reachable = (col(PersonRow.id) == RecipientRow.user_id) & col(PersonRow.reachable)
    return col(RecipientRow.announcement_id).in_(unexpired), is_reachable
