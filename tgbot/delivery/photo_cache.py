"""Draws pictures when they are about to be sent, and uploads each only once."""

import asyncio
import contextlib
import hashlib
import json
import logging
from collections.abc import AsyncIterator
from dataclasses import dataclass
from importlib.metadata import version

from cachetools import LRUCache

from tgbot.delivery.delivery_log import DeliveryLog
from tgbot.pictures.draw import draw
from tgbot.pictures.spec import CafeTable, Drawing, HandStrip, TrioTable

log = logging.getLogger(__name__)

HANDS_KEPT, TABLES_KEPT = 5000, 500
WAIT_FOR_AN_UPLOAD = 3  # It is in seconds. With a longer wait, one slow chat would hold up another.
_RELEASE = version("carteado")  # A new release may draw the same picture differently.
# These are drawn on the event loop, since they take a few milliseconds in hundreds of short calls. On a thread, handing
# over the interpreter at each call cost half as much again, and held taps up for longer.
_QUICK = (CafeTable, TrioTable, HandStrip)


@dataclass(slots=True)
class Photo:
    content: str | bytes | None  # It is a file id, or bytes to upload, or None if the picture could not be drawn.
    file_id: str | None = None  # The sender fills this in after an upload.


class PhotoCache:
    """The same hand comes up in many matches, so its file id is stored. A table recurs only until the next move."""

    def __init__(self, delivery_log: DeliveryLog) -> None:
        self._delivery_log = delivery_log
        # Each file id is under its picture's digest.
        self._hands: LRUCache[str, str] = LRUCache(HANDS_KEPT)
        self._tables: LRUCache[str, str | None] = LRUCache(TABLES_KEPT)
        self._uploads: dict[str, asyncio.Event] = {}
        self._has_loaded, self._loading = False, asyncio.Lock()

    @contextlib.asynccontextmanager
    async def lend(self, picture: Drawing) -> AsyncIterator[Photo]:
        digest, is_a_hand = _digest(picture), isinstance(picture, HandStrip)
        if file_id := await self._file_id_of_hand(digest) if is_a_hand else self._tables.get(digest):
            yield Photo(file_id)
        elif is_a_hand:
            done = self._uploads[digest] = asyncio.Event()
            try:
                yield (photo := Photo(await _drawn(picture)))
                if photo.file_id:
                    self._hands[digest] = photo.file_id
                    self._delivery_log.uploaded(digest, photo.file_id)
            finally:
                done.set()
                self._uploads.pop(digest, None)
        else:
            yield (photo := Photo(await _drawn(picture)))
            self._tables[digest] = photo.file_id

    def forget(self, picture: Drawing) -> None:
        """Drops a file id that Telegram no longer knows."""
        digest = _digest(picture)
        self._hands.pop(digest, None)
        self._tables.pop(digest, None)

    async def _file_id_of_hand(self, digest: str) -> str | None:
        async with self._loading:
            if not self._has_loaded:  # They are read once, since a transaction for each hand costs half of drawing it.
                self._hands.update(reversed(await self._delivery_log.latest_pictures(HANDS_KEPT)))
                self._has_loaded = True
        if upload := self._uploads.get(digest):
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(upload.wait(), WAIT_FOR_AN_UPLOAD)
        return self._hands.get(digest)


def _digest(picture: Drawing) -> str:
    return hashlib.blake2b(json.dumps((_RELEASE, type(picture).__name__, picture)).encode(), digest_size=16).hexdigest()


async def _drawn(picture: Drawing) -> bytes | None:
    try:
        return draw(picture) if isinstance(picture, _QUICK) else await asyncio.to_thread(draw, picture)
    except Exception:
        log.exception("a picture could not be drawn, so its message goes as text")
        return None
