"""Works through one chat's jobs, a request at a time."""

import logging
from collections.abc import Callable, Hashable

from telegram.error import ChatMigrated, TelegramError

from storage.errors import DatabaseAway
from tgbot.botapi.errors import PASSING, Failure, classify, is_account_deleted, told_to_wait
from tgbot.common.backoff import Backoff
from tgbot.common.metrics import Metrics
from tgbot.delivery.chat_sender import ChatSender
from tgbot.delivery.job import Job, JobContext
from tgbot.matches import chats, people
from tgbot.matches.context import Context

log = logging.getLogger(__name__)


class ChatQueue:
    def __init__(
        self, context: JobContext, sender: ChatSender, metrics: Metrics, on_doubt: Callable[[Job], None]
    ) -> None:
        self.is_working = False
        self._context, self._sender, self._metrics, self._on_doubt = context, sender, metrics, on_doubt
        self._queue: dict[Hashable, Job] = {}
        self._backoff = Backoff()
        self._last_was_urgent = False

    def add(self, job: Job) -> None:
        if queued := self._queue.get(job.key):
            queued.absorb(job)
        else:
            self._queue[job.key] = job

    async def run(self, may_go_on: Callable[[], bool]) -> None:
        """Returns once the queue is empty and the chat may be written to again."""
        while True:
            await self._sender.limit.wait()
            if not self._queue or not may_go_on():
                return
            job, self.is_working = self._take_next(), True
            if await self._attempt(job):
                job.close()
            else:
                newer = self._queue.pop(job.key, None)
                self._queue[job.key] = job  # at the back, so that one that keeps failing holds up no other
                if newer:
                    job.absorb(newer)
            self.is_working = False

    def _take_next(self) -> Job:
        """In order, but every other turn goes to a match, so that replies cannot starve its table or result."""
        jobs = self._queue.values()
        job = next((job for job in jobs if self._last_was_urgent or job.is_urgent), next(iter(jobs)))
        self._last_was_urgent = job.is_urgent
        return self._queue.pop(job.key)

    async def _attempt(self, job: Job) -> bool:
        """False if it is to be tried again."""
        try:
            try:
                await job.run(self._sender)
            except TelegramError as error:
                return await self._cope(job, error)
        except DatabaseAway:
            self._sender.limit.close_for(self._backoff.next())
            return False
        except Exception:
            log.exception("a message for chat %s could not be made", job.chat_id)
            await job.give_up(Failure.REJECTED)
            return True
        self._backoff.reset()
        self._metrics.delivery_lag.observe(self._context.clock.now() - job.due_since)
        return True

    async def _cope(self, job: Job, error: TelegramError) -> bool:
        failure = classify(error)
        if failure in PASSING:
            self._metrics.flood_waits.inc(failure is Failure.FLOOD)
            self._sender.limit.close_for(told_to_wait(error) or self._backoff.next())
            await job.held_back(told_to_wait(error))
            if failure is Failure.UNSURE:
                self._on_doubt(job)
            return False
        level = logging.ERROR if failure is Failure.REJECTED else logging.INFO
        log.log(level, "chat %s refused a message: %s", job.chat_id, error.message)
        await self._context.service.run(lambda ctx: _learn_from(ctx, job, failure, error))
        await job.give_up(failure)
        return True


def _learn_from(ctx: Context, job: Job, failure: Failure, error: TelegramError) -> None:
    if isinstance(error, ChatMigrated):
        chats.migrate(ctx, job.chat_id, error.new_chat_id)
    elif failure is Failure.TOPIC_GONE and job.address.thread:
        chats.leave_thread(ctx, job.address)
    elif not job.address.is_private:
        chats.note_refusal(ctx, job.chat_id)
    elif is_account_deleted(error):
        people.lose_account(ctx, job.chat_id)
    elif failure is Failure.SHUT_OUT:
        people.set_reachable(ctx, job.chat_id, False)
