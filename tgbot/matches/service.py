"""Runs use cases, and passes on what each has changed once it is committed."""

from collections.abc import Callable
from typing import TypeVar

from storage.database import Database
from storage.errors import DatabaseAway
from storage.transaction import Transaction
from tgbot.common.clock import Clock
from tgbot.matches.context import Changes, Context, MatchConfig
from tgbot.matches.positions import Positions

T = TypeVar("T")


class Service:
    def __init__(self, database: Database, clock: Clock, config: MatchConfig) -> None:
        self.listeners: list[Callable[[Changes], None]] = []
        self._database, self._clock, self._config = database, clock, config
        self._positions = Positions()

    async def run(self, use_case: Callable[[Context], T]) -> T:
        def work(tx: Transaction) -> tuple[T, Context]:
            context = Context(tx, self._clock.now(), self._config, self._positions)
            result = use_case(context)
            context.changes.snapshots = [match.snapshot() for match in context.opened.values() if match.changed]
            return result, context

        result, context = await self._database.run(work)
        for match in context.opened.values():
            if match.dealt:
                self._positions.keep(match.id, match.dealt)
        for listener in self.listeners:
            listener(context.changes)
        return result

    async def try_to(self, use_case: Callable[[Context], T]) -> T | None:
        """For work that can be left undone while the database is away."""
        try:
            return await self.run(use_case)
        except DatabaseAway:
            return None
