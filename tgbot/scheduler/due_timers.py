"""Finds the earliest timers, skipping any that are damaged."""

from functools import partial

from storage.errors import DatabaseDamaged
from storage.queries.timers import Waking
from tgbot.matches.context import Changes, Context
from tgbot.matches.service import Service
from tgbot.matches.upkeep import timeouts


class DueTimers:
    def __init__(self, service: Service) -> None:
        self._service = service
        self._has_met_damage = False
        self._left_out: set[str] = set()  # These matches' timers cannot be read or moved.

    def take(self, changes: Changes) -> None:
        self._left_out.difference_update(display.public.id for display in changes.displays)

    async def earliest(self, most: int) -> list[Waking]:
        try:
            return await self._read(most)
        except DatabaseDamaged:
            self._has_met_damage = True
        for match_id in await self._service.run(lambda ctx: ctx.tx.timers.match_ids()):
            if not await self._service.run_unless_damaged(partial(_timer_of, match_id)):
                self._left_out.add(match_id)
        return await self._read(most)

    async def put_off(self, match_id: str) -> None:
        try:
            await self._service.run(lambda ctx: timeouts.put_off(ctx, match_id))
        except DatabaseDamaged:
            self._has_met_damage = True
            self._left_out.add(match_id)

    async def _read(self, most: int) -> list[Waking]:
        if not self._has_met_damage:
            return await self._service.run(lambda ctx: ctx.tx.timers.earliest(most))
        left_out = list(self._left_out)
        return await self._service.run(lambda ctx: ctx.tx.timers.earliest_without(left_out, most))


def _timer_of(match_id: str, ctx: Context) -> list[Waking]:
    return ctx.tx.timers.of_match(match_id)
