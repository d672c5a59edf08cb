"""The sole right to write: a file lock beside SQLite, an advisory lock on PostgreSQL."""

from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout
from sqlalchemy import Connection, text

from storage.engines import BUSY_SECONDS
from storage.errors import CannotOpen

SILENT_WORKER_SECONDS = 15
_WORKER_LOCK = int.from_bytes(b"carteado")
_TIMEOUTS = {
    # The server hangs up on a worker that is frozen or cut off, which frees the lock for a standby.
    "idle_session_timeout": SILENT_WORKER_SECONDS,
    "idle_in_transaction_session_timeout": SILENT_WORKER_SECONDS,
    "lock_timeout": BUSY_SECONDS,
}


def lock_file(file: Path, advice: str) -> BaseFileLock:
    """The caller releases it. `advice` is for whoever finds it taken."""
    if not file.parent.is_dir():
        # Making the folder would hide a volume that failed to mount behind a new, empty database.
        raise CannotOpen(f"cannot open the database {file}: its folder does not exist")
    lock = FileLock(f"{file}.lock", blocking=False)
    try:
        lock.acquire()
    except Timeout:
        raise CannotOpen(f"another Carteado is using {file}; {advice}") from None
    except OSError as error:
        raise CannotOpen(f"cannot open the database {file}: {error.strerror}") from None
    return lock


def prepare_session(connection: Connection) -> None:
    with connection.begin():
        if connection.scalar(text("SELECT 1 FROM pg_settings WHERE name = 'idle_session_timeout'")) is None:
            raise CannotOpen("Carteado needs PostgreSQL 14 or later")
        if (encoding := connection.scalar(text("SHOW server_encoding"))) not in ("UTF8", "SQL_ASCII"):
            raise CannotOpen(f"the database's encoding is {encoding}, which cannot hold every name; create it as UTF8")
        for setting, seconds in _TIMEOUTS.items():
            connection.execute(text(f"SET {setting} = '{seconds}s'"))


def take_advisory_lock(connection: Connection) -> bool:
    """It is held until the connection closes."""
    with connection.begin():
        return bool(connection.scalar(text("SELECT pg_try_advisory_lock(:key)"), {"key": _WORKER_LOCK}))
