"""Updates by webhook, acknowledged only after their commit.

Telegram does not say whose update it is failing to deliver, and waits up to two minutes between its tries. One stuck
update then looks just like a broken proxy. So in either case the bot fetches what is held, by polling for a while.
"""

import hashlib
import hmac
import logging
from datetime import datetime
from math import inf
from typing import Any

from aiohttp import web
from telegram import Bot, WebhookInfo
from telegram.error import BadRequest, InvalidToken, TelegramError

from engine.core import BadInput
from storage.errors import DatabaseAway, DatabaseDamaged
from tgbot.botapi.errors import told_to_wait
from tgbot.botapi.tokens import Rejections
from tgbot.common.clock import Clock
from tgbot.common.tasks import until_one_ends
from tgbot.inbound.reading.updates import WANTED_UPDATES
from tgbot.inbound.receiving.inbox import Inbox
from tgbot.inbound.receiving.polling import Poller
from tgbot.scheduler.outages import OutageWatch

log = logging.getLogger(__name__)

MAX_BODY_BYTES = 1024 * 1024
SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"
SECONDS_BETWEEN_CHECKS, SECONDS_BETWEEN_CHECKS_WHEN_BEHIND = 10, 1
# The webhook has stalled if updates wait this many seconds and none arrives. Telegram reports no error for a minute.
STALLED_AFTER = 5
FALLBACK_POLLING_SECONDS = 60


class _CannotDeliver(Exception):
    """Telegram cannot deliver to the webhook. The message is the reason."""


class Webhook:
    def __init__(self, bot: Bot, inbox: Inbox, outages: OutageWatch, clock: Clock, url: str) -> None:
        self.is_failing = False  # It is True from a failure until the next update arrives by webhook.
        self._bot, self._inbox, self._outages, self._clock, self._url = bot, inbox, outages, clock, url
        self._is_set = self._was_accepted = False
        # This is the date of the last error from Telegram that has been dealt with.
        self._old_error: datetime | None = None
        self._waiting_since: float | None = None  # This moment and the next are read from the monotonic clock.
        self._received_at = -inf
        self._arriving = 0

    @staticmethod
    def not_now() -> web.Response:
        """Without `Retry-After`, Telegram doubles its wait at each try."""
        return web.Response(status=503, headers={"Retry-After": "1"})

    @staticmethod
    def is_from_telegram(request: web.Request, token: str) -> bool:
        given = request.headers.get(SECRET_HEADER, "").encode(errors="replace")
        return hmac.compare_digest(given, _secret(token).encode())

    @staticmethod
    async def update_in(request: web.Request) -> dict[str, Any] | None:
        try:
            update = await request.json()
        except (ValueError, LookupError, RecursionError):
            return None
        return update if isinstance(update, dict) else None

    async def receive(self, request: web.Request) -> web.Response:
        if (update := await self.update_in(request)) is None:
            return web.Response(status=400)
        self._received_at, self.is_failing = self._clock.monotonic(), False
        self._arriving += 1
        try:
            if self._inbox.backlog.is_needed(self._arriving) and (chat_id := self._inbox.chat_that_can_wait(update)):
                await self._inbox.backlog.keep([(chat_id, update)])
            else:
                await self._inbox.receive(update)
        except DatabaseAway as error:
            self._outages.lose(f"the database is away: {error}")
            return self.not_now()
        finally:
            self._arriving -= 1
        return web.Response()

    async def run(self) -> None:
        """Silence could be a quiet evening or a broken proxy, so Telegram is asked which."""
        rejections = Rejections(self._clock)
        while True:
            wait = 0.0
            try:
                await self._check()
                rejections.reset()
            except _CannotDeliver as reason:
                await self._poll_instead(str(reason))
                continue
            except InvalidToken:
                self._outages.lose("Telegram rejected the token")
                await rejections.wait_or_give_up()
                continue
            except TelegramError as error:
                self._outages.lose(error.message)
                wait = told_to_wait(error)
            except DatabaseAway as error:
                self._outages.lose(f"the database is away: {error}")
            except DatabaseDamaged as error:
                self._outages.lose(str(error))
            await self._clock.sleep(wait or SECONDS_BETWEEN_CHECKS_WHEN_BEHIND)
            if self._outages.in_touch.is_set() and self._waiting_since is None:
                rest = self._clock.sleep(SECONDS_BETWEEN_CHECKS - SECONDS_BETWEEN_CHECKS_WHEN_BEHIND)
                await until_one_ends(rest, self._outages.has_seen_a_queue.wait())

    async def _check(self) -> None:
        if not self._is_set:
            await self._set()
        self._outages.has_seen_a_queue.clear()
        info = await self._bot.get_webhook_info()
        self._is_set = info.url == self._url
        if not self._is_set:
            self._outages.lose("another program with this token has changed the webhook; setting it again")
        elif not info.pending_update_count:
            self._old_error, self._waiting_since = info.last_error_date, None
            await self._outages.contact()
        else:
            await self._check_the_queue(info)

    async def _check_the_queue(self, info: WebhookInfo) -> None:
        """A busy bot's queue is seldom empty, so one that is moving counts as contact."""
        now = self._clock.monotonic()
        if self._waiting_since is None:
            self._waiting_since = now
        if info.last_error_date not in (None, self._old_error):
            self._old_error = info.last_error_date
            raise _CannotDeliver(info.last_error_message)
        if now - max(self._waiting_since, self._received_at) >= STALLED_AFTER:
            raise _CannotDeliver("updates are waiting, and none arrives")
        if now - self._received_at < SECONDS_BETWEEN_CHECKS_WHEN_BEHIND:
            await self._outages.contact()

    async def _poll_instead(self, reason: str) -> None:
        self.is_failing, self._is_set, self._waiting_since = True, False, None
        self._outages.lose(f"Telegram cannot deliver to the webhook: {reason}")
        log.warning("polling for %d s, and then trying the webhook again", FALLBACK_POLLING_SECONDS)
        await Poller(self._bot, self._inbox, self._outages, self._clock).poll_for(FALLBACK_POLLING_SECONDS)

    async def _set(self) -> None:
        try:
            await self._bot.set_webhook(
                self._url, allowed_updates=WANTED_UPDATES, secret_token=_secret(self._bot.token)
            )
        except BadRequest as error:
            # Telegram accepted this URL before, so its host name is probably just failing to resolve for a while.
            if self._was_accepted:
                raise _CannotDeliver(error.message) from None
            raise BadInput(f"Telegram refused CARTEADO_WEBHOOK_URL: {error.message}") from None
        self._was_accepted = True


def _secret(token: str) -> str:
    """The secret is derived from the token, so that replicas agree on it with no setting."""
    return hmac.new(token.encode(), b"carteado webhook", hashlib.sha256).hexdigest()
