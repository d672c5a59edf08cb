"""Notices a database that has stopped answering, and hangs up on it where that is possible.

TCP's own timeouts cannot do this, since the kernel of a frozen server still acknowledges every packet.
"""

import contextlib
import socket
import threading
import time
from collections.abc import Iterator
from concurrent.futures import Future, wait

from sqlalchemy import Connection, Engine, event

from storage.errors import CannotOpen

# Both are seconds of real time, and neither is shorter than the wait for a lock.
LONGEST_SILENCE, LONGEST_SILENCE_AT_STOP = 5, 2
SECONDS_BETWEEN_CHECKS = 0.1


class Watchdog:
    def __init__(self) -> None:
        self.has_hung_up = False
        self._waiting_since: float | None = None  # It is None while no statement is running.
        self._is_stopping = self._is_patient = False
        self._socket: socket.socket | None = None

    @property
    def is_stalled(self) -> bool:
        asked_at = self._waiting_since
        if asked_at is None or (self._is_patient and not self._is_stopping):
            return False
        return time.monotonic() - asked_at > (LONGEST_SILENCE_AT_STOP if self._is_stopping else LONGEST_SILENCE)

    def hurry(self) -> None:
        """Shortens the wait, because the process is stopping."""
        self._is_stopping = True

    @contextlib.contextmanager
    def watching(self) -> Iterator[None]:
        self._note_a_statement()
        try:
            yield
        finally:
            self._waiting_since = None

    @contextlib.contextmanager
    def without_time_limit(self) -> Iterator[None]:
        """Lifts the time limit for a migration, in which one statement may rightly take minutes."""
        self._is_patient = True
        try:
            yield
        finally:
            self._note_a_statement()
            self._is_patient = False

    def connect(self, engine: Engine) -> Connection:
        """Connects to a server, and guards that connection until `stop_guarding`."""
        connection = self._connect_unless_stopping(engine)
        self._note_a_statement()
        event.listen(connection, "before_cursor_execute", self._note_a_statement)
        driver = connection.connection.driver_connection
        assert driver is not None
        # A duplicate stays ours even after the driver has closed its own descriptor.
        self._socket, self.has_hung_up = socket.fromfd(driver.fileno(), socket.AF_INET, socket.SOCK_STREAM), False
        threading.Thread(target=self._guard, args=[self._socket], name="watchdog", daemon=True).start()
        return connection

    def stop_guarding(self) -> None:
        guarded, self._socket = self._socket, None
        if guarded:
            guarded.close()

    def _note_a_statement(self, *_: object) -> None:
        self._waiting_since = time.monotonic()

    def _connect_unless_stopping(self, engine: Engine) -> Connection:
        """Connecting cannot be interrupted, so it is done on a thread that the process need not wait for."""
        attempt: Future[Connection] = Future()

        def connect() -> None:
            try:
                attempt.set_result(engine.connect())
            except Exception as error:
                attempt.set_exception(error)

        threading.Thread(target=connect, name="connecting", daemon=True).start()
        while not wait([attempt], SECONDS_BETWEEN_CHECKS).done:
            if self._is_stopping:
                raise CannotOpen("stopped before the database answered")
        return attempt.result()

    def _guard(self, guarded: socket.socket) -> None:
        while self._socket is guarded:
            if self.is_stalled:
                self.has_hung_up = True
                with contextlib.suppress(OSError):  # The socket may have just been closed.
                    guarded.shutdown(socket.SHUT_RDWR)
                return
            time.sleep(SECONDS_BETWEEN_CHECKS)
