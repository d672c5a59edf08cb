"""The sole right to write: a file lock beside SQLite, an advisory lock on PostgreSQL."""

import hashlib
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout
from sqlalchemy import Connection, text

from storage import private_files, schema, sqlite_files
from storage.engines import BUSY_SECONDS
from storage.errors import CannotOpen

SILENT_WORKER_SECONDS = 15
_DATABASE_LOCK = int.from_bytes(b"carteado")
# The search path may lead to our tables in a later schema than the one where new tables would go.
_OUR_SCHEMA = """
    SELECT coalesce(max(nspname), current_schema()) FROM pg_namespace JOIN pg_class ON pg_namespace.oid = relnamespace
    WHERE pg_class.oid = to_regclass(:table)
"""
_TIMEOUTS = {
    # The server hangs up on a worker that is frozen or cut off, which frees the lock for a standby.
    "idle_session_timeout": SILENT_WORKER_SECONDS,
    "idle_in_transaction_session_timeout": SILENT_WORKER_SECONDS,
    "lock_timeout": BUSY_SECONDS,
}


def lock_file(file: Path, advice: str) -> BaseFileLock:
    """Locks the database and makes its files private, unless it is not ours to write to.

    The caller releases the lock. `advice` goes into the error if another process holds it.
    """
    if not file.parent.is_dir():
        # Making the folder would hide a volume that failed to mount behind a new, empty database.
        raise CannotOpen(f"cannot open the database {file}: its folder does not exist")
    lock = FileLock(f"{file}{sqlite_files.LOCK}", blocking=False, mode=private_files.OWNER_ONLY)
    try:
        sqlite_files.refuse_unless_usable(file)
        lock.acquire()
    except Timeout:
        raise CannotOpen(f"another Carteado is using {file}; {advice}") from None
    except OSError as error:
        raise CannotOpen(f"cannot open the database {file}: {error.strerror}") from None
    private_files.hand_over(Path(lock.lock_file), file)
    sqlite_files.tighten(file)
    return lock


def prepare_session(connection: Connection) -> None:
    with connection.begin():
        if connection.scalar(text("SELECT 1 FROM pg_settings WHERE name = 'idle_session_timeout'")) is None:
            raise CannotOpen("Carteado needs PostgreSQL 14 or later")
        if (encoding := connection.scalar(text("SHOW server_encoding"))) not in ("UTF8", "SQL_ASCII"):
            raise CannotOpen(f"the database's encoding is {encoding}, which cannot hold every name; create it as UTF8")
        if connection.scalar(text("SHOW transaction_read_only")) == "on":
            raise CannotOpen("the database is read-only; name the primary server, or make it writable")
        if connection.scalar(text("SELECT current_schema()")) is None:
            path = connection.scalar(text("SHOW search_path"))
            raise CannotOpen(f"the database has no schema that this role may use in the search path {path}")
        for setting, seconds in _TIMEOUTS.items():
            connection.execute(text(f"SET {setting} = '{seconds}s'"))


def take_advisory_lock(connection: Connection) -> bool:
    """Takes this schema's lock, which is held until the connection closes.

    The lock of the whole database is taken as well, shared, because a replica of release 1.1 knows only that one.
    """
    with connection.begin():
        name = connection.scalar(text(_OUR_SCHEMA), {"table": schema.VERSION_TABLE})
        key = int.from_bytes(hashlib.sha256(f"carteado {name}".encode()).digest()[:8], signed=True)
        both = text("SELECT pg_try_advisory_lock_shared(:database) AND pg_try_advisory_lock(:schema)")
        if connection.scalar(both, {"database": _DATABASE_LOCK, "schema": key}):
            return True
        connection.execute(text("SELECT pg_advisory_unlock_all()"))
        return False
