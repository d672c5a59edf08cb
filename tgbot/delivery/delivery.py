"""Turns committed changes into jobs, and keeps a queue for each chat that has any."""

import asyncio
from collections.abc import Hashable

from telegram import Bot

from tgbot.common.clock import Clock
from tgbot.common.metrics import Metrics
from tgbot.common.tasks import Tasks, give_way
from tgbot.delivery.chat_queue import ChatQueue
from tgbot.delivery.chat_sender import ChatSender
from tgbot.delivery.delivery_log import DeliveryLog
from tgbot.delivery.job import Job, JobContext
from tgbot.delivery.notices import MATCH_NOTICE_JOBS, DismissalJob, DocumentJob, ReplyJob
from tgbot.delivery.photo_cache import PhotoCache
from tgbot.delivery.rate_limits import Limits, RateLimiter
from tgbot.delivery.reply_limiter import ReplyLimiter
from tgbot.delivery.surfaces import SurfaceJob
from tgbot.delivery.tracked_matches import TrackedMatch, TrackedMatches
from tgbot.matches.context import Changes
from tgbot.matches.notices import QueuedNotice
from tgbot.matches.service import Service
from tgbot.screens.replies import Dismissal, Document, Reply

LATE_REQUESTS_LAND_WITHIN = 30  # seconds
GRACE_AT_STOP = 5  # seconds


class Delivery:
    def __init__(self, bot: Bot, service: Service, clock: Clock, limits: Limits, metrics: Metrics) -> None:
        self._bot, self._clock, self._limits, self._metrics = bot, clock, limits, metrics
        self._delivery_log = DeliveryLog(service, clock)
        self._context = JobContext(service, clock, self._delivery_log, bot.username)
        self._matches, self._photos = TrackedMatches(self._delivery_log), PhotoCache(service)
        self._global_limit = RateLimiter(clock, 1 / limits.global_per_second)
        self._queues: dict[int, ChatQueue] = {}
        self._reply_limiter = ReplyLimiter(clock)
        self._doubts: dict[Hashable, float] = {}
        self._tasks = Tasks()
        self._is_open = True
        self._is_recovering = True  # the first changes are those that the last run left unfinished

    def take(self, changes: Changes) -> None:
        matches: dict[str | None, TrackedMatch] = {}
        for snapshot in changes.snapshots:
            tracked = matches[snapshot.id] = self._matches.update(snapshot)
            tracked.holds += 1  # so that a snapshot with no surfaces counts as shown too
            for owner_id in snapshot.owners():
                job = SurfaceJob(self._context, tracked, owner_id)
                if self._is_recovering:
                    self._doubt(job)
                self._add(job)
        self._is_recovering = False
        for notice in changes.notices:
            if not self._delivery_log.take(notice):
                continue
            if notice.match_id:
                self._add(MATCH_NOTICE_JOBS[type(notice.notice)](self._context, notice, matches[notice.match_id]))
            else:
                self._reply(notice)
        for tracked in matches.values():
            tracked.release()

    async def run(self) -> None:
        await self._delivery_log.run()

    async def stop(self) -> None:
        """Lets the requests in flight finish and notes them, so that the next start repeats none."""
        self._is_open = False
        for _ in range(GRACE_AT_STOP * 50):
            if not any(queue.is_working for queue in self._queues.values()):
                break
            await asyncio.sleep(1 / 50)
        await self._tasks.cancel()
        await self._delivery_log.flush()

    def _add(self, job: Job) -> None:
        chat_id = job.chat_id
        if chat_id not in self._queues:
            limit = RateLimiter(self._clock, self._limits.gap_in(chat_id))
            sender = ChatSender(self._bot, self._photos, chat_id, limit, self._global_limit)
            self._queues[chat_id] = ChatQueue(self._context, sender, self._metrics, self._doubt)
            self._tasks.start(self._serve(chat_id))
        self._queues[chat_id].add(job)

    async def _serve(self, chat_id: int) -> None:
        try:
            await give_way()  # to the tap's answer, for which somebody is watching a spinner
            await self._queues[chat_id].run(lambda: self._is_open)
        finally:
            del self._queues[chat_id]

    def _reply(self, queued: QueuedNotice) -> None:
        if isinstance(queued.notice, Dismissal):
            self._add(DismissalJob(self._context, queued, queued.notice))
        elif isinstance(queued.notice, Document):
            self._add(DocumentJob(self._context, queued, queued.notice))
        elif isinstance(reply := queued.notice, Reply):
            job = ReplyJob(self._context, queued, reply)
            if queued.address.is_private or reply.replaces or self._reply_limiter.allows(job.chat_id, job.key):
                self._add(job)
            else:
                job.close()

    def _doubt(self, job: Job) -> None:
        """An edit that got no reply may still land, on top of a later one, so its surface is written again."""
        if isinstance(job, SurfaceJob):
            if job.key not in self._doubts:
                job.tracked.holds += 1
                self._tasks.start(self._check_again(job))
            self._doubts[job.key] = self._clock.now() + LATE_REQUESTS_LAND_WITHIN

    async def _check_again(self, job: SurfaceJob) -> None:
        while (seconds := self._doubts[job.key] - self._clock.now()) > 0:
            await self._clock.sleep(seconds)
        del self._doubts[job.key]
        self._add(SurfaceJob(self._context, job.tracked, job.owner_id, in_doubt=True))
        job.tracked.release()
