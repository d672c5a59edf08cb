"""Requests that keep nobody else waiting are stored and served later when many come at once, so that moves go first."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable, Sequence
from typing import Any

from storage.errors import DatabaseAway
from tgbot.common.clock import Clock
from tgbot.inbound.incoming import Incoming, Link, Typed, Verb
from tgbot.matches.service import Service

Update = dict[str, Any]

A_CROWD = 20
FORGOTTEN_AT_ONCE = 50
RETRY_SECONDS, SECONDS_BETWEEN_LOOKS = 1, 0.1


def can_wait(incoming: Incoming) -> bool:
    command = incoming.command
    if not incoming.address.is_private or not isinstance(command, Typed):
        return False
    if command.verb is Verb.HELLO:
        return command.link()[0] in (Link.DAILY, Link.HISTORY)
    return command.verb in (Verb.DAILY, Verb.HISTORY)


class Backlog:
    """A stored update may be confirmed to Telegram. If a crash leaves a served one stored, it counts as seen."""

    def __init__(self, service: Service, clock: Clock, serve: Callable[[Update], Awaitable[None]]) -> None:
        self._service, self._clock, self._serve = service, clock, serve
        self._waiting: dict[int, deque[Update]] = {}  # The keys are private chats, in their order of arrival.
        self.count_unanswered: Callable[[], int] = lambda: 0  # Delivery is behind with this many such chats.
        self._served: list[int] = []
        self._serving, self._bell = asyncio.Lock(), asyncio.Event()

    def is_needed(self, arriving: int) -> bool:
        """Says whether to put requests off, with this many updates arriving together. Nobody passes those who wait."""
        return max(arriving, self.count_unanswered()) >= A_CROWD or bool(self._waiting)

    async def load(self) -> None:
        self._queue(await self._service.run_unless_damaged(lambda ctx: ctx.tx.updates.waiting()) or ())

    async def keep(self, updates: Sequence[tuple[int, Update]]) -> None:
        """Takes each update with its private chat's id."""
        try:
            await self._service.run(lambda ctx: ctx.tx.updates.put_off(updates, ctx.now))
        except DatabaseAway:
            raise
        except Exception:  # What cannot be stored is served at once, which reports any fault.
            for chat_id, update in updates:
                await self.serve_chat(chat_id)
                await self._serve(update)
        else:
            self._queue(updates)

    async def serve_chat(self, chat_id: int) -> None:
        """Serves what the chat has waiting, which must act before anything that it has sent since."""
        if chat_id not in self._waiting:
            return
        async with self._serving:
            while updates := self._waiting.get(chat_id):
                await self._serve(updates[0])
                self._served.append(updates.popleft()["update_id"])
            self._waiting.pop(chat_id, None)

    async def run(self) -> None:
        while True:
            self._bell.clear()
            try:
                await self._serve_everyone()
            except DatabaseAway:
                await self._clock.sleep(RETRY_SECONDS)
            else:
                await self._bell.wait()

    async def _serve_everyone(self) -> None:
        while self._waiting or self._served:
            # Dealing faster than hands can be sent would only slow those who are already playing.
            while self.count_unanswered() >= A_CROWD:
                await self._clock.sleep(SECONDS_BETWEEN_LOOKS)
            began = self._clock.monotonic()
            if self._waiting and len(self._served) < FORGOTTEN_AT_ONCE:
                await self.serve_chat(next(iter(self._waiting)))
            else:
                await self._forget_served()
            await self._clock.sleep(self._clock.monotonic() - began)  # Everyone else keeps at least half of the time.

    async def _forget_served(self) -> None:
        served = list(self._served)
        await self._service.run_unless_damaged(lambda ctx: ctx.tx.updates.forget_waiting(served))
        del self._served[: len(served)]

    def _queue(self, updates: Sequence[tuple[int, Update]]) -> None:
        for chat_id, update in updates:
            self._waiting.setdefault(chat_id, deque()).append(update)
            self._bell.set()
