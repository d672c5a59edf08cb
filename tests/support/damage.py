"""Real damage to a SQLite file."""

import sqlite3
from contextlib import closing

PAGE = 512  # the smallest, so that a few matches fill several pages
_INTERIOR = (2, 5)


def use_small_pages(file):
    with closing(sqlite3.connect(file, isolation_level=None)) as connection:
        connection.executescript(f"PRAGMA journal_mode=DELETE; PRAGMA page_size={PAGE}; VACUUM")


def wipe_first_leaf(file, name):
    """Zeroes the page that holds the first rows of this table or index."""
    with closing(sqlite3.connect(file)) as connection:
        [(number,)] = connection.execute("SELECT rootpage FROM sqlite_master WHERE name = ?", [name])
    content = bytearray(file.read_bytes())
    while (page := content[(number - 1) * PAGE : number * PAGE])[0] in _INTERIOR:
        first_cell = int.from_bytes(page[12:14])
        number = int.from_bytes(page[first_cell : first_cell + 4])
    content[(number - 1) * PAGE : number * PAGE] = bytes(PAGE)
    file.write_bytes(content)
