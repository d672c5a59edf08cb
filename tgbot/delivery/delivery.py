"""Turns committed changes into jobs, and keeps a queue for each chat that has any."""

import asyncio
from collections.abc import Callable, Hashable
from functools import partial

from cachetools import TTLCache
from telegram import Bot

from tgbot.botapi.bot_name import BotName
from tgbot.common.clock import Clock
from tgbot.common.metrics import Metrics
from tgbot.common.tasks import Tasks, give_way, until_one_ends
from tgbot.delivery.announcer import Announcer
from tgbot.delivery.board_job import BoardJob
from tgbot.delivery.budget import Budget, Rank
from tgbot.delivery.bystanders import likely_bystanders, staying_at_the_touch_table, unchanged_hands
from tgbot.delivery.chat_budget import ChatBudget
from tgbot.delivery.chat_queue import ChatQueue
from tgbot.delivery.chat_sender import ChatSender
from tgbot.delivery.delivery_log import DeliveryLog
from tgbot.delivery.follow_ups import FollowUps
from tgbot.delivery.group_hands import TAP_LASTS, EphemeralSupport, OpenGroupHand, UpdateGroupHand, explain
from tgbot.delivery.idle_tables import IdleTables
from tgbot.delivery.job import Job, JobContext
from tgbot.delivery.mentions import RefusedMentions
from tgbot.delivery.notice_jobs import MatchNoticeJob, ResultJob, RoundScoresJob, SeatLostJob
from tgbot.delivery.photo_cache import PhotoCache
from tgbot.delivery.rate_limits import ChatPace, Limits
from tgbot.delivery.records import Removal
from tgbot.delivery.reminder_jobs import ReminderCheck, ReminderJob
from tgbot.delivery.removal_job import RemovalJob
from tgbot.delivery.removals import Removals
from tgbot.delivery.reply_jobs import DocumentJob, ReplyJob
from tgbot.delivery.reply_limiter import ReplyLimiter
from tgbot.delivery.surface_job import SurfaceJob, SurfaceWatchers
from tgbot.delivery.tracked_matches import TrackedMatch, TrackedMatches
from tgbot.delivery.unanswered import Cause, Unanswered
from tgbot.matches.context import Changes
from tgbot.matches.match.askings import Arrival
from tgbot.matches.pace import MINUTE
from tgbot.matches.people.askers import Asker
from tgbot.matches.service import REQUESTS_AFTER_A_TAP, Service
from tgbot.matches.surfaces.display import Display
from tgbot.matches.surfaces.notices import Notice, QueuedNotice, Reminder, Result, RoundScores, SeatLost, TurnCall
from tgbot.matches.surfaces.owners import TABLE, Hand, Owner
from tgbot.matches.venues import Address
from tgbot.screens.kit.replies import Dismissal, Document, Reply

LATE_REQUEST_SECONDS = 30
GRACE_SECONDS_AT_STOP = 5
GROUPS_KEPT = 10_000
MATCH_NOTICE_JOBS: dict[type[Notice], type[MatchNoticeJob]] = {
    Result: ResultJob,
    RoundScores: RoundScoresJob,
    Reminder: ReminderJob,
    TurnCall: ReminderJob,
    SeatLost: SeatLostJob,
}


class Delivery:
    def __init__(
        self, bot: Bot, name: BotName, service: Service, clock: Clock, limits: Limits, metrics: Metrics
    ) -> None:
        # It is called when one of a match's surfaces has caught up.
        self.on_shown: Callable[[str], None] = lambda match_id: None
        self._bot, self._clock, self._limits, self._tasks = bot, clock, limits, Tasks()
        self._delivery_log = log = DeliveryLog(service, clock)
        self._removals = Removals(log, clock, self._tasks, lambda chat: self._add(RemovalJob(self._context, chat)))
        self._context: JobContext = JobContext(
            service, clock, metrics, log, self._removals, Unanswered(service, clock), name, self._add
        )
        self.announcer = Announcer(self._context)
        self._watchers = SurfaceWatchers(lambda tracked: self.on_shown(tracked.snapshot.id), self._doubt)
        self._matches = TrackedMatches(self._context, self._check_reminders)
        self._budget = Budget(clock, limits.global_per_second, self._tasks)
        self._photos, self._mentions, self._reply_limiter = PhotoCache(log), RefusedMentions(clock), ReplyLimiter(clock)
        self._ephemeral = EphemeralSupport(clock)
        self._follow_ups = FollowUps(service, clock, self._tasks)
        self._idle_tables = IdleTables(clock, limits.global_per_second, self._tasks, self._redraw_table)
        self._queues: dict[int, ChatQueue] = {}
        # A group's last minute of writes still counts after its queue has emptied.
        self._group_paces: TTLCache[int, ChatPace] = TTLCache(GROUPS_KEPT, MINUTE, clock.monotonic)
        self._doubts: dict[Hashable, float] = {}
        self._is_open = True
        self._is_recovering = True  # The first changes are those that the last run left unfinished.
        self._starting = asyncio.Lock()
        for rank in Rank:
            metrics.held_back.labels(rank.name.lower()).set_function(partial(self._count_waiting, rank))

    def take(self, changes: Changes) -> None:
        matches: dict[str | None, TrackedMatch] = {}
        # A move is already answered by its toast, and the next question must come first.
        answered = None if changes.moves else changes.asked_from
        for display in changes.displays:
            known = self._matches.find(display.public.id)
            old = known.display if known else None
            skipped = staying_at_the_touch_table(old, display) if old else set()
            is_idle = old and _has_an_idle_table(old, display, answered)
            tracked = matches[display.public.id] = self._matches.update(display)
            # This hold ensures that even a match with no surfaces is released, and so counts as shown.
            tracked.holds += 1
            group_hands = [
                UpdateGroupHand(self._context, tracked, user_id, is_answer=user_id == changes.tapped_by)
                for user_id in display.in_the_group()
            ]
            if is_idle:
                skipped.add(TABLE)
                self._idle_tables.add(tracked)
            # The hands of whoever tapped and of whoever is asked are queued ahead of the table.
            for hand in (one for one in group_hands if one.burst):
                self._add(hand)
            if old and changes.moves and (bystanders := likely_bystanders(old, display) - skipped):
                skipped |= bystanders
                tracked.holds += 1
                self._tasks.start(self._show_to_bystanders(tracked, old, display, bystanders))
            for owner in (one for one in display.owners() if one not in skipped):
                is_answer = display.address_of(owner).chat_id == answered
                job = SurfaceJob(self._context, self._watchers, tracked, owner, is_answer=is_answer)
                if self._is_recovering:
                    self._doubt(job)
                self._add(job, changes.asker)
            for hand in (one for one in group_hands if not one.burst):
                self._add(hand)
            self._check_reminders(tracked)
            self._follow_ups.watch(tracked)
        self._is_recovering = False
        self._delivery_log.withdraw(changes.withdrawn_notices)
        for notice in filter(self._delivery_log.take, changes.notices):
            if notice.match_id:
                self._add(MATCH_NOTICE_JOBS[type(notice.notice)](self._context, notice, matches[notice.match_id]))
            else:
                self._reply(notice, changes.asker)
        # A board goes after the result that changed it.
        for tournament_id, address in changes.boards.items():
            self._add(
                BoardJob(self._context, tournament_id, address, is_answer=address.chat_id == answered), changes.asker
            )
        for tracked in matches.values():
            tracked.release()

    async def open_group_hand(self, display: Display, user_id: int, tap_id: str) -> bool:
        """Returns whether the hand opened in time for the tap's answer. If it did not, the private chat says why."""
        venue, support = display.public.venue, self._ephemeral

        def is_possible() -> bool:
            return venue.shows_hands and support.is_worth_trying(venue.address.chat_id)

        if is_possible():
            self._add(job := OpenGroupHand(self._context, support, self._matches.update(display), user_id, tap_id))
            await until_one_ends(job.is_done.wait(), self._clock.sleep(TAP_LASTS))
            if job.has_opened:
                return True
        await explain(self._context, display, user_id, Cause.HAND_BUSY if is_possible() else Cause.HAND_REFUSED)
        return False

    def note_asked_at_the_touch_table(self, display: Display, user_id: int) -> Display:
        """Starts the clock of a question that is about to go down a socket, and returns the deadline to show."""
        tracked = self._matches.update(display)
        shown = tracked.as_shown()
        if shown.revision != display.revision:
            return display
        tracked.start_clock(Hand(user_id), shown.public, arrived=True)
        return shown

    def find_arrival(self, match_id: str, decision: int, clock: float) -> Arrival | None:
        """It is called on the database's thread, so it only reads."""
        tracked = self._matches.find(match_id)
        return tracked.arrival_of(decision, clock) if tracked else None

    def doubt_the_server(self) -> None:
        self._ephemeral.forget_proof()

    def count_waiting_alone(self) -> int:
        """Counts the chats that wait for a write on which nobody else depends."""
        return self._budget.count_chats(Rank.PAGE, Rank.ALONE)

    def has_shown_computers_moves(self, match_id: str) -> bool:
        tracked = self._matches.find(match_id)
        return tracked is None or not tracked.holds or tracked.has_shown_computers_moves

    async def run(self) -> None:
        await self._removals.load()
        await self._delivery_log.run()

    async def stop(self) -> None:
        """Lets the requests in flight finish and notes them, so that the next start repeats none."""
        self._is_open = False
        for _ in range(GRACE_SECONDS_AT_STOP * 50):
            if not any(queue.is_working for queue in self._queues.values()):
                break
            await asyncio.sleep(1 / 50)
        await self._tasks.cancel()
        await self._delivery_log.flush()

    def _add(self, job: Job, asker: Asker | None = None) -> None:
        if asker and asker.address.shares_a_table_with(job.address):
            job.askers.add(asker)
        chat_id = job.chat_id
        if chat_id not in self._queues:
            pace = self._group_paces.get(chat_id) or ChatPace(self._clock, self._limits, chat_id)
            budget = ChatBudget(chat_id, self._budget, self._clock, pace)
            sender = ChatSender(self._bot, self._context.name, self._photos, self._mentions, chat_id, budget)
            self._queues[chat_id] = ChatQueue(self._context, sender, budget)
            self._tasks.start(self._serve(chat_id, pace))
        self._queues[chat_id].add(job)

    async def _show_to_bystanders(self, tracked: TrackedMatch, old: Display, new: Display, hands: set[Owner]) -> None:
        """Finding out which of them the move concerns can wait until the tap has been answered."""
        await self._give_way_to_taps()
        changed = hands - unchanged_hands(old, new, hands, self._context.username)
        for hand in (one for one in new.owners() if one in changed):
            self._add(SurfaceJob(self._context, self._watchers, tracked, hand))
        tracked.release()

    def _redraw_table(self, tracked: TrackedMatch) -> None:
        self._add(SurfaceJob(self._context, self._watchers, tracked, TABLE))

    async def _serve(self, chat_id: int, pace: ChatPace) -> None:
        try:
            await self._give_way_to_taps()
            await self._queues[chat_id].run(lambda: self._is_open)
        finally:
            del self._queues[chat_id]
            if not Address(chat_id).is_private:
                self._group_paces[chat_id] = pace

    async def _give_way_to_taps(self) -> None:
        """Starts a move's chats one at a time, so that the next tap can run between them. Its sender is waiting."""
        async with self._starting:
            await give_way(REQUESTS_AFTER_A_TAP)
            await self._context.service.let_finish()

    def _count_waiting(self, rank: Rank) -> int:
        return sum(job.rank_among_chats is rank for queue in self._queues.values() for job in queue.jobs)

    def _check_reminders(self, tracked: TrackedMatch) -> None:
        for message in tracked.reminders:
            self._add(ReminderCheck(self._context, message, tracked))

    def _reply(self, queued: QueuedNotice, asker: Asker | None) -> None:
        match queued.notice:
            case Dismissal(message_id):
                self._removals.add(Removal(queued.address.chat_id, message_id))
                self._delivery_log.dealt_with(queued.id)
            case Document() as document:
                self._add(DocumentJob(self._context, queued, document))
            case Reply() as reply:
                job = ReplyJob(self._context, queued, reply)
                if queued.address.is_private or reply.replaces or self._reply_limiter.allows(job.chat_id, job.key):
                    self._add(job, asker)
                else:
                    job.close()

    def _doubt(self, job: SurfaceJob) -> None:
        """An edit that got no reply may still land, on top of a later one, so its surface is written again."""
        if job.key not in self._doubts:
            job.tracked.holds += 1
            self._tasks.start(self._check_again(job))
        self._doubts[job.key] = self._clock.monotonic() + LATE_REQUEST_SECONDS

    async def _check_again(self, job: SurfaceJob) -> None:
        while (seconds := self._doubts[job.key] - self._clock.monotonic()) > 0:
            await self._clock.sleep(seconds)
        del self._doubts[job.key]
        self._add(SurfaceJob(self._context, self._watchers, job.tracked, job.owner, is_check=True))
        job.tracked.release()


def _has_an_idle_table(old: Display, new: Display, answered: int | None) -> bool:
    """A table that was asked for something, or that shows a stop, does not wait."""
    match = new.public
    is_asked_for = answered == match.venue.address.chat_id or new.request(TABLE) != old.request(TABLE)
    is_playing_on = old.public.status is match.status and not match.paused
    return match.venue.has_table and new.is_all_at_touch_table and is_playing_on and not is_asked_for
