"""Deletes the rows that nothing will read again, a bounded batch at a time."""

from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, delete, inspect, tuple_
from sqlalchemy import select as select_columns
from sqlmodel import Session, SQLModel, col, select

from storage.queries import Queries
from storage.states import Status
from storage.tables import (
    AnnouncementRow,
    ChatRow,
    DealRow,
    DeckRow,
    HistoryPassRow,
    MatchRow,
    MemberPassRow,
    NoticeRow,
    OutageRow,
    PersonRow,
    PictureRow,
    RecipientRow,
    SeenCommandRow,
    SeenUpdateRow,
    SurfaceRow,
)

BATCH = 500
# The next update from a person gives these columns again. Any other holds a choice or an erasure.
_TOLD_BY_TELEGRAM = {"id", "name", "app_language", "reachable", "stranded", "seen_at"}


class Place(NamedTuple):
    """A row's place in a walk from the oldest to the newest."""

    moment: float
    id: Any


class Leftovers(Queries[Session]):
    """Each `forget_` method that takes a moment returns whether it may have left some for another batch."""

    def forget_updates(self, before: float) -> bool:
        return self._delete_some(SeenUpdateRow, col(SeenUpdateRow.seen_at) < before)

    def forget_commands(self, before: float) -> bool:
        return self._delete_some(SeenCommandRow, col(SeenCommandRow.sent_at) < before)

    def forget_replies(self, before: float) -> bool:
        return self._delete_some(NoticeRow, col(NoticeRow.match_id).is_(None) & (col(NoticeRow.created_at) < before))

    def forget_pictures(self, before: float) -> bool:
        return self._delete_some(PictureRow, col(PictureRow.uploaded_at) < before)

    def forget_passes(self, now: float) -> bool:
        return self._delete_some(HistoryPassRow, col(HistoryPassRow.expires_at) <= now)

    def forget_member_passes(self, before: float) -> bool:
        return self._delete_some(MemberPassRow, col(MemberPassRow.seen_at) < before)

    def forget_outages(self, before: float) -> bool:
        return self._delete_some(OutageRow, col(OutageRow.ended_at) < before)

    def forget_announcements(self, before: float) -> bool:
        is_old = col(AnnouncementRow.expires_at) < before
        old = select(AnnouncementRow.id).where(is_old)
        if self._delete_some(RecipientRow, col(RecipientRow.announcement_id).in_(old)):
            return True
        return self._delete_some(AnnouncementRow, is_old)

    def ended(self, status: Status, after: Place | None, before: float) -> list[Place]:
        return self._walk(col(MatchRow.ended_at), col(MatchRow.id), after, before, col(MatchRow.status) == status)

    def last_seen(self, after: Place | None, before: float) -> list[Place]:
        return self._walk(col(PersonRow.seen_at), col(PersonRow.id), after, before)

    def forget_surfaces(self, match_ids: Collection[str]) -> None:
        self._session.exec(delete(SurfaceRow).where(col(SurfaceRow.match_id).in_(match_ids)))

    def forget_undealt(self, match_ids: Collection[str]) -> None:
        """Deletes those of the matches that were never dealt, with every row that refers to them."""
        dealt = self._session.exec(select(DealRow.match_id).where(col(DealRow.match_id).in_(match_ids))).all()
        if lobbies := set(match_ids) - set(dealt):
            for column in _columns_named("match_id"):
                self._session.exec(delete(column.table).where(column.in_(lobbies)))
            self._session.exec(delete(MatchRow).where(col(MatchRow.id).in_(lobbies)))

    def forget_passers_by(self, user_ids: Collection[int]) -> None:
        """Deletes those of the people who have chosen nothing, and whom no other row refers to."""
        unused = set(user_ids)
        for column in (*_columns_named("user_id"), col(MatchRow.chat_id), col(DeckRow.chat_id)):
            unused -= set(self._session.scalars(select_columns(column).where(column.in_(unused)).distinct()))
        blank = PersonRow(id=0, name="", app_language="").model_dump(exclude=_TOLD_BY_TELEGRAM)
        people = self._session.exec(select(PersonRow).where(col(PersonRow.id).in_(unused)))
        gone = [person.id for person in people if person.model_dump(exclude=_TOLD_BY_TELEGRAM) == blank]
        for table in (PersonRow, ChatRow):  # A private chat has its person's id.
            self._session.exec(delete(table).where(col(table.id).in_(gone)))

    def _delete_some(self, table: type[SQLModel], is_old: ColumnElement[bool]) -> bool:
        key = inspect(table, raiseerr=True).primary_key
        some = tuple_(*key).in_(select_columns(*key).where(is_old).limit(BATCH))
        return self._session.connection().execute(delete(table).where(some)).rowcount == BATCH

    def _walk(self, moment: Any, key: Any, after: Place | None, before: float, *only: Any) -> list[Place]:
        query = select_columns(moment, key).where(moment < before, *only)
        if after:
            query = query.where(moment >= after.moment, (moment > after.moment) | (key > after.id))
        return [Place(*row) for row in self._session.connection().execute(query.order_by(moment, key).limit(BATCH))]


def _columns_named(name: str) -> Sequence[Any]:
    """Reads the schema, so that a new table is reached without being listed here."""
    return [table.c[name] for table in reversed(SQLModel.metadata.sorted_tables) if name in table.c]
