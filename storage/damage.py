"""Tells damage to a part of a database apart from its other failures."""

import sqlite3

from sqlalchemy import Connection, text
from sqlalchemy.exc import DBAPIError

_CORRUPT_DATA_OR_INDEX = ("XX001", "XX002")  # These are PostgreSQL's error codes.


def is_shown_by(error: BaseException | None) -> bool:
    """Says whether the driver's own error, not SQLAlchemy's wrapper, shows damage."""
    if not isinstance(error, sqlite3.Error):
        return getattr(error, "sqlstate", None) in _CORRUPT_DATA_OR_INDEX
    is_corrupt = getattr(error, "sqlite_errorcode", 0) & 0xFF == sqlite3.SQLITE_CORRUPT
    return is_corrupt or str(error).startswith("Could not decode to UTF-8")


def is_found_in(connection: Connection) -> bool:
    """Reads every page of a SQLite file. PostgreSQL has no such check built in."""
    try:
        return connection.dialect.name == "sqlite" and connection.scalar(text("PRAGMA quick_check(1)")) != "ok"
    except DBAPIError as error:
        if is_shown_by(error.orig):
            return True
        raise
