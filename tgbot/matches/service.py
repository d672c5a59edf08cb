"""Runs use cases, and passes on what each has changed once it is committed."""

from collections.abc import Callable
from typing import TypeVar

from storage.database import Database
from storage.errors import DatabaseAway
from storage.transaction import Transaction
from tgbot.common.clock import Clock
from tgbot.matches.config import MatchConfig
from tgbot.matches.context import Changes, Context
from tgbot.matches.histories import Histories

T = TypeVar("T")


class Service:
    def __init__(self, database: Database, clock: Clock, config: MatchConfig) -> None:
        self.listeners: list[Callable[[Changes], None]] = []
        self._database, self._clock, self._config = database, clock, config
        self._histories = Histories()

    async def run(self, use_case: Callable[[Context], T]) -> T:
        def work(tx: Transaction) -> tuple[T, Context]:
            context = Context(tx, self._clock.now(), self._config, self._histories)
            result = use_case(context)
            context.save()
            return result, context

        result, context = await self._database.run(work)
        context.keep_histories()
        for listener in self.listeners:
            listener(context.changes)
        return result

    async def try_to(self, use_case: Callable[[Context], T]) -> T | None:
        """For work that can be left undone while the database is away."""
        try:
            return await self.run(use_case)
        except DatabaseAway:
            return None
