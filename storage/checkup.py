"""Checks whether the bot could work with a database, without creating, migrating or locking it."""

import os
from pathlib import Path

from sqlalchemy import Connection, inspect, text
from sqlalchemy.exc import DBAPIError, NoSuchTableError

from storage import engines, locks, reading, schema, sqlite_files
from storage.errors import CannotOpen, NewerSchema


def check_database(url: str) -> str:
    """Returns a line that says where the database is and in what state, or raises `CannotOpen`."""
    parsed = engines.parse_url(url)
    location, file = engines.describe(parsed), engines.sqlite_file(parsed)
    try:
        if file:
            _check_rights(file)
            sqlite_files.refuse_unless_usable(file)
            if not file.exists():
                return f"{location} will be created at the first start"
        with engines.make_engine(parsed, reading=True).connect() as connection:
            (_check_sqlite if file else _check_postgresql)(connection, location)
            if schema.version(connection) is None:
                return f"{location} will be set up at the first start"
            age = "up to date" if schema.is_current(connection) else "from an older release; the next start migrates it"
            return f"{location} is {age}"
    except DBAPIError as error:
        raise CannotOpen(f"cannot read {location}: {engines.cause_of(error)}") from None
    except OSError as error:
        raise CannotOpen(f"cannot read {location}: {error.strerror}") from None


def bot_of_database(url: str) -> int | None:
    """Returns the id of the bot that last used the database, or None if that is not stored or cannot be read."""
    try:
        with reading.snapshot(url) as connection:
            if all(column["name"] != "bot_id" for column in inspect(connection).get_columns("heartbeat")):
                return None
            bot_id: int | None = connection.scalar(text("SELECT bot_id FROM heartbeat"))
            return bot_id
    except (CannotOpen, NewerSchema, NoSuchTableError, OSError):
        return None


def _check_rights(file: Path) -> None:
    if not file.parent.is_dir():
        raise CannotOpen(f"the folder of {file} does not exist")
    for path in (file.parent, file):  # The folder must be writable too, since the log and the lock are kept there.
        if path.exists() and not os.access(path, os.W_OK):
            raise CannotOpen(f"this user cannot write to {path}")


def _check_sqlite(connection: Connection, location: str) -> None:
    if connection.scalar(text("PRAGMA quick_check(1)")) != "ok":
        raise CannotOpen(f"{location} is damaged")


def _check_postgresql(connection: Connection, location: str) -> None:
    locks.prepare_session(connection)
    is_new = schema.version(connection) is None
    if is_new and not connection.scalar(text("SELECT has_schema_privilege(current_schema(), 'CREATE')")):
        raise CannotOpen(f"this role cannot create tables in {location}")
