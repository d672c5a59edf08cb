"""Pictures: drawn off the event loop, and uploaded once."""

import asyncio
import contextlib
import hashlib
import logging
from collections import OrderedDict
from collections.abc import AsyncIterator
from dataclasses import dataclass
from importlib.metadata import version

from storage.tables import PictureRow
from tgbot.matches.context import Context
from tgbot.matches.service import Service
from tgbot.pictures.draw import draw
from tgbot.pictures.spec import Drawing

log = logging.getLogger(__name__)

KEPT = 5000
WAIT_FOR_AN_UPLOAD = 3  # seconds; after that, one slow chat would be holding up another
_EDITION = version("carteado")  # a new release may draw the same picture differently


@dataclass(slots=True)
class Photo:
    content: str | bytes | None  # a file id, or bytes to upload; None if it could not be drawn
    file_id: str | None = None  # the sender fills this in after an upload


class PhotoCache:
    def __init__(self, service: Service) -> None:
        self._service = service
        self._file_ids: OrderedDict[str, str | None] = OrderedDict()
        self._uploads: dict[str, asyncio.Event] = {}

    @contextlib.asynccontextmanager
    async def lend(self, picture: Drawing) -> AsyncIterator[Photo]:
        digest = _digest(picture)
        if file_id := await self._file_id(digest):
            yield Photo(file_id)
            return
        done = self._uploads[digest] = asyncio.Event()
        try:
            photo = Photo(await _drawn(picture))
            yield photo
            if uploaded := photo.file_id:
                self._remember(digest, uploaded)
                await self._service.try_to(lambda ctx: ctx.tx.outbox.save_picture(digest, uploaded, ctx.now))
        finally:
            done.set()
            self._uploads.pop(digest, None)

    def forget(self, picture: Drawing) -> None:
        """Telegram no longer knows its file id."""
        self._remember(_digest(picture), None)

    async def _file_id(self, digest: str) -> str | None:
        def look_up(ctx: Context) -> str | None:
            row = ctx.tx.get(PictureRow, digest)
            return row.file_id if row else None

        if digest not in self._file_ids:
            stored = await self._service.try_to(look_up)
            self._remember(digest, self._file_ids.get(digest, stored))
        if upload := self._uploads.get(digest):
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(upload.wait(), WAIT_FOR_AN_UPLOAD)
        return self._file_ids.get(digest)

    def _remember(self, digest: str, file_id: str | None) -> None:
        self._file_ids[digest] = file_id
        if len(self._file_ids) > KEPT:
            self._file_ids.popitem(last=False)


def _digest(picture: Drawing) -> str:
    return hashlib.blake2b(f"{_EDITION}{picture!r}".encode(), digest_size=16).hexdigest()


async def _drawn(picture: Drawing) -> bytes | None:
    try:
        return await asyncio.to_thread(draw, picture)
    except Exception:
        log.exception("a picture could not be drawn, so its message goes as text")
        return None
