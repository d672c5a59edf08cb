"""Commits several matches' moves at once when many arrive, since much of a transaction's cost is the same for one."""

import asyncio
import contextlib
from collections.abc import Callable
from functools import partial
from typing import Generic, NamedTuple, TypeVar

from tgbot.common.tasks import Tasks
from tgbot.matches.context import Context
from tgbot.matches.service import Service

T = TypeVar("T")
GATHERING_SECONDS = 0.06  # They are real ones. A move waits only while the last transaction was shared.
MOST_TOGETHER = 25


class _Waiting(NamedTuple, Generic[T]):
    match_id: str
    use_case: Callable[[Context], T]
    outcome: asyncio.Future[T]


class Batches(Generic[T]):
    def __init__(self, service: Service) -> None:
        self._service, self._tasks = service, Tasks()
        self._waiting: list[_Waiting[T]] = []
        self._is_working = False

    async def run(self, match_id: str, use_case: Callable[[Context], T]) -> T:
        """Does what `Service.run` does, for a use case that changes only this match."""
        waiting: _Waiting[T] = _Waiting(match_id, use_case, asyncio.get_running_loop().create_future())
        self._waiting.append(waiting)
        if not self._is_working:
            self._is_working = True
            self._tasks.start(self._work())
        return await asyncio.shield(waiting.outcome)

    async def _work(self) -> None:
        try:
            while self._waiting:
                batch = self._take_a_batch()
                if len(batch) == 1 or not await self._run_together(batch):
                    for one in batch:
                        await self._run_alone(one)
                if len(batch) > 1:
                    await asyncio.sleep(GATHERING_SECONDS)
        finally:
            self._is_working = False

    def _take_a_batch(self) -> list[_Waiting[T]]:
        """A match's second move waits for the next batch, so that each is followed and shown as if it came alone."""
        batch: dict[str, _Waiting[T]] = {}
        for one in self._waiting[:MOST_TOGETHER]:
            batch.setdefault(one.match_id, one)
        self._waiting = [one for one in self._waiting if batch.get(one.match_id) is not one]
        return list(batch.values())

    async def _run_together(self, batch: list[_Waiting[T]]) -> bool:
        """Returns False if any of them failed, and nothing has then been committed."""
        with contextlib.suppress(Exception):  # Whichever failed will fail again by itself.
            for one, result in zip(batch, await self._service.run(partial(_run_all, batch)), strict=True):
                one.outcome.set_result(result)
            return True
        return False

    async def _run_alone(self, one: _Waiting[T]) -> None:
        try:
            [result] = await self._service.run(partial(_run_all, [one]))
            one.outcome.set_result(result)
        except Exception as error:
            one.outcome.set_exception(error)


def _run_all(batch: list[_Waiting[T]], ctx: Context) -> list[T]:
    ctx.open_together([one.match_id for one in batch])
    return [one.use_case(ctx) for one in batch]
