"""Runs use cases, and passes on what each has changed once it is committed."""

import asyncio
import contextlib
from collections.abc import Callable, Sequence
from typing import TypeVar

from storage.database import Database
from storage.errors import DatabaseAway, DatabaseDamaged
from storage.transaction import Transaction
from tgbot.common.clock import Clock
from tgbot.common.tasks import give_way
from tgbot.matches.config import MatchConfig
from tgbot.matches.context import Changes, Context
from tgbot.matches.match.askings import FindArrival
from tgbot.matches.play_store import PlayCache
from tgbot.matches.upkeep import chores

T = TypeVar("T")
# The wait is this short, in seconds, so that a slow database does not hold up every chat.
LONGEST_WAIT_FOR_A_TRANSACTION = 0.01
REQUESTS_AFTER_A_TAP = 2  # They are its answer and the next poll.


class _ClockStepped(Exception):
    pass


class Service:
    def __init__(self, database: Database, clock: Clock, config: MatchConfig) -> None:
        self.listeners: list[Callable[[Changes], None]] = []  # `Worker` adds the listeners for delivery and the timers.
        self.find_arrival: FindArrival = lambda match_id, decision, clock: None
        self._database, self._clock, self._config = database, clock, config
        self._play_cache = PlayCache()
        self._epoch = clock.now() - clock.monotonic()  # This difference changes only when the system's clock is set.
        self._clock_lock = asyncio.Lock()
        self._transactions, self._ended = 0, asyncio.Event()

    async def run(self, use_case: Callable[[Context], T]) -> T:
        """Runs a use case in a transaction. If the system's clock has been set, the timers are adjusted first."""
        while True:
            try:
                return await self._run(use_case, self._epoch)
            except _ClockStepped:
                await self._follow_clock()

    async def try_to(self, use_case: Callable[[Context], T]) -> T | None:
        """Runs work that can be skipped, and returns None if the database is away or damaged."""
        try:
            return await self.run(use_case)
        except (DatabaseAway, DatabaseDamaged):
            return None

    async def run_unless_damaged(self, use_case: Callable[[Context], T]) -> T | None:
        try:
            return await self.run(use_case)
        except DatabaseDamaged:
            return None

    async def run_around_damage(self, use_case: Callable[[Context], T]) -> T:
        """Runs work on several matches, and repeats it without each match that proves to be damaged."""
        left_out: set[str] = set()
        tried: list[Context] = []

        def attempt(ctx: Context) -> T:
            tried[:], ctx.left_out = [ctx], left_out
            return use_case(ctx)

        while True:
            try:
                return await self.run(attempt)
            except DatabaseDamaged:
                if not tried or (suspect := tried.pop().last_touched) is None:
                    raise
                left_out.add(suspect)

    async def run_in_parts(self, parts: Sequence[chores.Part]) -> None:
        """Runs the parts in one transaction. If that meets damage, each part is run alone, as far as it can go."""
        try:
            await self.run(lambda ctx: [part(ctx) for part in parts])
        except DatabaseDamaged:
            for part in parts:
                with contextlib.suppress(DatabaseDamaged):
                    await self.run_around_damage(part)

    async def let_finish(self) -> None:
        """Waits a moment for a running transaction and its answer, which other work would slow."""
        if self._transactions:
            self._ended.clear()
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(LONGEST_WAIT_FOR_A_TRANSACTION):
                    await self._ended.wait()
            await give_way(REQUESTS_AFTER_A_TAP)

    async def _follow_clock(self) -> None:
        async with self._clock_lock:
            epoch = self._clock.now() - self._clock.monotonic()
            if abs(step := epoch - self._epoch) >= chores.SMALLEST_STEP:
                # If the clock is set again meanwhile, the next try will find that step.
                with contextlib.suppress(_ClockStepped):
                    await self._follow_step(step, epoch)
                    self._epoch = epoch

    async def _follow_step(self, step: float, epoch: float) -> None:
        """Every use case waits for this, so after damage it falls back on cruder ways that cost no player time."""
        ways: list[chores.Part] = [lambda ctx: chores.follow_clock(ctx, step), chores.note_outage, chores.guess_outage]
        for way in ways:
            with contextlib.suppress(DatabaseDamaged):
                await self._run(way, epoch)
                return

    async def _run(self, use_case: Callable[[Context], T], epoch: float) -> T:
        def work(tx: Transaction) -> tuple[T, Context]:
            now = self._clock.now()
            if abs(now - self._clock.monotonic() - epoch) >= chores.SMALLEST_STEP:
                raise _ClockStepped
            context = Context(tx, now, self._config, self._play_cache, self.find_arrival)
            result = use_case(context)
            context.save()
            return result, context

        self._transactions += 1
        try:
            result, context = await self._database.run(work)
        finally:
            self._transactions -= 1
            self._ended.set()
        context.cache_play()
        for listener in self.listeners:
            listener(context.changes)
        return result
