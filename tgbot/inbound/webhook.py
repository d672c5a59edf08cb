"""Updates by webhook, acknowledged only after their commit."""

import hashlib
import hmac

from aiohttp import web
from telegram import Bot
from telegram.error import BadRequest, InvalidToken, TelegramError

from engine.core import BadInput
from storage.errors import DatabaseAway
from tgbot.botapi.errors import told_to_wait
from tgbot.botapi.tokens import Rejections
from tgbot.common.clock import Clock
from tgbot.inbound.inbox import Inbox
from tgbot.inbound.reading import WANTED_UPDATES
from tgbot.matches.upkeep import TELEGRAM_KEEPS_A_TAP
from tgbot.scheduler.outages import OutageWatch

MAX_BODY_BYTES = 1024 * 1024
SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"
CHECKS_APART, CHECKS_APART_WHEN_BEHIND = 10, 1  # seconds


class Webhook:
    def __init__(self, bot: Bot, inbox: Inbox, outages: OutageWatch, clock: Clock, url: str) -> None:
        self._bot, self._inbox, self._outages, self._clock, self._url = bot, inbox, outages, clock, url
        self._is_set = False
        self._failed_at = clock.now()

    @staticmethod
    def is_from_telegram(request: web.Request, token: str) -> bool:
        given = request.headers.get(SECRET_HEADER, "").encode(errors="replace")
        return hmac.compare_digest(given, _secret(token).encode())

    async def receive(self, request: web.Request) -> web.Response:
        try:
            update = await request.json()
        except (ValueError, LookupError, RecursionError):
            update = None
        if not isinstance(update, dict):
            return web.Response(status=400)
        try:
            await self._inbox.receive(update)
        except DatabaseAway as error:
            self._lose(f"the database is away: {error}")
            return web.Response(status=503)
        return web.Response()

    async def run(self) -> None:
        """Silence could be a quiet evening or a broken proxy, so Telegram is asked which."""
        rejections = Rejections(self._clock)
        while True:
            wait = 0.0
            try:
                await self._check()
                rejections.reset()
            except InvalidToken:
                self._lose("Telegram rejected the token")
                await rejections.wait_or_give_up()
                continue
            except TelegramError as error:
                self._lose(error.message)
                wait = told_to_wait(error)
            except DatabaseAway as error:
                self._lose(f"the database is away: {error}")
            await self._clock.sleep(
                wait or (CHECKS_APART if self._outages.in_touch.is_set() else CHECKS_APART_WHEN_BEHIND)
            )

    async def _check(self) -> None:
        if not self._is_set:
            await self._set()
        info, now = await self._bot.get_webhook_info(), self._clock.now()
        self._is_set = info.url == self._url
        failed_at = info.last_error_date.timestamp() if info.last_error_date else 0
        # What Telegram could not deliver, it tries again within the time that it keeps a tap.
        is_behind = info.pending_update_count and now - max(failed_at, self._failed_at) < TELEGRAM_KEEPS_A_TAP
        if is_behind and (failed_at > now - 2 * CHECKS_APART or not self._outages.in_touch.is_set()):
            self._outages.lose(f"Telegram cannot deliver to the webhook: {info.last_error_message or 'not yet'}")
        elif self._is_set:
            await self._outages.contact()
        else:
            self._lose("another program with this token has changed the webhook; setting it again")

    async def _set(self) -> None:
        try:
            await self._bot.set_webhook(
                self._url, allowed_updates=WANTED_UPDATES, secret_token=_secret(self._bot.token)
            )
        except BadRequest as error:
            raise BadInput(f"Telegram refused CARTEADO_WEBHOOK_URL: {error.message}") from None

    def _lose(self, cause: str) -> None:
        self._failed_at = self._clock.now()
        self._outages.lose(cause)


def _secret(token: str) -> str:
    """Derived from the token, so that replicas agree on it with no setting."""
    return hmac.new(token.encode(), b"carteado webhook", hashlib.sha256).hexdigest()
