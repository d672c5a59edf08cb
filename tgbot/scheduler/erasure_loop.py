"""Makes each erasure permanent: it is listed outside the database, and old copies are cleared from the files."""

import asyncio
import logging
from functools import partial

from storage import erasure_list
from storage.database import Database
from storage.errors import CannotOpen, DatabaseAway, DatabaseDamaged
from tgbot.common.clock import Clock
from tgbot.common.tasks import until_one_ends
from tgbot.matches.context import Changes
from tgbot.matches.service import Service

log = logging.getLogger(__name__)

REST_SECONDS = 5  # The rest keeps repeated erasures from occupying the database.


class ErasureLoop:
    def __init__(self, service: Service, database: Database, clock: Clock, bot_id: int) -> None:
        self._service, self._database, self._clock = service, database, clock
        self._list = erasure_list.path_beside(database.file) if database.file else erasure_list.path_of_bot(bot_id)
        self._moments: dict[int, float] = {}
        self._needs_listing, self._needs_scrubbing = asyncio.Event(), asyncio.Event()

    def take(self, changes: Changes) -> None:
        if changes.erased:
            self._needs_listing.set()

    async def catch_up(self) -> None:
        """Runs before anything is shown, since the database may be an older copy."""
        await self._list_erasures()
        await self._scrub(is_in_use=False)

    async def run(self) -> None:
        await until_one_ends(self._keep_listing(), self._keep_scrubbing())

    async def _keep_listing(self) -> None:
        """It never rests after a success, because a restore would undo an erasure that is not yet listed."""
        while True:
            await self._needs_listing.wait()
            self._needs_listing.clear()
            if await self._list_erasures():
                self._needs_scrubbing.set()
            else:
                await self._clock.sleep(REST_SECONDS)

    async def _keep_scrubbing(self) -> None:
        while True:
            await self._needs_scrubbing.wait()
            self._needs_scrubbing.clear()
            await self._scrub(is_in_use=True)
            await self._clock.sleep(REST_SECONDS)

    async def _list_erasures(self) -> bool:
        listed = self._read_list()
        try:
            self._moments = await self._catch_up_with(listed or {})
        except DatabaseAway:
            self._needs_listing.set()
            return False
        except DatabaseDamaged:
            log.error("the damage to the database keeps erasures from being listed")
            return False
        if listed is not None and self._moments != listed:
            self._write_list(self._moments)
        return True

    async def _scrub(self, *, is_in_use: bool) -> None:
        if not self._moments or not self._database.file:
            return
        scrub = partial(erasure_list.scrub, moments=self._moments, is_in_use=is_in_use)
        try:
            if not await self._database.run_on_sqlite(scrub):
                self._needs_scrubbing.set()
        except DatabaseAway:
            self._needs_scrubbing.set()
        except DatabaseDamaged:
            log.error("the damage to the database keeps erasures from being cleared from its files")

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
