"""Notes what has been delivered, a batch at a time. Losing a batch repeats a message; it never loses one."""

import asyncio
import contextlib
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field, fields
from typing import Any, Self

from storage.errors import DatabaseAway, DatabaseDamaged
from tgbot.common.clock import Clock
from tgbot.delivery.records import Delivered, MessageKey, Reminded, Removal, Surface
from tgbot.matches.context import Context
from tgbot.matches.service import Service
from tgbot.matches.surfaces.notices import QueuedNotice
from tgbot.matches.surfaces.owners import AnyOwner
from tgbot.matches.venues import Address

SECONDS_BETWEEN_BATCHES = 0.5  # A batch costs a fifth of a move's CPU, however little it holds.


@dataclass(slots=True)
class _Batch:
    surfaces: dict[tuple[str, AnyOwner], Surface] = field(default_factory=dict)
    revisions: dict[str, int] = field(default_factory=dict)
    questions: dict[str, Delivered] = field(default_factory=dict)
    reminders: dict[MessageKey, Sequence[Reminded]] = field(default_factory=dict)
    removals: dict[MessageKey, Removal | None] = field(default_factory=dict)
    pictures: dict[str, str] = field(default_factory=dict)
    notices: set[str] = field(default_factory=set)

    def then(self, newer: Self) -> Self:
        return type(self)(*(getattr(self, part.name) | getattr(newer, part.name) for part in fields(self)))

    def split(self) -> Iterator["_Batch"]:
        """Yields one batch for each entry."""
        for part in fields(self):
            entries = getattr(self, part.name)
            for key in entries:
                one: Any = {key} if isinstance(entries, set) else {key: entries[key]}
                yield _Batch(**{part.name: one})

    def write(self, ctx: Context) -> None:
        outbox, surfaces = ctx.tx.outbox, self.surfaces.values()
        outbox.save_surfaces([surface.columns() for surface in surfaces])
        outbox.mark_shown(self.revisions)
        outbox.mark_delivered([question._asdict() for question in self.questions.values()])
        outbox.set_reminders(self.reminders, [one._asdict() for said in self.reminders.values() for one in said])
        outbox.set_removals(self.removals, [removal._asdict() for removal in self.removals.values() if removal])
        outbox.save_pictures(self.pictures, ctx.now)
        outbox.discard(self.notices)


class DeliveryLog:
    def __init__(self, service: Service, clock: Clock) -> None:
        self._service, self._clock = service, clock
        self._batch = _Batch()
        self._taken: dict[str, Address] = {}
        self._withdrawn: set[str] = set()
        self._has_entries = asyncio.Event()

    def posted(self, surface: Surface) -> None:
        self._open_batch().surfaces[surface.match_id, surface.owner] = surface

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
        """Returns False if this notice is already on its way to that address, or has just arrived."""
        is_new = self._taken.get(notice.id) != notice.address
        self._taken[notice.id] = notice.address
        return is_new

    def withdraw(self, notice_ids: Collection[str]) -> None:
        self._withdrawn.update(notice_id for notice_id in notice_ids if notice_id in self._taken)

    def is_withdrawn(self, notice: QueuedNotice) -> bool:
        return notice.id in self._withdrawn

    def put_back(self, notice: QueuedNotice) -> None:
        """Notes that the notice was not delivered, so its row stays and it can be taken again."""
        if self._taken.get(notice.id) == notice.address:
            del self._taken[notice.id]

    def dealt_with(self, notice_id: str) -> None:
        self._open_batch().notices.add(notice_id)

    async def messages_of(self, match_id: str) -> tuple[dict[AnyOwner, Surface], set[MessageKey]]:
        """Returns a match's surfaces by owner, and its reminders. A surface whose row is damaged is posted anew."""
        unsaved = {owner: surface for (match, owner), surface in self._batch.surfaces.items() if match == match_id}
        surfaces: dict[AnyOwner, Surface] = {}
        reminders: set[MessageKey] = set()

        def read(ctx: Context) -> None:
            surfaces.update({one.owner: one for one in map(Surface.of, ctx.tx.outbox.surfaces(match_id))})
            reminders.update(MessageKey(*key) for key in ctx.tx.outbox.reminders_of(match_id))

        await self._service.run_unless_damaged(read)
        return surfaces | unsaved, reminders

    async def removals(self) -> list[Removal]:
        rows = await self._service.run_unless_damaged(lambda ctx: ctx.tx.outbox.removals())
        return [Removal(**row.model_dump()) for row in rows or ()]

    async def latest_pictures(self, most: int) -> Sequence[tuple[str, str]]:
        return await self._service.try_to(lambda ctx: ctx.tx.outbox.latest_pictures(most)) or ()

    async def run(self) -> None:
        while True:
            await self._has_entries.wait()
            await self.flush()
            await self._clock.sleep(SECONDS_BETWEEN_BATCHES)

    async def flush(self) -> None:
        if not self._has_entries.is_set():
            return
        self._has_entries.clear()
        batch, self._batch = self._batch, _Batch()
        try:
            await self._write(batch)
        except (DatabaseAway, asyncio.CancelledError) as error:
            self._batch = batch.then(self._open_batch())
            if not isinstance(error, DatabaseAway):
                raise

    async def _write(self, batch: _Batch) -> None:
        """Only the entries that need a damaged page are lost."""
        try:
            await self._write_whole(batch)
        except DatabaseDamaged:
            for entry in batch.split():
                with contextlib.suppress(DatabaseDamaged):
                    await self._write_whole(entry)

    async def _write_whole(self, batch: _Batch) -> None:
        await self._service.run(batch.write)
        self._withdrawn -= batch.notices
        for notice_id in batch.notices:
            self._taken.pop(notice_id, None)

    def _open_batch(self) -> _Batch:
        self._has_entries.set()
        return self._batch
