"""One connection on one thread, and the sole right to write through it."""

import asyncio
import contextlib
import sqlite3
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from filelock import BaseFileLock
from sqlalchemy import Connection
from sqlalchemy.exc import DataError, DBAPIError, IntegrityError, ProgrammingError
from sqlmodel import Session

from storage import engines, locks, schema
from storage.errors import CannotOpen, DatabaseAway
from storage.transaction import Transaction

T = TypeVar("T")
_OUR_FAULTS = (DataError, IntegrityError, ProgrammingError)
_LOCKED_OR_FULL = ("55P03", "53100")  # PostgreSQL's codes


class Database:
    """On PostgreSQL the advisory lock is held by the connection that writes, so whoever loses it cannot commit."""

    def __init__(self, url: str) -> None:
        parsed = engines.parse_url(url)
        self.file = engines.sqlite_file(parsed)
        self.location = engines.describe(parsed)
        self.is_shared = self.file is None
        self.is_new = False
        self.is_away = False
        self._file_lock: BaseFileLock | None = None
        self._engine = engines.make_engine(parsed)
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="database")
        self._connection: Connection | None = None
        self._claimed = False

    @property
    def is_claimed(self) -> bool:
        return self._claimed

    async def claim(self) -> bool:
        """Become the worker and migrate. False while another replica is the worker."""
        return await self._on_thread(self._claim)

    async def run(self, work: Callable[[Transaction], T]) -> T:
        """One transaction: all of `work` is committed when this returns, or none of it if it raises."""
        result = await self.glance(work)
        self.is_away = False
        return result

    async def glance(self, work: Callable[[Transaction], T]) -> T:
        """As `run`, for a routine read, whose success does not show that a full disk has room again."""
        return await self._on_thread(lambda: self._transact(work))

    async def run_on_sqlite(self, work: Callable[[sqlite3.Connection], T]) -> T:
        """Runs what cannot run inside a transaction, such as rebuilding the file."""

        def job() -> T:
            sqlite = self._connection.connection.driver_connection if self._connection else None
            if not isinstance(sqlite, sqlite3.Connection):
                raise DatabaseAway("this process is not the worker")
            try:
                return work(sqlite)
            except sqlite3.Error as error:
                raise DatabaseAway(str(error)) from None

        return await self._on_thread(job)

    async def close(self) -> None:
        await self._on_thread(self._release)
        self._thread.shutdown()

    async def _on_thread(self, job: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._thread, job)

    def _claim(self) -> bool:
        try:
            connection = self._connection or self._connect()
            if not self.is_shared or locks.take_advisory_lock(connection):
                self.is_new = schema.upgrade(connection)
                self._claimed = True
        except Exception as error:
            self._release()  # or a replica that cannot work would keep out one that can
            self.is_away = True
            if isinstance(error, DBAPIError):
                raise CannotOpen(f"cannot open the database {self.location}: {engines.cause_of(error)}") from None
            raise
        self.is_away = False
        return self._claimed

    def _connect(self) -> Connection:
        if self.file:
            self._file_lock = locks.lock_file(self.file, "replicas need PostgreSQL")
        self._connection = self._engine.connect()
        if self.is_shared:
            locks.prepare_session(self._connection)
        return self._connection

    def _transact(self, work: Callable[[Transaction], T]) -> T:
        if not self._claimed:
            raise DatabaseAway("this process is not the worker")
        try:
            # A query made after the end would begin a transaction that nobody commits, and later ones would join it.
            with Session(self._connection, expire_on_commit=False, autobegin=False) as session, session.begin():
                return work(Transaction(session))
        except _OUR_FAULTS:
            raise
        except DBAPIError as error:
            self.is_away = True
            if self.is_shared and not _still_holds_the_lock(error):
                self._release()
            raise DatabaseAway(engines.cause_of(error)) from None

    def _release(self) -> None:
        self._claimed = False
        if self._connection:
            with contextlib.suppress(DBAPIError):
                self._connection.close()
        if self._file_lock:
            self._file_lock.release()
        self._connection = self._file_lock = None


def _still_holds_the_lock(error: DBAPIError) -> bool:
    """After anything else the session may be gone, or its server no longer the primary."""
    return not error.connection_invalidated and getattr(error.orig, "sqlstate", None) in _LOCKED_OR_FULL
