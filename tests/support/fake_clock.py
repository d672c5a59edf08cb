import asyncio
import contextlib
import itertools
from datetime import UTC, datetime
from types import SimpleNamespace

MONDAY_NOON_IN_BRAZIL = datetime(2027, 3, 1, 15, tzinfo=UTC).timestamp()


class FakeClock:
    """Stands still until a test moves it."""

    def __init__(self, start=MONDAY_NOON_IN_BRAZIL):
        self._now = start
        self._wrong_by = 0
        self._ids = itertools.count()
        self.sleeps = {}
        self.alarms = {}

    def now(self):
        return self._now

    def monotonic(self):
        """Also the true time, which Telegram keeps whatever the system's clock is set to."""
        return self._now - self._wrong_by

    async def sleep(self, seconds):
        bell = asyncio.Event()
        cancel = self._book(self.sleeps, self._now + seconds, bell)
        try:
            await bell.wait()
        finally:
            cancel()

    @contextlib.asynccontextmanager
    async def timeout(self, seconds):
        """Works as `asyncio.timeout` does, but by this clock."""
        async with asyncio.Timeout(None) as timeout:
            cancel = self._book(self.sleeps, self._now + seconds, SimpleNamespace(set=lambda: timeout.reschedule(0)))
            try:
                yield timeout
            finally:
                cancel()

    def set_alarm(self, moment, bell):
        return self._book(self.alarms, moment, bell)

    def set_nap(self, moment, bell):
        """An alarm that is not one of the bot's timers, for a moment of the true time."""
        return self._book(self.sleeps, moment + self._wrong_by, bell)

    def step(self, seconds):
        """Sets the system's clock, and no time passes. An alarm then waits for the later of its wait and its moment."""
        self._now += seconds
        self._wrong_by += seconds
        for book, later in ((self.sleeps, seconds), (self.alarms, max(0, seconds))):
            book.update({key: (due + later, bell) for key, (due, bell) in book.items()})

    def jump(self, seconds):
        """Move at once, waking everything that falls due on the way."""
        self.jump_to(self._now + seconds)

    def jump_to(self, moment):
        self._now = max(self._now, moment)
        for book in (self.sleeps, self.alarms):
            for key in [key for key, (due, _) in book.items() if due <= self._now]:
                book.pop(key)[1].set()

    def _book(self, book, moment, bell):
        key = next(self._ids)
        book[key] = (moment, bell)
        self.jump(0)
        return lambda: book.pop(key, None)
