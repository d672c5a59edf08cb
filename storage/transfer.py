"""Moves a stopped bot's SQLite database into an empty PostgreSQL one."""

from pathlib import Path

from sqlalchemy import Connection, Table, func, literal, select
from sqlalchemy.exc import DBAPIError

from storage import engines, locks, schema, sqlite_files
from storage.errors import CannotOpen
from storage.reading import snapshot
from storage.tables import MatchRow

ROWS_AT_ONCE = 2000


def copy_to_postgresql(source_url: str, target_url: str) -> dict[str, int]:
    """Copies everything or nothing, and returns the number of rows in each table.

    The source is kept, with a note that stops the bot from using it.
    """
    file, target = engines.sqlite_file(engines.parse_url(source_url)), engines.parse_url(target_url, "the target")
    if file is None:
        raise CannotOpen("DATABASE_URL must be the SQLite database that is to be copied")
    if engines.sqlite_file(target):
        raise CannotOpen("the target must look like postgresql://user@host/name")
    location = engines.describe(target)
    lock = locks.lock_file(file, "stop it first")
    try:
        with snapshot(source_url) as source:
            if not schema.is_current(source):
                raise CannotOpen(f"{file} is from an older Carteado; start this one on it once, and stop it")
            try:
                with engines.make_engine(target).connect() as connection:
                    return _fill(connection, source, location, file)
            except DBAPIError as error:
                sqlite_files.forget_move(file)
                raise CannotOpen(f"cannot copy to {location}: {engines.cause_of(error)}") from None
    finally:
        lock.release()


def _fill(target: Connection, source: Connection, location: str, file: Path) -> dict[str, int]:
    locks.prepare_session(target)
    if not locks.take_advisory_lock(target):
        raise CannotOpen(f"another Carteado is using {location}; stop it first")
    with target.begin():
        schema.migrate(target)
        for one in MatchRow.metadata.sorted_tables:
            if target.scalar(select(literal(1)).select_from(one).limit(1)):
                raise CannotOpen(f"{location} is not empty: its table {one.name} has rows")
        rows = {one.name: _copy(one, source, target) for one in MatchRow.metadata.sorted_tables}
        # The note is written before the commit, so that no crash leaves both databases in use.
        sqlite_files.note_move(file, location)
        return rows


def _copy(one: Table, source: Connection, target: Connection) -> int:
    copied = 0
    for rows in source.execute(select(one)).mappings().partitions(ROWS_AT_ONCE):
        target.execute(one.insert(), [dict(row) for row in rows])
        copied += len(rows)
    if copied and (column := one.autoincrement_column) is not None:
        # The rows brought their own ids, so the sequence would hand those out again.
        target.execute(select(func.setval(func.pg_get_serial_sequence(one.name, column.name), func.max(column))))
    return copied
