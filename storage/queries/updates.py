"""The updates and the commands already acted on. Updates are a set, because Telegram's ids do not always rise."""

from collections.abc import Collection
from functools import cache

from sqlalchemy import Insert
from sqlalchemy.dialects import postgresql, sqlite
from sqlmodel import Session, SQLModel, col, select

from storage.tables import SeenCommandRow, SeenUpdateRow


@cache
def _insert_if_new(dialect: str, table: type[SQLModel]) -> Insert:
    statement: Insert = (sqlite if dialect == "sqlite" else postgresql).insert(table).on_conflict_do_nothing()
    return statement.execution_options(preserve_rowcount=True)


class Updates:
    def __init__(self, session: Session) -> None:
        self._session = session

    def note(self, update_id: int, now: float) -> bool:
        """Notes the update, and returns False if it was seen before."""
        return self._insert(SeenUpdateRow, id=update_id, seen_at=now)

    def note_command(self, digest: str, sent_at: float) -> None:
        self._insert(SeenCommandRow, digest=digest, sent_at=sent_at)

    def has_command(self, digests: Collection[str]) -> bool:
        query = select(SeenCommandRow.digest).where(col(SeenCommandRow.digest).in_(digests))
        return self._session.exec(query).first() is not None

    def _insert(self, table: type[SQLModel], **row: object) -> bool:
        connection = self._session.connection()
        return connection.execute(_insert_if_new(connection.dialect.name, table), row).rowcount > 0
