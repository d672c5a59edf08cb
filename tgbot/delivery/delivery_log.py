"""Notes what has been delivered, a batch at a time. Losing a batch repeats a message; it never loses one."""

import asyncio
from dataclasses import dataclass, field

from storage.errors import DatabaseAway
from tgbot.common.clock import Clock
from tgbot.matches.context import Context
from tgbot.matches.notices import QueuedNotice
from tgbot.matches.service import Service
from tgbot.matches.snapshot import Question
from tgbot.matches.venues import Address

BATCHES_APART = 0.25  # seconds


@dataclass(slots=True)
class Surface:
    """The message that shows a surface."""

    match_id: str
    owner_id: int
    chat_id: int
    message_id: int | None = None
    is_photo: bool = False
    digest: str = ""
    repost: int = -1  # the count of reposts that were due when it was sent
    turn: int = -1
    posted_at: float = 0
    repost_after: float = 0  # seconds
    replaced_message_id: int | None = None  # until it is deleted


@dataclass(slots=True)
class _Batch:
    surfaces: dict[tuple[str, int], Surface] = field(default_factory=dict)
    revisions: dict[str, int] = field(default_factory=dict)
    notices: set[str] = field(default_factory=set)
    questions: dict[str, dict[str, object]] = field(default_factory=dict)


class DeliveryLog:
    def __init__(self, service: Service, clock: Clock) -> None:
        self._service, self._clock = service, clock
        self._batch = _Batch()
        self._taken: dict[str, Address] = {}
        self._stirred = asyncio.Event()

    def posted(self, surface: Surface) -> None:
        self._batch.surfaces[surface.match_id, surface.owner_id] = surface
        self._stirred.set()

    def shown(self, match_id: str, revision: int) -> None:
        self._batch.revisions[match_id] = revision
        self._stirred.set()

    def delivered(self, match_id: str, question: Question, *, arrived: bool) -> None:
        self._batch.questions[match_id] = {
            "match": match_id,
            "asked": question.decision,
            "clock": question.first_due_at,
            "moment": self._clock.now(),
            "deadline": question.deadline or 0,
            "arrived": arrived,
        }
        self._stirred.set()

    def take(self, notice: QueuedNotice) -> bool:
        """False if this notice is on its way to that place already, or has just arrived."""
        place = notice.address
        is_new = self._taken.get(notice.id) != place
        self._taken[notice.id] = place
        return is_new

    def put_back(self, notice: QueuedNotice) -> None:
        """It was not delivered, and its row stays."""
        if self._taken.get(notice.id) == notice.address:
            del self._taken[notice.id]

    def dealt_with(self, notice_id: str) -> None:
        self._batch.notices.add(notice_id)
        self._stirred.set()

    async def posts_of(self, match_id: str) -> dict[int, Surface]:
        unsaved = {owner: surface for (match, owner), surface in self._batch.surfaces.items() if match == match_id}
        rows = await self._service.run(lambda ctx: [row.model_dump() for row in ctx.tx.outbox.surfaces(match_id)])
        return {row["owner_id"]: Surface(**row) for row in rows} | unsaved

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
            {name: getattr(surface, name) for name in Surface.__dataclass_fields__}
            for surface in batch.surfaces.values()
        ]

        def write(ctx: Context) -> None:
            ctx.tx.outbox.save_surfaces(surfaces)
            ctx.tx.outbox.mark_shown(batch.revisions)
            ctx.tx.outbox.mark_delivered(list(batch.questions.values()))
            ctx.tx.outbox.discard(batch.notices)

        try:
            await self._service.run(write)
        except (DatabaseAway, asyncio.CancelledError) as error:
            newer = self._batch
            self._batch = _Batch(
                batch.surfaces | newer.surfaces,
                batch.revisions | newer.revisions,
                batch.notices | newer.notices,
                batch.questions | newer.questions,
            )
            self._stirred.set()
            if not isinstance(error, DatabaseAway):
                raise
        else:
            for notice_id in batch.notices:
                self._taken.pop(notice_id, None)
