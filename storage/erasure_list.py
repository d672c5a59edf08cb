"""The list of who erased their data, and when. It is kept outside the database, so that no restore undoes it."""

import json
import os
import tempfile
import zlib
from pathlib import Path
from sqlite3 import Connection

from pydantic import TypeAdapter, ValidationError
from sqlmodel import Session

from storage import engines, schema
from storage.errors import CannotOpen
from storage.queries.erasures import Erasures, Moments

# A rebuild holds up every move for about 10 ms a MiB, so a running bot rebuilds only a file of up to this many bytes.
LARGEST_REBUILT_IN_USE = 32 * 1024 * 1024

_MOMENTS = TypeAdapter(dict[int, float])


def path_beside(sqlite_file: Path) -> Path:
    return Path(f"{sqlite_file}.erased")


def path_of_bot(bot_id: int) -> Path:
    """A PostgreSQL dump may be restored under any name and on any host, so its list is named after the bot."""
    return Path(f"carteado-{bot_id}.erased").resolve()


def read(path: Path) -> dict[int, float]:
    try:
        return _MOMENTS.validate_json(path.read_bytes())
    except FileNotFoundError:
        return {}
    except ValidationError:
        raise CannotOpen(f"{path} is not a list of erasures; move it away, and the bot writes a new one") from None


def write(path: Path, moments: Moments) -> None:
    """The list is replaced whole or not at all, and only its owner can read it."""
    with tempfile.TemporaryDirectory(prefix=".carteado-", dir=path.parent) as folder:
        new = Path(folder, path.name)
        new.touch(0o600)
        with new.open("w") as file:
            json.dump(moments, file)
            file.flush()
            os.fsync(file.fileno())
        new.replace(path)


def carry_into(copy: Path, listed: Moments) -> None:
    """Makes the listed erasures in a copy that is about to be restored.

    A copy from an older release is left alone, so that the release can still open it. The next start migrates it and
    makes the erasures.
    """
    with engines.make_engine(engines.parse_url(engines.url_of(copy))).connect() as connection:
        with connection.begin():
            if not schema.is_current(connection):
                return
        with Session(connection) as session, session.begin():
            moments = Erasures(session).catch_up(listed)
        sqlite = connection.connection.driver_connection
        assert isinstance(sqlite, Connection)
        scrub(sqlite, moments, is_in_use=False)


def scrub(sqlite: Connection, moments: Moments, *, is_in_use: bool) -> bool:
    """Removes the old copies of erased rows from SQLite's files. Returns False if a reader is still using some.

    Emptying the log removes nearly all of them. A scrap can also stay in the unused part of a page, which only
    rebuilding the file clears, so the file remembers for which erasures it was last rebuilt.
    """
    wanted = zlib.crc32(repr(sorted(moments.items())).encode()) >> 1
    done, pages, page_size = (
        sqlite.execute(f"PRAGMA {name}").fetchone()[0] for name in ("user_version", "page_count", "page_size")
    )
    if done != wanted and not (is_in_use and pages * page_size > LARGEST_REBUILT_IN_USE):
        sqlite.execute("VACUUM")
        sqlite.execute(f"PRAGMA user_version = {wanted}")
    busy_timeout = sqlite.execute("PRAGMA busy_timeout").fetchone()[0]
    sqlite.execute("PRAGMA busy_timeout = 0")
    try:
        return not sqlite.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]
    finally:
        sqlite.execute(f"PRAGMA busy_timeout = {busy_timeout}")
