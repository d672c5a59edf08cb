"""Works through one chat's jobs, a request at a time."""

import asyncio
import itertools
import logging
from collections.abc import Callable, Hashable
from enum import Enum, auto
from typing import NamedTuple

from telegram.error import ChatMigrated, TelegramError

from storage.errors import DatabaseAway
from tgbot.botapi.errors import PASSING, Failure, classify, is_account_deleted, is_photo_banned, told_to_wait
from tgbot.common.backoff import Backoff
from tgbot.common.tasks import until_one_ends
from tgbot.delivery.chat_budget import ChatBudget
from tgbot.delivery.chat_sender import ChatSender, SendsWait
from tgbot.delivery.job import Job, JobContext
from tgbot.delivery.unanswered import Cause
from tgbot.matches.context import Context
from tgbot.matches.people import groups, profiles
from tgbot.matches.venues import Address

log = logging.getLogger(__name__)

# This many writes in a row may go ahead of a chat's oldest job. A group has few writes, and all its tables share them.
OVERTAKES_IN_A_GROUP, OVERTAKES_IN_PRIVATE = 1, 20
WAIT_WORTH_EXPLAINING = 30  # If new messages must wait at least this many seconds, the askers are told why.


class _Outcome(Enum):
    DONE = auto()
    NEEDS_A_TURN = auto()
    NEEDS_TO_SEND = auto()
    TRY_AGAIN = auto()


class _Queued(NamedTuple):
    place: int
    job: Job
    needs_to_send: bool = False  # All that an edit can do for the job has been done.


class ChatQueue:
    def __init__(self, context: JobContext, sender: ChatSender, budget: ChatBudget) -> None:
        self.is_working = False
        self._context, self._sender, self._budget = context, sender, budget
        self._queue: dict[Hashable, _Queued] = {}
        self._places = itertools.count()
        self._added = asyncio.Event()
        self._backoff = Backoff()
        self._overtakes = 0
        self._is_private = Address(sender.chat_id).is_private
        self._most_overtakes = OVERTAKES_IN_PRIVATE if self._is_private else OVERTAKES_IN_A_GROUP

    @property
    def jobs(self) -> list[Job]:
        return [queued.job for queued in self._queue.values()]

    def add(self, job: Job) -> None:
        if queued := self._queue.get(job.key):
            self._queue[job.key] = _merged(queued, job)
        else:
            self._queue[job.key] = _Queued(next(self._places), job)
        self._added.set()
        self._update_rank()

    async def run(self, may_go_on: Callable[[], bool]) -> None:
        """Returns once the queue is empty and the chat may be written to again."""
        while may_go_on():
            if (chosen := self._choose()) is None:
                if not self._budget.is_open():
                    await self._wait_until_open()
                elif self._queue or not self._budget.sends.is_open:
                    self._added.clear()
                    await until_one_ends(self._added.wait(), self._budget.sends.wait())
                else:
                    return
                continue
            self.is_working, self._budget.burst = True, chosen.job.burst
            outcome = await self._attempt(self._queue.pop(chosen.job.key))
            self.is_working = False
            if outcome is _Outcome.DONE:
                chosen.job.close()
            # The job goes to the back, so that one that keeps failing holds up no other.
            elif outcome is _Outcome.TRY_AGAIN:
                self._put_back(_Queued(next(self._places), chosen.job))
            elif outcome is _Outcome.NEEDS_TO_SEND:
                self._put_back(chosen._replace(needs_to_send=True))
            else:
                self._put_back(chosen)
                # After the wait, the loop chooses again from the state at that moment.
                await self._budget.wait_for_turn()
            if self._queue:
                await self._context.service.let_finish()

    def _choose(self) -> _Queued | None:
        if able := [one for one in self._next_in_line() if self._budget.is_open(one.job.burst)]:
            return min(able, key=lambda one: (not one.job.cannot_wait, one.job.rank, one.place))
        return next((one for one in self._queue.values() if one.job.is_removal and self._budget.may_delete), None)

    def _next_in_line(self) -> list[_Queued]:
        waiting = [one for one in self._queue.values() if not one.needs_to_send or self._budget.sends.is_open]
        if not waiting or self._overtakes < self._most_overtakes:
            return waiting
        oldest = min(waiting, key=lambda one: one.place)
        return [one for one in waiting if one is oldest or one.job.cannot_wait]

    async def _wait_until_open(self) -> None:
        """In a group, a job that is added meanwhile may be allowed to go sooner."""
        opening = self._budget.wait_until_open(max((one.job.burst for one in self._next_in_line()), default=0))
        self._added.clear()
        await (opening if self._is_private else until_one_ends(self._added.wait(), opening))

    def _put_back(self, queued: _Queued) -> None:
        if newer := self._queue.get(queued.job.key):
            queued = _merged(queued, newer.job)
        self._queue[queued.job.key] = queued
        self._update_rank()

    def _update_rank(self) -> None:
        self._budget.set_rank(min(job.rank_among_chats for job in self.jobs))

    async def _attempt(self, queued: _Queued) -> _Outcome:
        job = queued.job
        try:
            if not await job.is_needed():
                return _Outcome.DONE
            if not self._budget.take_turn_if_free():
                return _Outcome.NEEDS_A_TURN
            if any(other.place < queued.place for other in self._queue.values()):
                self._overtakes += not job.is_removal
            else:
                self._overtakes = 0
            try:
                await job.run(self._sender)
            except SendsWait as wait:
                return await self._wait_to_send(job, wait)
            except TelegramError as error:
                return await self._handle_error(job, error)
        except DatabaseAway:
            self._budget.pause(self._backoff.next())
            return _Outcome.TRY_AGAIN
        except Exception:
            log.exception("a message for chat %s could not be made", job.chat_id)
            await job.give_up(Failure.REJECTED)
            return _Outcome.DONE
        self._backoff.reset()
        if not job.is_removal:
            self._context.removals.resume(job.chat_id)
            self._context.metrics.delivery_lag.observe(self._context.clock.monotonic() - job.due_since)
        return _Outcome.DONE

    async def _wait_to_send(self, job: Job, wait: SendsWait) -> _Outcome:
        self._context.metrics.flood_waits.inc(wait.__cause__ is not None)
        job.note_setback(Failure.FLOOD)
        if self._budget.sends.seconds_left >= WAIT_WORTH_EXPLAINING:
            askers, job.askers = job.askers, set()
            await self._context.unanswered.explain(askers, Cause.SLOW_MODE)
        return _Outcome.NEEDS_TO_SEND

    async def _handle_error(self, job: Job, error: TelegramError) -> _Outcome:
        failure = classify(error)
        if is_photo_banned(error) and not job.address.is_private and not job.has_met_a_photo_ban:
            await self._context.service.run(lambda ctx: groups.note_photo_ban(ctx, job.chat_id, job.match_id))
            job.has_met_a_photo_ban = True
            return _Outcome.TRY_AGAIN
        if failure in PASSING:
            self._context.metrics.flood_waits.inc(failure is Failure.FLOOD)
            self._budget.pause(told_to_wait(error) or self._backoff.next())
            job.note_setback(failure)
            return _Outcome.TRY_AGAIN
        is_our_fault = failure is Failure.REJECTED and not is_account_deleted(error)
        level = logging.ERROR if is_our_fault else logging.INFO
        log.log(level, "chat %s refused a message: %s", job.chat_id, error.message)
        await self._context.service.run(lambda ctx: _learn_from(ctx, job.address, failure, error))
        await job.give_up(failure)
        if failure in (Failure.SHUT_OUT, Failure.REJECTED):
            await self._context.unanswered.explain(job.askers, Cause.of(error))
        return _Outcome.DONE


def _merged(queued: _Queued, newer: Job) -> _Queued:
    """Merges a newer job into a queued one, which may then have something new that an edit can show."""
    queued.job.askers |= newer.askers
    queued.job.absorb(newer)
    return queued._replace(needs_to_send=False)


def _learn_from(ctx: Context, address: Address, failure: Failure, error: TelegramError) -> None:
    if isinstance(error, ChatMigrated):
        groups.migrate(ctx, address.chat_id, error.new_chat_id)
    elif failure is Failure.TOPIC_GONE and address.thread:
        groups.leave_thread(ctx, address)
    elif not address.is_private:
        groups.note_refusal(ctx, address.chat_id)
    elif is_account_deleted(error):
        profiles.lose_account(ctx, address.chat_id)
    elif failure is Failure.SHUT_OUT:
        profiles.set_reachable(ctx, address.chat_id, False)
