"""Carries out the requests that the operator's commands leave in the database."""

import logging
from functools import partial
from typing import assert_never

from storage.errors import DatabaseAway
from storage.states import RequestKind
from storage.tables import RequestRow
from tgbot.matches.context import Context
from tgbot.matches.operator import announcements, blocks
from tgbot.matches.service import Service
from tgbot.matches.upkeep.chores import Part

log = logging.getLogger(__name__)


class Requests:
    def __init__(self, service: Service) -> None:
        self._service = service
        self._found: list[int] = []

    def recovery(self) -> list[Part]:
        return [blocks.publish, announcements.publish, self.look]

    def look(self, ctx: Context) -> None:
        """It shares the heartbeat's transaction, so that an idle bot wakes no more often for it."""
        self._found = ctx.tx.operator_requests.ids()

    async def carry_out(self) -> None:
        """A request that fails is dropped, or it would hold up every later one."""
        found, self._found = self._found, []
        for request_id in found:
            try:
                if kind := await self._service.run_around_damage(partial(_carry_out, request_id)):
                    log.info("the operator's request to %s is carried out", kind)
            except DatabaseAway:
                raise
            except Exception:
                log.exception("a request of the operator's failed, and is dropped")
                await self._service.run_unless_damaged(partial(_take, request_id))


def _carry_out(request_id: int, ctx: Context) -> RequestKind | None:
    if (request := _take(request_id, ctx)) is None:
        return None
    match request.kind:
        case RequestKind.BLOCK:
            blocks.block(ctx, request.details["id"])
        case RequestKind.UNBLOCK:
            blocks.unblock(ctx, request.details["id"])
        case RequestKind.ANNOUNCE:
            announcements.begin(ctx, request.details["text"], request.created_at, request.details["expires_at"])
        case RequestKind.WITHDRAW:
            announcements.withdraw(ctx)
        case _:
            assert_never(request.kind)
    return request.kind


def _take(request_id: int, ctx: Context) -> RequestRow | None:
    if request := ctx.tx.get(RequestRow, request_id):
        ctx.tx.delete(request)
    return request
