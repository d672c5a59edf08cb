"""Notes what has been delivered, a batch at a time. Losing a batch repeats a message; it never loses one."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass, field, fields
from typing import Self

from storage.errors import DatabaseAway
from tgbot.common.clock import Clock
from tgbot.delivery.records import Delivered, MessageKey, Reminded, Removal, Surface
from tgbot.matches.context import Context
from tgbot.matches.notices import QueuedNotice
from tgbot.matches.service import Service
from tgbot.matches.venues import Address

BATCHES_APART = 0.25  # seconds


@dataclass(slots=True)
class _Batch:
    surfaces: dict[tuple[str, int], Surface] = field(default_factory=dict)
    revisions: dict[str, int] = field(default_factory=dict)
    questions: dict[str, Delivered] = field(default_factory=dict)
    reminders: dict[MessageKey, Sequence[Reminded]] = field(default_factory=dict)
    removals: dict[MessageKey, Removal | None] = field(default_factory=dict)
    pictures: dict[str, str] = field(default_factory=dict)
    notices: set[str] = field(default_factory=set)

    def then(self, newer: Self) -> Self:
        return type(self)(*(getattr(self, part.name) | getattr(newer, part.name) for part in fields(self)))


class DeliveryLog:
    def __init__(self, service: Service, clock: Clock) -> None:
        self._service, self._clock = service, clock
        self._batch = _Batch()
        self._taken: dict[str, Address] = {}
        self._stirred = asyncio.Event()

    def posted(self, surface: Surface) -> None:
        self._open_batch().surfaces[surface.match_id, surface.owner_id] = surface

    def shown(self, match_id: str, revision: int) -> None:
        self._open_batch().revisions[match_id] = revision

    def delivered(self, question: Delivered) -> None:
        self._open_batch().questions[question.match] = question

    def reminder_says(self, message: MessageKey, reminded: Sequence[Reminded]) -> None:
        self._open_batch().reminders[message] = reminded

    def to_remove(self, message: MessageKey, removal: Removal | None) -> None:
        self._open_batch().removals[message] = removal

    def uploaded(self, digest: str, file_id: str) -> None:
        self._open_batch().pictures[digest] = file_id

    def take(self, notice: QueuedNotice) -> bool:
        """False if this notice is on its way to that place already, or has just arrived."""
        is_new = self._taken.get(notice.id) != notice.address
        self._taken[notice.id] = notice.address
        return is_new

    def put_back(self, notice: QueuedNotice) -> None:
        """It was not delivered, and its row stays."""
        if self._taken.get(notice.id) == notice.address:
            del self._taken[notice.id]

    def dealt_with(self, notice_id: str) -> None:
        self._open_batch().notices.add(notice_id)

    async def messages_of(self, match_id: str) -> tuple[dict[int, Surface], set[MessageKey]]:
        """Its surfaces by owner, and the reminders that speak of it."""
        unsaved = {owner: surface for (match, owner), surface in self._batch.surfaces.items() if match == match_id}

        def read(ctx: Context) -> tuple[dict[int, Surface], set[MessageKey]]:
            surfaces = {row.owner_id: Surface(**row.model_dump()) for row in ctx.tx.outbox.surfaces(match_id)}
            return surfaces | unsaved, {MessageKey(*key) for key in ctx.tx.outbox.reminders_of(match_id)}

        return await self._service.run(read)

    async def removals(self) -> list[Removal]:
        return await self._service.run(lambda ctx: [Removal(**row.model_dump()) for row in ctx.tx.outbox.removals()])

    async def file_id_of(self, digest: str) -> str | None:
        return await self._service.try_to(lambda ctx: ctx.tx.outbox.file_id(digest))

    async def run(self) -> None:
        while True:
            await self._stirred.wait()
            await self.flush()
            await self._clock.sleep(BATCHES_APART)

    async def flush(self) -> None:
        if not self._stirred.is_set():
            return
        self._stirred.clear()
        batch, self._batch = self._batch, _Batch()
        surfaces = [
            {name: getattr(one, name) for name in Surface.__dataclass_fields__} for one in batch.surfaces.values()
        ]

        def write(ctx: Context) -> None:
            outbox = ctx.tx.outbox
            outbox.save_surfaces(surfaces)
            outbox.mark_shown(batch.revisions)
            outbox.mark_delivered([question._asdict() for question in batch.questions.values()])
            outbox.set_reminders(batch.reminders, [one._asdict() for said in batch.reminders.values() for one in said])
            outbox.set_removals(batch.removals, [removal._asdict() for removal in batch.removals.values() if removal])
            outbox.save_pictures(batch.pictures, ctx.now)
            outbox.discard(batch.notices)

        try:
            await self._service.run(write)
        except (DatabaseAway, asyncio.CancelledError) as error:
            self._batch = batch.then(self._open_batch())
            if not isinstance(error, DatabaseAway):
                raise
        else:
            for notice_id in batch.notices:
                self._taken.pop(notice_id, None)

    def _open_batch(self) -> _Batch:
        self._stirred.set()
        return self._batch
