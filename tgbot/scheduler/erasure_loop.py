"""Makes each erasure last: it is listed outside the database, and old copies are cleared from the files."""

import asyncio
import logging
from functools import partial

from storage import erasure_list
from storage.database import Database
from storage.errors import CannotOpen, DatabaseAway, DatabaseDamaged
from tgbot.common.clock import Clock
from tgbot.matches.context import Changes
from tgbot.matches.service import Service

log = logging.getLogger(__name__)

REST_SECONDS = 5  # so that erasing again and again cannot keep the database busy


class ErasureLoop:
    def __init__(self, service: Service, database: Database, clock: Clock) -> None:
        self._service, self._database, self._clock = service, database, clock
        self._list = erasure_list.path_for(database.file)
        self._bell = asyncio.Event()

    def take(self, changes: Changes) -> None:
        if changes.has_erased:
            self._bell.set()

    async def catch_up(self) -> None:
        """Runs before anything is shown, since the database may be an older copy."""
        await self._attempt(is_in_use=False)

    async def run(self) -> None:
        while True:
            await self._bell.wait()
            self._bell.clear()
            await self._attempt(is_in_use=True)
            await self._clock.sleep(REST_SECONDS)

    async def _attempt(self, *, is_in_use: bool) -> None:
        try:
            listed = self._read_list()
            moments = await self._catch_up_with(listed or {})
            if listed is not None and moments != listed:
                self._write_list(moments)
            scrub = partial(erasure_list.scrub, moments=moments, is_in_use=is_in_use)
            if moments and self._database.file and not await self._database.run_on_sqlite(scrub):
                self._bell.set()
        except DatabaseAway:
            self._bell.set()
        except DatabaseDamaged:
            log.error("the damage to the database keeps erasures from being checked and cleared from its files")

    async def _catch_up_with(self, listed: dict[int, float]) -> dict[int, float]:
        """A damaged database is about to be restored from a backup, so its erasures must be listed all the same."""
        try:
            return await self._service.run(lambda ctx: ctx.tx.erasures.catch_up(listed))
        except DatabaseDamaged:
            stored = await self._service.run(lambda ctx: ctx.tx.erasures.moments())
            return {user_id: max(listed.get(user_id, 0), stored.get(user_id, 0)) for user_id in listed | stored}

    def _read_list(self) -> dict[int, float] | None:
        try:
            return erasure_list.read(self._list)
        except (CannotOpen, OSError) as error:
            log.error("a restore would undo people's erasures: %s", error)
            return None

    def _write_list(self, moments: dict[int, float]) -> None:
        try:
            erasure_list.write(self._list, moments)
        except OSError as error:
            log.error("a restore would undo people's erasures: cannot write %s: %s", self._list, error.strerror)
