"""A copy of the heartbeat, outside the database. A database whose own heartbeat is older has been restored.

A backup of SQLite carries a mark of its own. A dump of PostgreSQL cannot, nor can a backup from release 1.1.
"""

import contextlib
from math import inf
from pathlib import Path

from storage import private_files, sqlite_files


def path_beside(sqlite_file: Path) -> Path:
    return Path(f"{sqlite_file}{sqlite_files.HEARTBEAT}")


def path_of_bot(bot_id: int) -> Path:
    return Path(f"carteado-{bot_id}{sqlite_files.HEARTBEAT}").resolve()


def read(path: Path) -> float:
    try:
        return float(path.read_bytes())
    except (OSError, ValueError):
        return -inf


def write(path: Path, moment: float) -> None:
    """The bot runs all the same in a folder that it cannot write to."""
    with contextlib.suppress(OSError):
        private_files.create(path)
        path.write_text(repr(moment), encoding="ascii")


def forget(path: Path) -> None:
    with contextlib.suppress(OSError):
        path.unlink()
