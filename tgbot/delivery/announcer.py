"""Feeds announcements to the chats a few at a time, and sleeps while nobody can be told."""

import asyncio
from functools import partial

from storage.errors import DatabaseAway, DatabaseDamaged
from tgbot.delivery.announcement_job import AnnouncementJob
from tgbot.delivery.job import JobContext
from tgbot.matches.context import Changes
from tgbot.matches.operator import announcements
from tgbot.matches.operator.announcements import Recipient

# So few jobs wait at once that they never make the budget look short to the rest of delivery.
BATCH, REFILL_AT = 6, 4
RETRY_SECONDS = 10


class Announcer:
    def __init__(self, context: JobContext) -> None:
        self._context = context
        self._queued: set[Recipient] = set()
        self._failed: set[Recipient] = set()  # Their rows may still be due, and trying again would fail again.
        self._until = 0.0
        self._bell = asyncio.Event()

    def take(self, changes: Changes) -> None:
        if changes.announcing_until is not None:
            self._until = changes.announcing_until
            self._failed.clear()
            self._bell.set()
        elif changes.has_opened_a_chat:
            self._bell.set()

    async def run(self) -> None:
        clock = self._context.clock
        while True:
            self._bell.clear()
            is_worth_looking = clock.now() < self._until and len(self._queued) <= REFILL_AT
            again_at = await self._queue_a_batch() if is_worth_looking else None
            if again_at is not None and again_at <= clock.now():
                continue
            cancel = clock.set_alarm(again_at, self._bell) if again_at else None
            try:
                await self._bell.wait()
            finally:
                if cancel:
                    cancel()

    async def _queue_a_batch(self) -> float | None:
        """Returns when to look again."""
        find = partial(announcements.find_due, most=BATCH, but=self._queued | self._failed)
        try:
            due, again_at = await self._context.service.run(find)
        except (DatabaseAway, DatabaseDamaged):
            return self._context.clock.now() + RETRY_SECONDS
        self._queued.update(due)
        for recipient in due:
            self._context.add(AnnouncementJob(self._context, recipient, self._note_closed))
        return again_at

    def _note_closed(self, job: AnnouncementJob) -> None:
        self._queued.discard(job.recipient)
        if job.has_failed:
            self._failed.add(job.recipient)
        if len(self._queued) <= REFILL_AT:
            self._bell.set()
