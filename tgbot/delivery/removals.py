"""The messages that are to be removed, now or later. They are stored too, so a restart forgets none."""

import asyncio
from collections.abc import Callable

from tgbot.common.clock import Clock
from tgbot.common.tasks import Tasks
from tgbot.delivery.delivery_log import DeliveryLog
from tgbot.delivery.records import MessageKey, Removal
from tgbot.matches.pace import DAY, HOUR

GIVEN_UP_AFTER = 30 * DAY
SHORTEST_RETRY_SECONDS, LONGEST_RETRY_SECONDS = 2, HOUR


class Removals:
    def __init__(self, delivery_log: DeliveryLog, clock: Clock, tasks: Tasks, on_due: Callable[[int], None]) -> None:
        self._delivery_log, self._clock, self._tasks, self._on_due = delivery_log, clock, tasks, on_due
        self._due: dict[int, dict[int, Removal]] = {}  # The keys are the chat's id and then the message's.
        self._later: dict[MessageKey, Removal] = {}

    async def load(self) -> None:
        for removal in await self._delivery_log.removals():
            self._schedule(removal, removal.remove_at)

    def add(self, removal: Removal, after: float = 0) -> None:
        removal = removal._replace(remove_at=self._clock.now() + after)
        self._delivery_log.to_remove(removal.key, removal)
        self._schedule(removal, removal.remove_at)

    def drop(self, message: MessageKey) -> None:
        """Cancels the removal of a message that is gone, or that has been given new content and is to stay."""
        if self._take_out(message):
            self._delivery_log.to_remove(message, None)

    def due_in(self, chat_id: int) -> list[Removal]:
        return list(self._due.get(chat_id, {}).values())

    def put_off(self, removal: Removal) -> None:
        """Waits for as long as the removal is overdue, so that one that keeps failing is tried less and less often."""
        now = self._clock.now()
        self._schedule(removal, now + min(LONGEST_RETRY_SECONDS, max(SHORTEST_RETRY_SECONDS, now - removal.remove_at)))

    def resume(self, chat_id: int) -> None:
        """Retries the chat's due removals, now that it accepts writes."""
        if chat_id in self._due:
            self._on_due(chat_id)

    def _schedule(self, removal: Removal, moment: float) -> None:
        self._take_out(removal.key)
        if self._clock.now() - removal.remove_at > GIVEN_UP_AFTER:
            self._delivery_log.to_remove(removal.key, None)
        elif moment > self._clock.now():
            self._later[removal.key] = removal
            self._tasks.start(self._wait(removal, moment))
        else:
            self._due.setdefault(removal.chat_id, {})[removal.message_id] = removal
            self._on_due(removal.chat_id)

    async def _wait(self, removal: Removal, moment: float) -> None:
        cancel = self._clock.set_alarm(moment, bell := asyncio.Event())
        try:
            await bell.wait()
        finally:
            cancel()
        if self._later.get(removal.key) is removal:
            self._schedule(removal, 0)

    def _take_out(self, message: MessageKey) -> Removal | None:
        due = self._due.get(message.chat_id, {})
        removal = self._later.pop(message, None) or due.pop(message.message_id, None)
        if not due:
            self._due.pop(message.chat_id, None)
        return removal
