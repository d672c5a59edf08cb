"""Files that only their owner can read, since they hold hands or the token."""

import contextlib
import os
import stat
from pathlib import Path

OWNER_ONLY = 0o600
_OTHERS = stat.S_IRWXG | stat.S_IRWXO


def create(file: Path) -> None:
    """A file that exists is not opened, since closing it would drop this process's SQLite locks on it."""
    if not file.exists():
        file.touch(OWNER_ONLY)


def tighten(file: Path | int) -> bool:
    """Makes a file private, given its path or descriptor. Returns False if it cannot, as on a read-only disk."""
    if os.name != "posix":
        return True
    try:
        found = os.stat(file)  # noqa: PTH116
        if stat.S_ISREG(found.st_mode) and found.st_mode & _OTHERS:
            os.chmod(file, OWNER_ONLY)  # noqa: PTH101
    except FileNotFoundError:
        pass
    except OSError:
        return False
    return True


def hand_over(file: Path, database: Path) -> None:
    """Gives a file that root made to the database's owner, who could not open it otherwise."""
    if os.name == "posix" and os.geteuid() == 0:
        owner = (database if database.exists() else database.parent).stat()
        with contextlib.suppress(OSError):  # Some mounted disks have no owners.
            os.chown(file, owner.st_uid, owner.st_gid, follow_symlinks=False)
