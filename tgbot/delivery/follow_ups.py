"""Waits for what a match's chats are due later: a call to someone's turn, or the closing of the table's menu."""

import asyncio
from math import inf

from tgbot.common.clock import Clock
from tgbot.common.tasks import Tasks
from tgbot.delivery.tracked_matches import TrackedMatch
from tgbot.matches.context import Context
from tgbot.matches.service import Service
from tgbot.matches.surfaces import reactions

RETRY_SECONDS = 30


class FollowUps:
    """A match that is waited for is held, so it does not count as shown, and the next start waits for it again."""

    def __init__(self, service: Service, clock: Clock, tasks: Tasks) -> None:
        self._service, self._clock, self._tasks = service, clock, tasks
        self._bells: dict[str, asyncio.Event] = {}

    def watch(self, tracked: TrackedMatch) -> None:
        if bell := self._bells.get(tracked.snapshot.id):
            bell.set()
        elif tracked.display.follow_up_at < inf:
            bell = self._bells[tracked.snapshot.id] = asyncio.Event()
            tracked.holds += 1
            self._tasks.start(self._follow(tracked, bell))

    async def _follow(self, tracked: TrackedMatch, bell: asyncio.Event) -> None:
        match_id = tracked.snapshot.id
        while (moment := tracked.display.follow_up_at) < inf:
            bell.clear()
            if moment <= self._clock.now():
                await self._service.try_to(lambda ctx: _follow_up(ctx, match_id))
                moment = self._clock.now() + RETRY_SECONDS  # After a success the bell has rung already.
            cancel = self._clock.set_alarm(moment, bell)
            try:
                await bell.wait()
            finally:
                cancel()
        del self._bells[match_id]
        tracked.release()


def _follow_up(ctx: Context, match_id: str) -> None:
    if match := ctx.find_match(match_id):
        for address, notice in reactions.follow_up(match, ctx.surfaces(match), ctx.now):
            ctx.notify(address, notice, match)
