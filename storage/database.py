"""One connection on one thread, and the sole right to write through it."""

import asyncio
import contextlib
import json
import logging
import sqlite3
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from filelock import BaseFileLock
from sqlalchemy import Connection
from sqlalchemy.exc import DataError, DBAPIError, IntegrityError, ProgrammingError

from storage import damage, engines, locks, schema
from storage.errors import CannotOpen, DatabaseAway, DatabaseDamaged
from storage.kept_matches import KeepingSession, KeptMatches
from storage.transaction import Transaction
from storage.watchdog import Watchdog

log = logging.getLogger(__name__)

T = TypeVar("T")
_OUR_FAULTS = (DataError, IntegrityError, ProgrammingError)
_LOCKED_OR_FULL = ("55P03", "53100")  # These are PostgreSQL's error codes.


class Database:
    """On PostgreSQL the advisory lock is held by the connection that writes, so whoever loses it cannot commit."""

    def __init__(self, url: str) -> None:
        parsed = engines.parse_url(url)
        self.file = engines.sqlite_file(parsed)
        self.location = engines.describe(parsed)
        self.is_shared = self.file is None
        self.is_new = False
        self.is_damaged = False
        self.kept = KeptMatches()
        self._has_failed = False
        self._watchdog = Watchdog()
        self._file_lock: BaseFileLock | None = None
        self._engine = engines.make_engine(parsed)
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="database")
        self._connection: Connection | None = None
        self._claimed = False

    @property
    def is_claimed(self) -> bool:
        return self._claimed

    @property
    def is_away(self) -> bool:
        return self._has_failed or self._watchdog.is_stalled

    def hurry(self) -> None:
        """Shortens the wait for a server that does not answer, because the process is stopping."""
        self._watchdog.hurry()

    async def claim(self) -> bool:
        """Makes this process the worker, and migrates. Returns False while another replica is the worker."""
        return await self._on_thread(self._claim)

    async def run(self, work: Callable[[Transaction], T]) -> T:
        """Runs `work` in one transaction. All of it is committed when this returns, and none of it if it raises."""
        result = await self.glance(work)
        self._has_failed = False
        return result

    async def glance(self, work: Callable[[Transaction], T]) -> T:
        """Runs a routine read. Its success does not clear `is_away`, since a full disk can still be read."""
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
                raise (self._note_damage() if damage.is_shown_by(error) else DatabaseAway(str(error))) from None

        return await self._on_thread(job)

    async def close(self) -> None:
        await self._on_thread(self._release)
        self._thread.shutdown()

    async def _on_thread(self, job: Callable[[], T]) -> T:
        def watched() -> T:
            with self._watchdog.watching():
                return job()

        return await asyncio.get_running_loop().run_in_executor(self._thread, watched)

    def _claim(self) -> bool:
        try:
            connection = self._connection or self._connect()
            if not self.is_shared or locks.take_advisory_lock(connection):
                with self._watchdog.without_time_limit():
                    self.is_new = schema.upgrade(connection)
                self._claimed = True
        except Exception as error:
            self._release()  # A replica that cannot work must not keep out one that can.
            self._has_failed = True
            if isinstance(error, DBAPIError):
                raise CannotOpen(f"cannot open the database {self.location}: {self._cause_of(error)}") from None
            raise
        self._has_failed = False
        return self._claimed

    def _connect(self) -> Connection:
        if self.file:
            self._file_lock = locks.lock_file(self.file, "replicas need PostgreSQL")
        self._connection = self._engine.connect() if self.file else self._watchdog.connect(self._engine)
        self.kept.watch(self._connection)
        if self.is_shared:
            locks.prepare_session(self._connection)
        return self._connection

    def _transact(self, work: Callable[[Transaction], T]) -> T:
        if not self._claimed:
            raise DatabaseAway("this process is not the worker")
        try:
            return self._commit(work)
        except _OUR_FAULTS:
            raise
        # SQLite does not check the values on a page that looks sound, so bad JSON means damage too.
        except (DatabaseDamaged, json.JSONDecodeError):
            raise self._note_damage() from None
        except DBAPIError as error:
            if damage.is_shown_by(error.orig):
                raise self._note_damage() from None
            self._has_failed = True
            if self.is_shared and not _still_holds_the_lock(error):
                self._release()
            raise DatabaseAway(self._cause_of(error)) from None

    def _commit(self, work: Callable[[Transaction], T]) -> T:
        is_committed = False
        try:
            with KeepingSession(self._connection, self.kept) as session, session.begin():
                result = work(Transaction(session))
            is_committed = True
            return result
        finally:
            self.kept.end_transaction(is_committed=is_committed)

    def _cause_of(self, error: DBAPIError) -> str:
        has_hung_up = self._watchdog.has_hung_up and error.connection_invalidated
        return "it stopped answering" if has_hung_up else engines.cause_of(error)

    def _note_damage(self) -> DatabaseDamaged:
        """The driver's own text is left out, since it may quote a row."""
        if not self.is_damaged:
            log.error("the database %s is damaged; only what needs that part fails. Restore a backup", self.location)
        self.is_damaged = True
        return DatabaseDamaged("a part of the database is damaged")

    def _release(self) -> None:
        self._claimed = False
        if self._connection:
            with contextlib.suppress(DBAPIError):
                self._connection.close()
        self._watchdog.stop_guarding()
        if self._file_lock:
            self._file_lock.release()
        self._connection = self._file_lock = None


def _still_holds_the_lock(error: DBAPIError) -> bool:
    """After any other error the session may be gone, or its server may no longer be the primary."""
    return not error.connection_invalidated and getattr(error.orig, "sqlstate", None) in _LOCKED_OR_FULL
