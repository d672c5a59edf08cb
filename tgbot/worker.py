"""Wires together everything that only the process holding the database may do."""

import asyncio

from telegram import Bot

from storage.database import Database
from storage.errors import DatabaseAway
from tgbot.clock import Clock
from tgbot.delivery.budget import Limits
from tgbot.delivery.delivery import Delivery
from tgbot.inbound.command_menu import publish_command_menu
from tgbot.inbound.inbox import Inbox
from tgbot.inbound.polling import Poller
from tgbot.inbound.webhook import Webhook
from tgbot.matches import upkeep
from tgbot.matches.context import House
from tgbot.matches.service import Service
from tgbot.metrics import Metrics
from tgbot.settings import Settings
from tgbot.tasks import Tasks, until_one_ends
from tgbot.timekeeper import Timekeeper
from tgbot.uptime import Uptime

LEASE_CHECKS_APART = 2  # seconds
OVERDUE_AFTER = 5  # seconds


class Worker:
    def __init__(
        self, settings: Settings, house: House, bot: Bot, database: Database, clock: Clock, metrics: Metrics
    ) -> None:
        self._bot, self._database, self._clock = bot, database, clock
        self._service = service = Service(database, clock, house)
        limits = Limits(settings.global_per_second, settings.group_per_minute, settings.chat_per_second)
        self.uptime = Uptime(bot, service, clock)
        self._delivery = Delivery(bot, service, clock, limits, metrics)
        self._timekeeper = Timekeeper(service, clock, self.uptime)
        self._inbox = Inbox(bot, service, clock, settings.person_per_minute, settings.allowed_chats)
        self.source: Poller | Webhook = Poller(bot, self._inbox, self.uptime, clock)
        if settings.webhook_url:
            self.source = Webhook(bot, self._inbox, self.uptime, clock, settings.webhook_url)
        self.is_ready = False
        service.listeners += [self._delivery.take, self._timekeeper.take, lambda done: metrics.moves.inc(done.moves)]

    async def run(self, stop: asyncio.Event) -> None:
        """Until `stop` is set. Raises `DatabaseAway` when it is no longer the worker."""
        chores = Tasks()
        try:
            await self._service.run(upkeep.recover)
            self.is_ready = True
            chores.start(publish_command_menu(self._bot, self._clock))
            lease = [self._hold_the_lease()] if self._database.is_shared else []
            await until_one_ends(stop.wait(), self.source.run(), self._timekeeper.run(), self._delivery.run(), *lease)
        finally:
            self.is_ready = False
            await self.uptime.sign_off()
            await chores.cancel()
            await self._inbox.stop()
            await self._delivery.stop()

    async def count_overdue_timers(self) -> int | None:
        try:
            return await self._database.glance(lambda tx: tx.timers.count_due(self._clock.now() - OVERDUE_AFTER))
        except DatabaseAway:
            return None

    async def _hold_the_lease(self) -> None:
        while True:
            await self._clock.sleep(LEASE_CHECKS_APART)
            await self._database.glance(lambda tx: tx.ping())
