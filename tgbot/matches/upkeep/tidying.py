"""Deletes what nothing will read again. One round takes a batch of each kind, so that it never holds up a move."""

from collections.abc import Callable
from functools import partial
from typing import Any

from storage.queries import leftovers
from storage.queries.leftovers import Place
from storage.states import Status
from tgbot.matches.context import SURFACES_KEPT, Context
from tgbot.matches.pace import DAY
from tgbot.matches.service import Service
from tgbot.matches.slow.comebacks import WORTH_TELLING_FOR

UPDATES_KEPT, PICTURES_KEPT, OUTAGES_KEPT = 2 * DAY, 90 * DAY, 365 * DAY
COMMANDS_KEPT = 3 * DAY  # People can edit a message for two days, and Telegram keeps the edit for one more.
REPLIES_KEPT = WORTH_TELLING_FOR  # No reply is worth sending for longer than a trip's recap.
PASSERS_BY_KEPT, MEMBER_PASSES_KEPT = 90 * DAY, DAY
ANNOUNCEMENTS_KEPT = 30 * DAY


class Tidying:
    def __init__(self, service: Service, *, keeps_lobbies: bool) -> None:
        """A private bot keeps its lobbies, since a seat in one is what lets that person use the bot."""
        self.is_behind = False
        self._service, self._keeps_lobbies = service, keeps_lobbies
        # Most old matches and people stay, so each walk goes on from where it stopped.
        self._reached: dict[Status | None, Place] = {}
        self._reaching: dict[Status | None, Place] = {}

    async def do_a_round(self) -> None:
        self.is_behind, self._reaching = False, {}
        walks = (partial(self._tidy_matches, Status.CANCELLED), partial(self._tidy_matches, Status.FINISHED))
        await self._service.run_in_parts(
            [*(partial(self._expire, one) for one in _EXPIRIES), *walks, self._tidy_people]
        )
        self._reached |= self._reaching

    def _expire(self, forget: Callable[[Context], bool], ctx: Context) -> None:
        self.is_behind |= forget(ctx)

    def _tidy_matches(self, status: Status, ctx: Context) -> None:
        ids = self._step(status, ctx.tx.leftovers.ended(status, self._reached.get(status), ctx.now - SURFACES_KEPT))
        if ids:
            ctx.tx.leftovers.forget_surfaces(ids)
        if ids and not self._keeps_lobbies:
            ctx.tx.leftovers.forget_undealt(ids)

    def _tidy_people(self, ctx: Context) -> None:
        if self.is_behind:  # A lobby that is still to be deleted would keep its people.
            return
        if ids := self._step(None, ctx.tx.leftovers.last_seen(self._reached.get(None), ctx.now - PASSERS_BY_KEPT)):
            ctx.tx.leftovers.forget_passers_by(ids)

    def _step(self, walk: Status | None, places: list[Place]) -> list[Any]:
        if places:
            self._reaching[walk] = places[-1]
        self.is_behind |= len(places) == leftovers.BATCH
        return [place.id for place in places]


_EXPIRIES: list[Callable[[Context], bool]] = [
    lambda ctx: ctx.tx.leftovers.forget_updates(ctx.now - UPDATES_KEPT),
    lambda ctx: ctx.tx.leftovers.forget_commands(ctx.now - COMMANDS_KEPT),
    lambda ctx: ctx.tx.leftovers.forget_replies(ctx.now - REPLIES_KEPT),
    lambda ctx: ctx.tx.leftovers.forget_pictures(ctx.now - PICTURES_KEPT),
    lambda ctx: ctx.tx.leftovers.forget_passes(ctx.now),
    lambda ctx: ctx.tx.leftovers.forget_member_passes(ctx.now - MEMBER_PASSES_KEPT),
    lambda ctx: ctx.tx.leftovers.forget_outages(ctx.now - OUTAGES_KEPT),
    lambda ctx: ctx.tx.leftovers.forget_announcements(ctx.now - ANNOUNCEMENTS_KEPT),
]
