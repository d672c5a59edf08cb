"""What a file holds, and which files belong to a SQLite database."""

import glob
import logging
import sqlite3
from contextlib import closing
from enum import Enum, auto
from pathlib import Path

from storage import private_files, schema
from storage.engines import BUSY_SECONDS
from storage.errors import CannotOpen, WrongDatabase

log = logging.getLogger(__name__)

LOGS = ("-wal", "-shm", "-journal")
LOCK, MOVED, ERASED, HEARTBEAT, REPLACED = ".lock", ".moved", ".erased", ".heartbeat", ".replaced-"


class Kind(Enum):
    EMPTY = auto()  # A missing file counts as empty.
    DATABASE = auto()
    BACKUP = auto()
    DAMAGED = auto()  # The file is a SQLite database, but too damaged to tell whose.
    FOREIGN = auto()


def kind_of(file: Path) -> Kind:
    """A database that a bot has used keeps a write-ahead log, and a backup does not."""
    if not file.exists() or (file.is_file() and not file.stat().st_size):
        return Kind.EMPTY
    if not file.is_file():
        return Kind.FOREIGN
    try:
        with closing(sqlite3.connect(file, timeout=BUSY_SECONDS)) as connection:
            tables = {name for (name,) in connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'")}
            (pages,) = connection.execute("PRAGMA page_count").fetchone()
            (journal,) = connection.execute("PRAGMA journal_mode").fetchone()
    except sqlite3.OperationalError as error:
        raise CannotOpen(f"cannot read {file}: {error}") from None
    except sqlite3.DatabaseError as error:
        return Kind.FOREIGN if error.sqlite_errorcode == sqlite3.SQLITE_NOTADB else Kind.DAMAGED
    if tables >= schema.OUR_TABLES:
        return Kind.DATABASE if journal == "wal" else Kind.BACKUP
    return Kind.EMPTY if pages and not tables else Kind.FOREIGN  # SQLite reports no pages for a text file of one byte.


def database_behind(file: Path) -> Path | None:
    """Returns the database that owns a log, lock or note of this name. Such a file may be empty and still in use."""
    for suffix in (*LOGS, LOCK, MOVED, ERASED, HEARTBEAT):
        name = file.name.removesuffix(suffix)
        if name not in ("", file.name) and file.with_name(name).is_file():
            return file.with_name(name)
    return None


def refuse_unless_usable(database: Path) -> None:
    """Refuses another program's file, and a database whose matches have been transferred and would be played twice."""
    if (note := Path(f"{database}{MOVED}")).exists():
        raise WrongDatabase(
            f"{database} was transferred to {note.read_text(encoding='utf-8').strip()}; set DATABASE_URL to that."
            f" To go back to this file, without what was played since, delete {note}"
        )
    if kind_of(database) is Kind.FOREIGN:
        raise WrongDatabase(f"{database} is not a Carteado database; name another in DATABASE_URL, or move it away")


def note_move(database: Path, location: str) -> None:
    note = Path(f"{database}{MOVED}")
    private_files.create(note)
    private_files.hand_over(note, database)
    note.write_text(f"{location}\n", encoding="utf-8")


def forget_move(database: Path) -> None:
    Path(f"{database}{MOVED}").unlink(missing_ok=True)


def tighten(database: Path) -> None:
    """Makes the database private, along with its logs, its lock and the databases that restores have put aside."""
    replaced = database.parent.glob(f"{glob.escape(database.name)}{REPLACED}*")
    for file in (*(Path(f"{database}{suffix}") for suffix in ("", *LOGS, LOCK)), *replaced):
        if not file.is_symlink() and not private_files.tighten(file):
            log.warning("other users can read %s, and this one cannot change that; chmod 600 it", file)
