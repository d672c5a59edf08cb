"""Pushes updates to the bot's own server: lanes in parallel, each in order, retrying as Telegram does."""

import asyncio
import ipaddress
import re
from collections.abc import Callable
from urllib.parse import urlsplit

import aiohttp

from tgbot.common.clock import Clock
from tgbot.sandbox.background import Background, wait_until
from tgbot.sandbox.errors import BadContent, BadRequest, Json
from tgbot.sandbox.updates import Update, UpdateQueue

_TIMEOUT_SECONDS = 60
_LONGEST_PAUSE = 60
_SECRET = re.compile(r"[A-Za-z0-9_-]{0,256}")
# A front is a proxy before the bot. For each update it returns its own status, SILENCE, or None to pass it on.
Front = Callable[[Json], int | None]
SILENCE = 0


def is_loopback(url: str) -> bool:
    """Unlike Telegram, the sandbox takes plain HTTP on any port, but never leaves this machine."""
    try:
        parts = urlsplit(url)
        if parts.scheme not in ("http", "https") or "@" in parts.netloc:
            return False
        return parts.hostname == "localhost" or ipaddress.ip_address(parts.hostname or "").is_loopback
    except ValueError:
        return False


class Webhook:
    def __init__(self, clock: Clock, updates: UpdateQueue) -> None:
        self.url = ""
        self.secret = ""
        self.front: Front | None = None
        self.posting = 0  # This many posts are waiting for the bot's reply.
        self._clock = clock
        self._updates = updates
        self._last_error: Json = {}
        self._lanes: dict[tuple[str, int], asyncio.Task[None]] = {}
        self._background = Background()
        self._session: aiohttp.ClientSession | None = None
        updates.on_arrival.append(self._start_lanes)

    def set(self, params: Json) -> bool:
        url, secret = params.get("url", ""), params.get("secret_token", "")
        if url and not is_loopback(url):
            raise BadRequest("bad webhook: the sandbox delivers to loopback addresses only")
        if not _SECRET.fullmatch(secret):
            raise BadContent("secret token contains unallowed characters")
        if (url, secret) != (self.url, self.secret):
            self._background.cancel()
            self.url, self.secret, self._lanes, self._last_error = url, secret, {}, {}
        if params.get("drop_pending_updates"):
            self._updates.clear()
        self._updates.allow(params)
        self._start_lanes()
        return True

    def delete(self, params: Json) -> bool:
        return self.set({"drop_pending_updates": params.get("drop_pending_updates")})

    def info(self, _params: Json) -> Json:
        state = {"url": self.url, "has_custom_certificate": False, "pending_update_count": len(self._updates.pending())}
        return state | self._last_error | ({"allowed_updates": self._updates.allowed} if self._updates.allowed else {})

    async def close(self) -> None:
        self.url = ""
        await self._background.close()
        if self._session:
            await self._session.close()

    def _start_lanes(self) -> None:
        if not self.url:
            return
        for update in self._updates.pending():
            if update.lane not in self._lanes or self._lanes[update.lane].done():
                self._lanes[update.lane] = self._background.start(self._drain(update.lane))

    async def _drain(self, lane: tuple[str, int]) -> None:
        while update := next((update for update in self._updates.pending() if update.lane == lane), None):
            await self._deliver(update)

    async def _deliver(self, update: Update) -> None:
        """Retries until the update is taken or expires: first at once, then after 2, 4, 8... seconds."""
        failures = pause = 0
        while update in self._updates.pending():
            if pause:
                await wait_until(self._clock, self._clock.now() + pause)
                pause = 0
            else:
                pause = await self._attempt(update) or (failures and min(2**failures, _LONGEST_PAUSE))
                failures += 1

    async def _attempt(self, update: Update) -> int:
        """Posts once, and gives up after a silence. Returns the pause that the bot asked for, or 0."""
        over = asyncio.Event()
        post = self._background.start(self._post(update))
        post.add_done_callback(lambda _: over.set())
        await wait_until(self._clock, self._clock.now() + _TIMEOUT_SECONDS, over)
        if post.cancel():
            self._note_error("Read timeout expired")
            return 0
        return post.result()

    async def _post(self, update: Update) -> int:
        status = self.front(update.json()) if self.front else None
        if status == SILENCE:
            await asyncio.Future()
        if status:
            self._note_error(f"Wrong response from the webhook: {status}")
            return 0
        self._session = self._session or aiohttp.ClientSession(timeout=aiohttp.ClientTimeout())
        headers = {"X-Telegram-Bot-Api-Secret-Token": self.secret} if self.secret else {}
        self.posting += 1
        try:
            async with self._session.post(
                self.url, json=update.json(), headers=headers, allow_redirects=False
            ) as reply:
                await reply.read()
        except aiohttp.ClientError:
            self._note_error("Connection refused")
            return 0
        finally:
            self.posting -= 1
        if 200 <= reply.status < 300:
            self._updates.confirm(update)
            return 0
        self._note_error(f"Wrong response from the webhook: {reply.status} {reply.reason}")
        asked_pause = reply.headers.get("Retry-After", "")
        return int(asked_pause) if asked_pause.isdecimal() else 0

    def _note_error(self, description: str) -> None:
        self._last_error = {"last_error_date": int(self._clock.now()), "last_error_message": description}
