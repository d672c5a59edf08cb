"""Long polling that confirms an update only after its commit, which the library's own `Updater` does not."""

import logging
from itertools import takewhile
from math import inf
from typing import Any

from telegram import Bot
from telegram.error import Conflict, EndPointNotFound, InvalidToken, TelegramError

from storage.errors import DatabaseAway, DatabaseDamaged
from tgbot.botapi.errors import told_to_wait
from tgbot.botapi.tokens import Rejections
from tgbot.common.backoff import Backoff
from tgbot.common.clock import Clock
from tgbot.inbound.receiving.fetching import fetch_updates
from tgbot.inbound.receiving.inbox import Inbox
from tgbot.scheduler.outages import OutageWatch

log = logging.getLogger(__name__)

POLL_SECONDS = 10
LONGEST_RETRY = 5  # It is in seconds, and far below the 150 for which Telegram keeps a tap.
SECONDS_BETWEEN_POLLS_WHEN_DAMAGED = 1
MOST_BATCHES_TO_CATCH_UP = 50  # A busy bot may never find the queue empty.


class Poller:
    def __init__(self, bot: Bot, inbox: Inbox, outages: OutageWatch, clock: Clock) -> None:
        self._bot, self._inbox, self._outages, self._clock = bot, inbox, outages, clock
        self._offset: int | None = None
        self._has_webhook = False
        self._batches_behind = 0

    async def run(self) -> None:
        await self._run_until(inf)

    async def poll_for(self, seconds: float) -> None:
        """Polls in place of the webhook for this long, and longer if the bot is still out of touch."""
        self._has_webhook = True
        await self._run_until(self._clock.monotonic() + seconds)

    async def _run_until(self, end: float) -> None:
        backoff, rejections = Backoff(0.25, LONGEST_RETRY), Rejections(self._clock)
        while self._clock.monotonic() < end or not self._outages.in_touch.is_set():
            try:
                await self._poll()
                backoff.reset()
                rejections.reset()
            except (InvalidToken, EndPointNotFound):
                self._outages.lose("Telegram rejected the token")
                await rejections.wait_or_give_up()
            except TelegramError as error:
                self._note(error)
                await self._clock.sleep(told_to_wait(error) or backoff.next())
            except DatabaseAway as error:
                self._outages.lose(f"the database is away: {error}")
                await self._clock.sleep(backoff.next())
            except DatabaseDamaged as error:
                self._outages.lose(str(error))
                await self._clock.sleep(SECONDS_BETWEEN_POLLS_WHEN_DAMAGED)

    async def _poll(self) -> None:
        if self._has_webhook:
            await self._bot.delete_webhook()
            self._has_webhook = False
        in_touch = self._outages.in_touch.is_set()
        updates = await fetch_updates(self._bot, self._offset, POLL_SECONDS if in_touch else 0)
        if not updates:
            self._offset = None  # Everything is confirmed, and after a quiet week the next id may be lower.
        await self._take(updates)
        self._batches_behind = 0 if self._outages.in_touch.is_set() or not updates else self._batches_behind + 1
        if self._batches_behind % MOST_BATCHES_TO_CATCH_UP == 0:
            await self._outages.contact()

    async def _take(self, updates: list[dict[str, Any]]) -> None:
        """In a crowd, each run of updates that can wait is stored in one transaction."""
        is_a_crowd, taken = self._inbox.backlog.is_needed(len(updates)), 0
        chats = [self._inbox.chat_that_can_wait(update) if is_a_crowd else None for update in updates]
        try:
            while taken < len(updates):
                rest = takewhile(bool, chats[taken:])
                if run := [(chat, update) for chat, update in zip(rest, updates[taken:], strict=False) if chat]:
                    await self._inbox.backlog.keep(run)
                else:
                    await self._inbox.receive(updates[taken])
                taken += len(run) or 1
                self._offset = updates[taken - 1]["update_id"] + 1
        except DatabaseAway:
            for waiting in updates[taken:]:
                self._inbox.tell_of_delay(waiting)
            raise

    def _note(self, error: TelegramError) -> None:
        self._has_webhook = self._has_webhook or (isinstance(error, Conflict) and "webhook" in error.message.lower())
        if self._has_webhook:
            log.info("a webhook is set for this token; removing it to poll")
        elif isinstance(error, Conflict):
            log.error("another program is polling with this token; stop it, or they will share the players' taps")
        self._outages.lose(error.message)
