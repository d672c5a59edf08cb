"""The life of the process: starting, standing by, working and stopping."""

import asyncio
import contextlib
import logging
from collections.abc import Sequence
from dataclasses import replace

from telegram.error import InvalidToken, TelegramError

from storage.database import Database
from storage.errors import CannotOpen, DatabaseAway, NewerSchema
from tgbot.botapi.errors import told_to_wait
from tgbot.botapi.tokens import clean_token, log_in
from tgbot.botapi.transport import AiohttpRequest
from tgbot.common.backoff import Backoff
from tgbot.common.clock import Clock
from tgbot.common.metrics import Metrics
from tgbot.common.tasks import Tasks, until_one_ends
from tgbot.inbound.receiving.held_up import HeldUp
from tgbot.matches.config import MatchConfig, TouchAddress
from tgbot.runtime.descriptions import publish_descriptions
from tgbot.runtime.endpoints import Endpoints
from tgbot.runtime.files import read_deck
from tgbot.runtime.settings import Settings
from tgbot.runtime.worker import Worker

log = logging.getLogger(__name__)

SECONDS_BETWEEN_CLAIMS = 1


class App:
    def __init__(
        self, settings: Settings, clock: Clock, config: MatchConfig | None = None, framed_by: Sequence[str] = ()
    ) -> None:
        token = clean_token(settings.token.get_secret_value() if settings.token else "")
        self.bot = AiohttpRequest(settings.api_url).bot(token)
        self.config = config or MatchConfig(
            read_deck(settings.deck), settings.robot_pause, settings.pictures, hand_in_group=settings.hand_in_group
        )
        self.database = Database(settings.database_url)
        self.worker: Worker | None = None
        self._settings, self._clock, self._metrics = settings, clock, Metrics()
        self._framed_by = framed_by
        self._held_up = HeldUp(self.bot, clock)
        self._stop = asyncio.Event()
        self._first_wait = 0.0

    def stop(self) -> None:
        self._stop.set()
        self.database.hurry()

    async def run(self) -> None:
        async with contextlib.AsyncExitStack() as stack:
            stack.push_async_callback(self.database.close)
            stack.push_async_callback(self.bot.shutdown)
            stack.push_async_callback(self._held_up.stop)
            await until_one_ends(self._stop.wait(), self._check_token())
            await until_one_ends(self._stop.wait(), self.database.claim())
            endpoints = Endpoints(self.bot.token, self.database, self._metrics, self._held_up, lambda: self.worker)
            await stack.enter_async_context(endpoints.served(self._settings, self._framed_by))
            age = "new and empty" if self.database.is_new else "existing"
            log.info("database: %s (%s)", self.database.location, age)
            await until_one_ends(self._stop.wait(), self._greet_telegram())
            while not self._stop.is_set():
                watch = self._held_up.watch(lambda: self.database.is_away)
                await until_one_ends(self._stop.wait(), self._stand_by(), watch)
                if not self._stop.is_set():
                    await self._work()
        log.info("stopped")

    async def _check_token(self) -> None:
        """Checks the token before anything else, so that a mistyped one leaves no new database behind."""
        try:
            await log_in(self.bot, self._clock)
        except InvalidToken:
            raise
        except TelegramError as error:
            self._first_wait = told_to_wait(error)

    async def _greet_telegram(self) -> None:
        backoff = Backoff()
        await self._clock.sleep(self._first_wait)
        while True:
            try:
                await log_in(self.bot, self._clock)
                return
            except InvalidToken:
                raise
            except TelegramError as error:
                log.warning("cannot reach Telegram yet: %s", error.message)
                await self._clock.sleep(told_to_wait(error) or backoff.next())

    async def _stand_by(self) -> None:
        told = ""
        while not self.database.is_claimed:
            try:
                if await self.database.claim():
                    return
                level, news = logging.INFO, "another replica is working; this one stands by"
            except NewerSchema:
                raise
            except CannotOpen as error:
                level, news = logging.WARNING, f"{error}; trying again"
            if news != told:
                log.log(level, "%s", told := news)
            await self._clock.sleep(SECONDS_BETWEEN_CLAIMS)

    async def _work(self) -> None:
        log.info("@%s is working, by %s", self.bot.username, "webhook" if self._settings.webhook_url else "polling")
        if url := self._settings.public_url:
            address = TouchAddress(f"{url}/table/", bool(self.bot.bot.has_main_web_app))
            self.config = replace(self.config, touch_address=address)
        self.worker = Worker(
            self._settings, self.config, self.bot, self.database, self._held_up, self._clock, self._metrics
        )
        chores = Tasks()
        chores.start(publish_descriptions(self.bot, self._clock))
        try:
            await self.worker.run(self._stop)
        except DatabaseAway as error:
            log.warning("the database is away: %s", error)
            await until_one_ends(self._stop.wait(), self._clock.sleep(SECONDS_BETWEEN_CLAIMS))
        finally:
            self.worker = None
            await chores.cancel()
