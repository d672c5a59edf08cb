"""Wires together everything that only the process holding the database may do."""

import asyncio
from math import inf

from telegram import Bot

from storage import heartbeat_note
from storage.database import Database
from storage.errors import DatabaseAway, DatabaseDamaged
from tgbot.botapi.bot_name import BotName
from tgbot.botapi.membership import Membership
from tgbot.common.clock import Clock
from tgbot.common.metrics import Metrics
from tgbot.common.tasks import Tasks, until_one_ends
from tgbot.delivery.delivery import Delivery
from tgbot.delivery.rate_limits import Limits
from tgbot.inbound.command_menu import publish_command_menu
from tgbot.inbound.receiving.held_up import HeldUp
from tgbot.inbound.receiving.inbox import Inbox
from tgbot.inbound.receiving.polling import Poller
from tgbot.inbound.receiving.webhook import Webhook
from tgbot.inbound.renames import follow_renames
from tgbot.matches.commands.entry import Entry
from tgbot.matches.config import MatchConfig
from tgbot.matches.context import Changes
from tgbot.matches.operator.requests import Requests
from tgbot.matches.service import Service
from tgbot.matches.upkeep import chores
from tgbot.matches.upkeep.tidying import Tidying
from tgbot.runtime.open_files import room_for_sockets
from tgbot.runtime.settings import Settings
from tgbot.scheduler.analyst import Analyst
from tgbot.scheduler.erasure_loop import ErasureLoop
from tgbot.scheduler.outages import OutageWatch
from tgbot.scheduler.people_loop import PeopleLoop
from tgbot.scheduler.timer_loop import TimerLoop
from tgbot.web.door import Door
from tgbot.web.sockets import Sockets
from tgbot.web.visit import VisitContext
from tgbot.web.visitors import MOST_IN_ALL, Visitors

SECONDS_BETWEEN_LEASE_CHECKS = 2
SECONDS_BETWEEN_RECOVERIES = 1
OVERDUE_AFTER_SECONDS = 5


class Worker:
    def __init__(
        self,
        settings: Settings,
        config: MatchConfig,
        bot: Bot,
        database: Database,
        held_up: HeldUp,
        clock: Clock,
        metrics: Metrics,
    ) -> None:
        self._bot, self._database, self._held_up, self._clock = bot, database, held_up, clock
        self.service = service = Service(database, clock, config)
        limits = Limits(settings.global_per_second, settings.group_per_minute, settings.chat_per_second)
        self._requests, tidying = Requests(service), Tidying(service, keeps_lobbies=bool(settings.allowed_chats))
        self.outages = OutageWatch(bot, service, tidying, self._requests, clock)
        self._name = BotName(bot, clock)
        self._delivery = Delivery(bot, self._name, service, clock, limits, metrics)
        self._timer_loop = TimerLoop(service, clock, self.outages, self._delivery.has_shown_computers_moves)
        service.find_arrival = self._delivery.find_arrival
        self._delivery.on_shown = self._timer_loop.note_shown
        self.outages.on_loss = self._delivery.doubt_the_server
        metrics.held_computers.set_function(self._timer_loop.held.__len__)
        self._analyst = Analyst(service, clock, bot.username)
        self._people_loop = PeopleLoop(service, clock, self.outages, bot.username)
        self._erasure_loop = ErasureLoop(service, database, clock, bot.id)
        self.entry = Entry(service, clock, settings.person_per_minute, settings.allowed_chats)
        membership = Membership(bot, clock)
        self._inbox = Inbox(bot, self._name, service, self.entry, held_up, membership, clock)
        self._inbox.backlog.count_unanswered = self._delivery.count_waiting_alone
        self._inbox.open_group_hand = self._delivery.open_group_hand
        self._visitors = Visitors(service, clock, room_for_sockets(MOST_IN_ALL) if settings.public_url else 0)
        metrics.sockets.set_function(self._visitors.lines.__len__)
        visiting = VisitContext(clock, metrics, self._name, self._delivery.note_asked_at_the_touch_table)
        door = Door(service, self.entry, membership)
        self.sockets = Sockets(bot.token, service, self.entry, door, self._visitors, visiting)
        self.source: Poller | Webhook = Poller(bot, self._inbox, self.outages, clock)
        if settings.webhook_url:
            self.source = Webhook(bot, self._inbox, self.outages, clock, settings.webhook_url)
        self._note = heartbeat_note.path_beside(database.file) if database.file else heartbeat_note.path_of_bot(bot.id)
        self.is_ready = False
        service.listeners += [
            self.entry.blocklist.take,
            door.take,
            self._delivery.announcer.take,
            self._visitors.take,
            self._delivery.take,
            self._timer_loop.take,
            self._analyst.take,
            self._people_loop.take,
            self._erasure_loop.take,
            self._note_heartbeat,
            lambda done: metrics.moves.inc(done.moves),
        ]

    async def run(self, stop: asyncio.Event) -> None:
        """Runs until `stop` is set. Raises `DatabaseAway` when this process is no longer the worker."""
        beside = Tasks()
        try:
            if not await self._recover():
                watch = self._held_up.watch(lambda: self._database.is_away)
                await until_one_ends(stop.wait(), self._recover_later(), watch)
                if stop.is_set():
                    return
            self.is_ready = True
            beside.start(publish_command_menu(self._bot, self._clock))
            beside.start(follow_renames(self._name, self.service, self._clock))
            beside.start(self._analyst.run())
            beside.start(self._erasure_loop.run())
            beside.start(self._delivery.announcer.run())
            lease = [self._hold_the_lease()] if self._database.is_shared else []
            await until_one_ends(
                stop.wait(),
                self.source.run(),
                self._inbox.backlog.run(),
                self._timer_loop.run(),
                self._people_loop.run(),
                self._delivery.run(),
                self._visitors.run(),
                *lease,
            )
        finally:
            self.is_ready = False
            await self.outages.sign_off()
            await beside.cancel()
            await self._inbox.stop()
            await self._delivery.stop()

    async def count_overdue_timers(self, by: float = OVERDUE_AFTER_SECONDS) -> int | None:
        try:
            return await self._database.glance(lambda tx: tx.timers.count_due(self._clock.now() - by))
        except (DatabaseAway, DatabaseDamaged):
            return None

    def _note_heartbeat(self, changes: Changes) -> None:
        if changes.heartbeat == -inf:
            heartbeat_note.forget(self._note)
        elif changes.heartbeat and self._database.is_shared:
            heartbeat_note.write(self._note, changes.heartbeat)

    async def _recover(self) -> bool:
        """Returns False if the database is still ours but cannot be written, as when its disk is full."""
        try:
            await self._erasure_loop.catch_up()
            recovery = chores.recovery(self._bot.id, heartbeat_note.read(self._note))
            await self.service.run_in_parts([*recovery, *self._requests.recovery()])
            await self._requests.carry_out()
            await self._inbox.backlog.load()
            await self._visitors.load()
        except DatabaseAway as error:
            if not self._database.is_claimed:
                raise
            self.outages.lose(f"the database is away: {error}")
            return False
        return True

    async def _recover_later(self) -> None:
        while True:
            await self._clock.sleep(SECONDS_BETWEEN_RECOVERIES)
            if await self._recover():
                return

    async def _hold_the_lease(self) -> None:
        while True:
            await self._clock.sleep(SECONDS_BETWEEN_LEASE_CHECKS)
            await self._database.glance(lambda tx: tx.ping())
