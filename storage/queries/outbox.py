"""What has been shown, and what is still to be sent."""

from collections.abc import Collection, Mapping, Sequence
from functools import cache
from typing import Any

from sqlalchemy import Boolean, Delete, Insert, bindparam, delete, insert, or_, update
from sqlalchemy.dialects import postgresql, sqlite
from sqlmodel import SQLModel, col, select

from storage.kept_matches import READ_AGAIN, KeepingSession
from storage.queries import Queries
from storage.tables import (
    BoardRow,
    MatchRow,
    NoticeRow,
    PersonRow,
    PictureRow,
    ReminderRow,
    RemovalRow,
    SeenUpdateRow,
    SurfaceRow,
    TimerRow,
    WaitingUpdateRow,
)

_SHOWN = (
    update(MatchRow)
    .where(col(MatchRow.id) == bindparam("match"), col(MatchRow.revision) == bindparam("shown"))
    .values(dirty=False)
)
_DELIVERED = (
    update(TimerRow)
    .where(col(TimerRow.match_id) == bindparam("match"), col(TimerRow.delivered_at).is_(None))
    .where(col(TimerRow.decision) == bindparam("asked"), col(TimerRow.first_due_at) == bindparam("clock"))
    .values(
        delivered_at=bindparam("moment"),
        shown_due_at=bindparam("deadline"),
        seen=or_(col(TimerRow.seen), bindparam("arrived", type_=Boolean)),
    )
)

Rows = Sequence[Mapping[str, Any]]
Messages = Collection[tuple[int, int]]  # Each message is a chat id and a message id.


@cache
def _upsert(dialect: str, table: type[SQLModel], *keys: str) -> Insert:
    statement = (sqlite if dialect == "sqlite" else postgresql).insert(table)
    changes = {name: statement.excluded[name] for name in table.model_fields if name not in keys}
    upsert: Insert = statement.on_conflict_do_update(index_elements=keys, set_=changes)
    return upsert


@cache
def _delete_by_message(table: type[ReminderRow | RemovalRow]) -> Delete:
    return delete(table).where(col(table.chat_id) == bindparam("chat"), col(table.message_id) == bindparam("message"))


class Outbox(Queries[KeepingSession]):
    def surfaces(self, match_id: str) -> Sequence[SurfaceRow]:
        return self._session.exec(select(SurfaceRow).where(SurfaceRow.match_id == match_id)).all()

    def save_surfaces(self, surfaces: Rows) -> None:
        self._save(SurfaceRow, surfaces, "match_id", "owner_id")

    def mark_shown(self, revisions: Mapping[str, int]) -> None:
        if revisions:
            shown = [{"match": match_id, "shown": revision} for match_id, revision in revisions.items()]
            self._session.connection().execute(_SHOWN, shown, execution_options={READ_AGAIN: True})
            self._session.kept.read_again(self._session, revisions, [MatchRow.dirty])

    def mark_delivered(self, questions: Rows) -> None:
        if questions:
            self._session.connection().execute(_DELIVERED, questions, execution_options={READ_AGAIN: True})
            written = [TimerRow.delivered_at, TimerRow.shown_due_at, TimerRow.seen]
            self._session.kept.read_again(self._session, [question["match"] for question in questions], written)

    def reminders_of(self, match_id: str) -> Sequence[tuple[int, int]]:
        query = select(ReminderRow.chat_id, ReminderRow.message_id).where(ReminderRow.match_id == match_id)
        return self._session.exec(query).all()

    def reminder(self, chat_id: int, message_id: int) -> Sequence[ReminderRow]:
        query = select(ReminderRow).where(ReminderRow.chat_id == chat_id, ReminderRow.message_id == message_id)
        return self._session.exec(query).all()

    def set_reminders(self, messages: Messages, rows: Rows) -> None:
        self._replace(ReminderRow, messages, rows)

    def removals(self) -> Sequence[RemovalRow]:
        return self._session.exec(select(RemovalRow)).all()

    def set_removals(self, messages: Messages, rows: Rows) -> None:
        self._replace(RemovalRow, messages, rows)

    def notices(self, chat_id: int | None = None) -> Sequence[NoticeRow]:
        query = select(NoticeRow).order_by(col(NoticeRow.created_at))
        return self._session.exec(query if chat_id is None else query.where(NoticeRow.chat_id == chat_id)).all()

    def matches_owed(self, kind: str) -> list[str]:
        """Returns the matches that have a notice of this kind still to be sent."""
        return list(filter(None, self._session.exec(select(NoticeRow.match_id).where(NoticeRow.kind == kind))))

    def claim(self, notice_ids: Collection[str]) -> None:
        self._session.exec(update(NoticeRow).where(col(NoticeRow.id).in_(notice_ids)).values(claimed=True))

    def discard(self, notice_ids: Collection[str]) -> None:
        if notice_ids:
            self._session.exec(delete(NoticeRow).where(col(NoticeRow.id).in_(notice_ids)))

    def latest_pictures(self, most: int) -> Sequence[tuple[str, str]]:
        """Returns the digest and the file id of each, the latest first."""
        query = select(PictureRow.digest, PictureRow.file_id).order_by(col(PictureRow.uploaded_at).desc())
        return self._session.exec(query.limit(most)).all()

    def save_pictures(self, file_ids: Mapping[str, str], now: float) -> None:
        rows = [{"digest": digest, "file_id": file_id, "uploaded_at": now} for digest, file_id in file_ids.items()]
        self._save(PictureRow, rows, "digest")

    def forget_bot(self) -> None:
        """Drops all that is valid for one bot only. A match's notice refers to no message, so it is kept."""
        for table in (SurfaceRow, BoardRow, ReminderRow, RemovalRow, PictureRow, SeenUpdateRow, WaitingUpdateRow):
            self._session.exec(delete(table))
        self._session.exec(delete(NoticeRow).where(col(NoticeRow.match_id).is_(None)))
        self._session.exec(update(PersonRow).values(reachable=False, stranded=True))

    def _save(self, table: type[SQLModel], rows: Rows, *keys: str) -> None:
        if rows:
            connection = self._session.connection()
            connection.execute(_upsert(connection.dialect.name, table, *keys), rows)

    def _replace(self, table: type[ReminderRow | RemovalRow], messages: Messages, rows: Rows) -> None:
        """Replaces all the rows of these messages with `rows`."""
        if messages:
            keys = [{"chat": chat_id, "message": message_id} for chat_id, message_id in messages]
            self._session.connection().execute(_delete_by_message(table), keys)
        if rows:
            self._session.connection().execute(insert(table), rows)
