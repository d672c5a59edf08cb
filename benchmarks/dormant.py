"""A database with 100,000 matches waiting, against one with 100."""

import asyncio
import contextlib
import shutil
import sqlite3
import tempfile
import time
from pathlib import Path

from benchmarks.party import Party
from benchmarks.process import CARTEADO, running
from benchmarks.report import RUNS, Figures, comparison

MANY, FEW = 100_000, 100
MOVES_EACH, MOVES_TIMED = 20, 300
_MATCH_TABLES = ("chats", "people", "matches", "seats", "deals", "moves", "journal", "timers", "surfaces")
_MATCH_ID = "hex(n * 2654435761 % 1048573) || {}"  # The ids are scattered over the index, as real ones are.
_CHAT_OR_PERSON = "{0} + sign({0}) * n * 1000000"


def measure() -> list[str]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        asyncio.run(_play_one(folder))
        for count in (MANY, FEW):
            (folder / str(count)).mkdir()
            _multiply(Path(shutil.copy(folder / "carteado.db", folder / str(count))), count)
        runs = [
            (asyncio.run(_beside(folder / str(MANY), run)), asyncio.run(_beside(folder / str(FEW), run)))
            for run in range(RUNS)
        ]
    return comparison((f"{MANY:,} matches", f"{FEW} matches"), runs)


async def _play_one(folder: Path) -> None:
    async with running(CARTEADO, folder) as bot:
        party = Party(bot.sandbox, seed=0)
        await party.deal("/cafe correspondencia")
        for _ in range(MOVES_EACH):
            await party.move()
        await asyncio.sleep(1)


def _multiply(database: Path, count: int) -> None:
    """Copies the one match, giving each copy its own group, people, record, timer and messages."""
    with contextlib.closing(sqlite3.connect(database)) as connection, connection:
        for table in _MATCH_TABLES:
            columns = [row[1] for row in connection.execute(f"PRAGMA table_info({table})")]
            values = ", ".join(_copied(table, column) for column in columns)
            copies = f"WITH RECURSIVE copies(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies WHERE n < {count - 1})"
            connection.execute(f"{copies} INSERT INTO {table} SELECT {values} FROM copies, {table}")


def _copied(table: str, column: str) -> str:
    if column == "match_id" or (table, column) == ("matches", "id"):
        return _MATCH_ID.format(column)
    if (table, column) == ("seats", "id"):
        return "NULL"
    if column in ("id", "chat_id", "user_id", "host_id", "owner_id"):
        return _CHAT_OR_PERSON.format(column)
    return f'"{column}"'


async def _beside(folder: Path, run: int) -> Figures:
    with contextlib.closing(sqlite3.connect(folder / "carteado.db")) as connection, connection:
        connection.execute("DELETE FROM seen_updates")  # Every sandbox numbers its updates from the same start.
    async with running(CARTEADO, folder) as bot:
        for _ in range(100 * (run + 1)):
            # Every sandbox numbers its people from the same start, and they must be new to this database.
            bot.sandbox.next_id()
        parties = [Party(bot.sandbox, seed) for seed in range(10)]
        for party in parties:
            await party.deal("/cafe")
        began = time.perf_counter()
        for number in range(MOVES_TIMED):
            await parties[number % len(parties)].move()
        return {
            "memory, MiB": bot.megabytes(),
            "start-up, s": bot.start_up_seconds,
            "tap to next player's hand, ms": 1000 * (time.perf_counter() - began) / MOVES_TIMED,
        }
