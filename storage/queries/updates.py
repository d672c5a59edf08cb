"""The updates already acted on. They are a set, because Telegram's ids do not always rise."""

from functools import cache

from sqlalchemy import Insert, delete
from sqlalchemy.dialects import postgresql, sqlite
from sqlmodel import Session, col

from storage.tables import SeenUpdateRow


@cache
def _insert_if_new(dialect: str) -> Insert:
    statement: Insert = (sqlite if dialect == "sqlite" else postgresql).insert(SeenUpdateRow).on_conflict_do_nothing()
    return statement.execution_options(preserve_rowcount=True)


class Updates:
    def __init__(self, session: Session) -> None:
        self._session = session

    def note(self, update_id: int, now: float) -> bool:
        """False if it was seen before."""
        connection = self._session.connection()
        return (
            connection.execute(_insert_if_new(connection.dialect.name), {"id": update_id, "seen_at": now}).rowcount > 0
        )

    def forget(self, before: float) -> None:
        self._session.exec(delete(SeenUpdateRow).where(col(SeenUpdateRow.seen_at) < before))
