"""Reading a database beside a running bot."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from sqlalchemy import Connection, case
from sqlalchemy.exc import DBAPIError
from sqlmodel import Session, col, select

from storage import engines, schema
from storage.errors import CannotOpen
from storage.queries.matches import Matches
from storage.tables import DealRow, MatchRow, SeatRow

_CHAT_OR_HOST = case((col(MatchRow.chat_id) > 0, MatchRow.host_id), else_=MatchRow.chat_id)


class DealtMatch(NamedTuple):
    id: str
    chat_id: int
    status: str
    user_ids: list[int | None]
    head: dict[str, Any]
    moves: list[list[Any]]


@contextmanager
def snapshot(url: str) -> Iterator[Connection]:
    """The database as it is at one moment. It is neither created nor migrated."""
    parsed = engines.parse_url(url)
    location, file = engines.describe(parsed), engines.sqlite_file(parsed)
    if file and not file.is_file():
        raise CannotOpen(f"there is no database at {location}")
    try:
        with engines.make_engine(parsed, reading=True).begin() as connection:
            if schema.version(connection) is None:
                raise CannotOpen(f"{location} is not a Carteado database")
            yield connection
    except DBAPIError as error:
        raise CannotOpen(f"cannot read the database {location}: {engines.cause_of(error)}") from None


def dealt_matches(connection: Connection, match_id: str | None = None) -> Iterator[DealtMatch]:
    query = select(MatchRow.id, _CHAT_OR_HOST, MatchRow.status).join(DealRow).order_by(col(MatchRow.created_at))
    with Session(connection) as session:
        for found, chat_id, status in session.exec(
            query if match_id is None else query.where(MatchRow.id == match_id)
        ).all():
            seats = select(SeatRow.user_id).where(SeatRow.match_id == found).order_by(col(SeatRow.number))
            head = session.get_one(DealRow, found).head
            yield DealtMatch(found, chat_id, status, list(session.exec(seats)), head, Matches(session).moves(found))
