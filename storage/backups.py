"""Backs up a SQLite database while the bot runs, and restores one while it is stopped."""

import os
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path

from storage import engines, erasure_list, heartbeat_note, locks, private_files, sqlite_files
from storage.errors import CannotOpen
from storage.reading import snapshot
from storage.sqlite_files import Kind

# By the time a copy is used the chats have moved on, so every open match is due to be shown again.
_SHOW_AGAIN = "UPDATE matches SET dirty = 1 WHERE id IN (SELECT match_id FROM timers)"
# A copy also lacks the commands taken since. The next start replaces this infinity with its own time.
_COMMANDS_ARE_MISSING = "UPDATE heartbeat SET commands_noted_since = 9e999"
_NOTES_COMMANDS = "SELECT 1 FROM pragma_table_info('heartbeat') WHERE name = 'commands_noted_since'"
# The bot will have sent these by the time that a copy is used.
_DROP_ANNOUNCEMENTS = "DELETE FROM operator_requests WHERE kind = 'announce'"
_TAKES_REQUESTS = "SELECT 1 FROM pragma_table_info('operator_requests')"
_BEAT = "SELECT beat_at FROM heartbeat"


def back_up(url: str, target: Path) -> None:
    """`target` is replaced only by a whole and sound copy."""
    database = _file_of(url)
    with _explained(f"cannot back up {database} to {target}"):
        _refuse_to_overwrite(target, database)
        with _sound_copy(database, beside=target) as copy:
            copy.replace(target)
        _sync_folder(target.parent)


def restore(url: str, backup: Path) -> Path | None:
    """Restores the backup, and returns the path at which the replaced database is kept, if there was one."""
    database = _file_of(url)
    if backup.resolve() == database:
        raise CannotOpen(f"{backup} is the database itself")
    lock = locks.lock_file(database, "stop it first")
    try:
        with _explained(f"cannot restore {backup} to {database}"), _sound_copy(backup, beside=database) as copy:
            if listed := erasure_list.read(erasure_list.path_beside(database)):
                erasure_list.carry_into(copy, listed)
            with closing(sqlite3.connect(copy)) as restored:
                # Without this, `back_up` would mistake the database for a backup, and be willing to overwrite it.
                restored.execute("PRAGMA journal_mode=WAL")
                beat = None if restored.execute(_NOTES_COMMANDS).fetchone() else restored.execute(_BEAT).fetchone()
            private_files.hand_over(copy, database)
            kept = _move_aside(database)
            copy.replace(database)
            if beat:  # The backup is too old to carry a mark, and its own release must still be able to open it.
                heartbeat_note.write(note := heartbeat_note.path_beside(database), beat[0] + 1)
                private_files.hand_over(note, database)
            _sync_folder(database.parent)
    finally:
        lock.release()
    return kept


def _file_of(url: str) -> Path:
    if file := engines.sqlite_file(engines.parse_url(url)):
        return file
    raise CannotOpen("DATABASE_URL is PostgreSQL, which has pg_dump and pg_restore for this")


def _refuse_to_overwrite(target: Path, database: Path) -> None:
    if target.resolve() == database:
        raise CannotOpen(f"{target} belongs to the database itself; name another file")
    if owner := sqlite_files.database_behind(target.resolve()):
        raise CannotOpen(f"{target} belongs to the database {owner}; name another file")
    if target.is_dir():
        raise CannotOpen(f"{target} is a folder; name a file in it")
    if sqlite_files.kind_of(target) not in (Kind.EMPTY, Kind.BACKUP):
        raise CannotOpen(f"{target} exists and is not an earlier backup; name another file")


@contextmanager
def _sound_copy(source: Path, *, beside: Path) -> Iterator[Path]:
    """Yields a checked copy in one file. Only its owner can read it, since it holds the seeds of running matches."""
    with tempfile.TemporaryDirectory(prefix=".carteado-", dir=beside.parent) as folder:
        path = Path(folder, "copy.db")
        private_files.create(path)
        with snapshot(engines.url_of(source)) as reading, closing(sqlite3.connect(path)) as copy:
            original = reading.connection.driver_connection
            assert isinstance(original, sqlite3.Connection)
            original.backup(copy)
            copy.execute("PRAGMA journal_mode=DELETE")
            if copy.execute("PRAGMA integrity_check").fetchone() != ("ok",):
                raise CannotOpen(f"{source} is damaged, so nothing was replaced")
            with copy:
                copy.execute(_SHOW_AGAIN)
                if copy.execute(_NOTES_COMMANDS).fetchone():
                    copy.execute(_COMMANDS_ARE_MISSING)
                if copy.execute(_TAKES_REQUESTS).fetchone():
                    copy.execute(_DROP_ANNOUNCEMENTS)
        yield path


def _move_aside(database: Path) -> Path | None:
    """Renames the database together with its log, which SQLite would otherwise replay into the restored file."""
    kept = Path(f"{database}{sqlite_files.REPLACED}{datetime.now(UTC):%Y%m%d-%H%M%S-%f}")
    for suffix in (*sqlite_files.LOGS, ""):
        if (part := Path(f"{database}{suffix}")).exists():
            part.rename(f"{kept}{suffix}")
    return kept if kept.exists() else None


def _sync_folder(folder: Path) -> None:
    if os.name == "posix":
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


@contextmanager
def _explained(failure: str) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.Error) as error:
        raise CannotOpen(f"{failure}: {getattr(error, 'strerror', None) or error}") from None
