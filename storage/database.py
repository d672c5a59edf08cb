"""One connection on one thread, and the sole right to write through it."""

import asyncio
import contextlib
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from filelock import FileLock, Timeout
from sqlalchemy import Connection, text
from sqlalchemy.exc import DataError, DBAPIError, IntegrityError, ProgrammingError
from sqlmodel import Session

from storage import engines, schema
from storage.errors import CannotOpen, DatabaseAway
from storage.transaction import Transaction

T = TypeVar("T")
_WORKER_LOCK = int.from_bytes(b"carteado")
_OUR_FAULTS = (DataError, IntegrityError, ProgrammingError)
SILENT_WORKER_SECONDS = 15


class Database:
    """On PostgreSQL the advisory lock is held by the connection that writes, so whoever loses it cannot commit."""

    def __init__(self, url: str) -> None:
        parsed = engines.parse_url(url)
        file = engines.sqlite_file(parsed)
        self.location = engines.describe(parsed)
        self.is_shared = file is None
        self.is_new = False
        self.is_away = False
        self._file = file
        self._file_lock = FileLock(f"{file}.lock", blocking=False) if file else None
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
        return await self._on_thread(lambda: self._transact(work))

    async def close(self) -> None:
        await self._on_thread(self._release)
        self._thread.shutdown()

    async def _on_thread(self, job: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._thread, job)

    def _claim(self) -> bool:
        try:
            self._lock_file()
            self._connection = self._connection or self._engine.connect()
            if self.is_shared and not _take_advisory_lock(self._connection):
                return False
            self.is_new = schema.upgrade(self._connection)
        except (DBAPIError, OSError) as error:
            self._release()
            cause = engines.cause_of(error) if isinstance(error, DBAPIError) else error.strerror
            raise CannotOpen(f"cannot open the database {self.location}: {cause}") from None
        self._claimed, self.is_away = True, False
        return True

    def _lock_file(self) -> None:
        if self._file and not self._file.parent.is_dir():
            # Making the folder would hide a volume that failed to mount behind a new, empty database.
            raise CannotOpen(f"cannot open the database {self.location}: its folder does not exist")
        try:
            if self._file_lock:
                self._file_lock.acquire()
        except Timeout:
            raise CannotOpen(f"another Carteado is using {self.location}; replicas need PostgreSQL") from None

    def _transact(self, work: Callable[[Transaction], T]) -> T:
        if not self._claimed:
            raise DatabaseAway("this process is not the worker")
        try:
            with Session(self._connection, expire_on_commit=False) as session, session.begin():
                result = work(Transaction(session))
        except _OUR_FAULTS:
            raise
        except DBAPIError as error:
            self.is_away = True
            if self.is_shared:  # whatever went wrong, the lock may have gone with it
                self._release()
            raise DatabaseAway(engines.cause_of(error)) from None
        self.is_away = False
        return result

    def _release(self) -> None:
        self._claimed = False
        if self._connection:
            with contextlib.suppress(DBAPIError):
                self._connection.close()
        self._connection = None
        if self._file_lock:
            self._file_lock.release(force=True)


def _take_advisory_lock(connection: Connection) -> bool:
    with connection.begin():
        # The server hangs up on a worker that is frozen or cut off, which frees the lock for a standby.
        for setting in ("idle_session_timeout", "idle_in_transaction_session_timeout"):
            connection.execute(text(f"SET {setting} = '{SILENT_WORKER_SECONDS}s'"))
        return bool(connection.scalar(text("SELECT pg_try_advisory_lock(:key)"), {"key": _WORKER_LOCK}))
