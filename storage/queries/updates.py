"""The updates and the commands already acted on. Updates are a set, because Telegram's ids do not always rise."""

from collections.abc import Collection, Sequence
from functools import cache
from typing import Any

from sqlalchemy import Insert, delete
from sqlalchemy.dialects import postgresql, sqlite
from sqlmodel import Session, SQLModel, col, select

from storage.queries import Queries
from storage.tables import SeenCommandRow, SeenUpdateRow, WaitingUpdateRow


@cache
def _insert_if_new(dialect: str, table: type[SQLModel]) -> Insert:
    statement: Insert = (sqlite if dialect == "sqlite" else postgresql).insert(table).on_conflict_do_nothing()
    return statement.execution_options(preserve_rowcount=True)


class Updates(Queries[Session]):
    def note(self, update_id: int, now: float) -> bool:
        """Notes the update, and returns False if it was seen before."""
        return self._insert(SeenUpdateRow, id=update_id, seen_at=now)

    def note_command(self, digest: str, sent_at: float) -> None:
        self._insert(SeenCommandRow, digest=digest, sent_at=sent_at)

    def has_command(self, digests: Collection[str]) -> bool:
        query = select(SeenCommandRow.digest).where(col(SeenCommandRow.digest).in_(digests))
        return self._session.exec(query).first() is not None

    def put_off(self, updates: Sequence[tuple[int, dict[str, Any]]], now: float) -> None:
        """Stores each update with the id of the person who sent it."""
        rows = [{"id": one["update_id"], "user_id": who, "data": one, "received_at": now} for who, one in updates]
        connection = self._session.connection()
        connection.execute(_insert_if_new(connection.dialect.name, WaitingUpdateRow), rows)

    def waiting(self) -> Sequence[tuple[int, dict[str, Any]]]:
        query = select(WaitingUpdateRow.user_id, WaitingUpdateRow.data)
        rows = self._session.exec(query.order_by(col(WaitingUpdateRow.received_at), col(WaitingUpdateRow.id)))
        return [(user_id, dict(data)) for user_id, data in rows]

    def forget_waiting(self, update_ids: Collection[int]) -> None:
        self._session.exec(delete(WaitingUpdateRow).where(col(WaitingUpdateRow.id).in_(update_ids)))

    def _insert(self, table: type[SQLModel], **row: object) -> bool:
        connection = self._session.connection()
        return connection.execute(_insert_if_new(connection.dialect.name, table), row).rowcount > 0
