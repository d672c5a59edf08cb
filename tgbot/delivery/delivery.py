"""Turns committed changes into jobs, and keeps a courier for each chat that has any."""

import asyncio
from collections.abc import Hashable

from telegram import Bot

from tgbot.clock import Clock
from tgbot.delivery.album import Album
from tgbot.delivery.boards import Board, Boards
from tgbot.delivery.budget import Limits, Turnstile
from tgbot.delivery.courier import Courier
from tgbot.delivery.job import Job, Office
from tgbot.delivery.ledger import Ledger
from tgbot.delivery.line import Line
from tgbot.delivery.notices import MATCH_NOTICE_JOBS, ReplyJob
from tgbot.delivery.restraint import Restraint
from tgbot.delivery.surfaces import SurfaceJob, owners
from tgbot.matches.context import Changes
from tgbot.matches.notices import Notice
from tgbot.matches.scene import is_private
from tgbot.matches.service import Service
from tgbot.metrics import Metrics
from tgbot.tasks import Tasks, give_way

LATE_REQUESTS_LAND_WITHIN = 30  # seconds
GRACE_AT_STOP = 5  # seconds


class Delivery:
    def __init__(self, bot: Bot, service: Service, clock: Clock, limits: Limits, metrics: Metrics) -> None:
        self._bot, self._clock, self._limits, self._metrics = bot, clock, limits, metrics
        self._ledger = Ledger(service, clock)
        self._office = Office(service, clock, self._ledger, bot.username)
        self._boards, self._album = Boards(self._ledger), Album(service)
        self._global_limit = Turnstile(clock, 1 / limits.global_per_second)
        self._couriers: dict[int, Courier] = {}
        self._restraint = Restraint(clock)
        self._doubts: dict[Hashable, float] = {}
        self._tasks = Tasks()
        self._is_open = True
        self._is_recovering = True  # the first changes are those that the last run left unfinished

    def take(self, changes: Changes) -> None:
        boards: dict[str | None, Board] = {}
        for scene in changes.scenes:
            board = boards[scene.id] = self._boards.update(scene)
            board.holds += 1  # so that a scene with no surfaces counts as shown too
            for owner_id in owners(scene):
                job = SurfaceJob(self._office, board, owner_id)
                if self._is_recovering:
                    self._doubt(job)
                self._add(job)
        self._is_recovering = False
        for notice in changes.notices:
            if not self._ledger.take(notice):
                continue
            if notice.match_id:
                self._add(MATCH_NOTICE_JOBS[notice.kind](self._office, notice, boards[notice.match_id]))
            else:
                self._reply(notice)
        for board in boards.values():
            board.release()

    async def run(self) -> None:
        await self._ledger.run()

    async def stop(self) -> None:
        """Lets the requests in flight finish and notes them, so that the next start repeats none."""
        self._is_open = False
        for _ in range(GRACE_AT_STOP * 50):
            if not any(courier.is_working for courier in self._couriers.values()):
                break
            await asyncio.sleep(1 / 50)
        await self._tasks.cancel()
        await self._ledger.flush()

    def _add(self, job: Job) -> None:
        chat_id = job.chat_id
        if chat_id not in self._couriers:
            limit = Turnstile(self._clock, self._limits.gap_in(chat_id))
            line = Line(self._bot, self._album, chat_id, limit, self._global_limit)
            self._couriers[chat_id] = Courier(self._office, line, self._metrics, self._doubt)
            self._tasks.start(self._serve(chat_id))
        self._couriers[chat_id].add(job)

    async def _serve(self, chat_id: int) -> None:
        try:
            await give_way()  # to the tap's answer, for which somebody is watching a spinner
            await self._couriers[chat_id].run(lambda: self._is_open)
        finally:
            del self._couriers[chat_id]

    def _reply(self, notice: Notice) -> None:
        job = ReplyJob(self._office, notice)
        if is_private(notice.chat_id) or notice.details["replaces"] or self._restraint.allows(notice.chat_id, job.key):
            self._add(job)
        else:
            job.close()

    def _doubt(self, job: Job) -> None:
        """An edit that got no reply may still land, on top of a later one, so its surface is written again."""
        if isinstance(job, SurfaceJob):
            if job.key not in self._doubts:
                job.board.holds += 1
                self._tasks.start(self._check_again(job))
            self._doubts[job.key] = self._clock.now() + LATE_REQUESTS_LAND_WITHIN

    async def _check_again(self, job: SurfaceJob) -> None:
        while (seconds := self._doubts[job.key] - self._clock.now()) > 0:
            await self._clock.sleep(seconds)
        del self._doubts[job.key]
        self._add(SurfaceJob(self._office, job.board, job.owner_id, in_doubt=True))
        job.board.release()
