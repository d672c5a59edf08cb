"""The operator's way into a database that a bot may be using: reading it, and leaving a request."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import Connection, insert
from sqlalchemy.exc import DBAPIError
from sqlmodel import Session

from storage import engines, schema, sqlite_files
from storage.errors import CannotOpen, DatabaseDamaged
from storage.queries.announcements import Announcements
from storage.queries.blocks import Blocks
from storage.queries.lookups import Lookups
from storage.queries.operator_requests import OperatorRequests
from storage.reading import snapshot
from storage.tables import RequestRow

# A busy bot frees SQLite's lock only for moments, so a request waits for longer than the bot would.
_WAIT_FOR_THE_LOCK = "PRAGMA busy_timeout = 20000"


class Desk:
    """The database as it is at one moment."""

    def __init__(self, connection: Connection, session: Session) -> None:
        self.connection = connection
        self.announcements = Announcements(session)
        self.blocks = Blocks(session)
        self.lookups = Lookups(session)
        self.requests = OperatorRequests(session)


@contextmanager
def open_desk(url: str) -> Iterator[Desk]:
    parsed = engines.parse_url(url)
    with snapshot(url) as connection, Session(connection) as session:
        if file := engines.sqlite_file(parsed):
            sqlite_files.refuse_unless_usable(file)
        if not schema.is_current(connection):
            raise CannotOpen(f"{engines.describe(parsed)} is from an older Carteado; start this one on it once")
        try:
            yield Desk(connection, session)
        except DatabaseDamaged as error:
            raise CannotOpen(f"{engines.describe(parsed)} is damaged: {error}") from None


def leave_request(url: str, request: RequestRow) -> None:
    """Call `open_desk` first, which checks the database. This writes no row that the bot keeps in memory."""
    parsed = engines.parse_url(url)
    try:
        with engines.make_engine(parsed).connect() as connection:
            if isinstance(sqlite := connection.connection.driver_connection, sqlite3.Connection):
                sqlite.execute(_WAIT_FOR_THE_LOCK)
            with connection.begin():
                connection.execute(insert(RequestRow), request.model_dump(exclude={"id"}))
    except DBAPIError as error:
        cause = engines.cause_of(error)
        raise CannotOpen(f"cannot write to the database {engines.describe(parsed)}: {cause}") from None
