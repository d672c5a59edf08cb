"""Checks the way to the touch table as a phone takes it: the address, the certificate, the page and the socket."""

import asyncio
import contextlib
import ipaddress
import re
import ssl
from collections.abc import AsyncIterator

import aiohttp
from telegram import User
from yarl import URL

from engine.core import BadInput
from tgbot.botapi.connections import not_sent, open_session
from tgbot.botapi.proxy import proxy_for
from tgbot.common.clock import Clock
from tgbot.runtime.doctor import certificate
from tgbot.runtime.doctor.finding import Finding, fault, note, ok, origin
from tgbot.runtime.endpoints import ADDRESS_HEADER, BOT_HEADER, listening_place
from tgbot.runtime.settings import Settings

SECONDS_FOR_AN_ANSWER = 10
LARGEST_PAGE = 64 * 1024
# Some tunnels show a warning in place of the page, and only to browsers.
AS_A_BROWSER = {"User-Agent": "Mozilla/5.0 (compatible; Carteado doctor)"}
NOTHING_BEHIND_THE_PROXY = (502, 503, 504)
NO_ANSWER = (aiohttp.ClientError, OSError, TimeoutError)
RESTART = "Restart the bot, which reads its settings only as it starts."
PASS_THE_UPGRADE = "Let the proxy pass WebSockets: HTTP/1.1, with the Upgrade and Connection headers."
NOT_WORKING = fault(
    "page",
    "the bot is starting, standing by or without its database",
    "See its log. With replicas, have the proxy list them all and choose by /healthz.",
)


async def check_touch_table(settings: Settings, me: User, clock: Clock) -> AsyncIterator[Finding]:
    if not settings.public_url:
        yield ok("touch table", "it is off, since CARTEADO_PUBLIC_URL is not set")
        return
    page = URL(f"{settings.public_url}/table/")
    try:
        proxy = proxy_for(page)
    except BadInput as error:
        yield fault("address", str(error), "Correct the variable, or unset it to connect directly.")
    else:
        async with open_session(page, proxy) as session:
            async for finding in _Way(session, page, settings, me.id, f" through {proxy}" if proxy else "").check(
                clock
            ):
                yield finding
    yield _main_app(me, page)


class _Way:
    def __init__(self, session: aiohttp.ClientSession, page: URL, settings: Settings, bot_id: int, by: str) -> None:
        self._session, self._page, self._settings, self._bot_id, self._by = session, page, settings, str(bot_id), by
        self._host, self._port = listening_place(settings)
        self._lead_it_here = f"Have the proxy pass {page.path} and all below it, unchanged, to port {self._port}."

    async def check(self, clock: Clock) -> AsyncIterator[Finding]:
        try:
            response, text = await self._get(self._page)
        except NO_ANSWER as error:
            yield self._unreachable(error)
            return
        if _is_private(self._page.host or ""):
            yield note("address", f"{origin(str(self._page))} answers, but not to a phone on another network")
        else:
            yield ok("address", f"{origin(str(self._page))} answers{self._by}")
        if isinstance(response, certificate.CertifiedResponse) and response.certificate:
            yield certificate.check_expiry(response.certificate, clock.now())
        if problem := await self._check_who_answers(response) or await self._check_the_script(text):
            yield problem
            return
        yield ok("page", f"this bot serves it at {self._page}")
        yield await self._check_the_socket()

    async def _get(self, url: URL) -> tuple[aiohttp.ClientResponse, str]:
        keeping = [certificate.keep_the_certificate]
        request = self._session.get(url, headers=AS_A_BROWSER, allow_redirects=False, middlewares=keeping)
        async with asyncio.timeout(SECONDS_FOR_AN_ANSWER), request as response:
            try:
                body = await response.content.readexactly(LARGEST_PAGE)
            except asyncio.IncompleteReadError as shorter:
                body = shorter.partial
        return response, body.decode(errors="replace")

    def _unreachable(self, error: Exception) -> Finding:
        for link in (error.__cause__, error):
            if isinstance(link, ssl.SSLCertVerificationError) and hasattr(link, "verify_code"):
                return certificate.rejected(link)
        if isinstance(error, aiohttp.ClientConnectorDNSError):
            remedy = "Check its spelling and its DNS record. A quick tunnel has a new name at each start."
        elif isinstance(error, aiohttp.ClientSSLError):
            remedy = "Lead it to a proxy that has a certificate for this name, and see its log. The bot has no TLS."
        else:
            remedy = "Start the proxy or tunnel, and open its port. If a phone can open the address, ignore this."
        return fault("address", f"{origin(str(self._page))}: {self._reason(error)}", remedy)

    async def _check_who_answers(self, response: aiohttp.ClientResponse) -> Finding | None:
        status, bot_id = response.status, response.headers.get(BOT_HEADER)
        if 300 <= status < 400:
            location = response.headers.get("Location", "")
            target = origin(location) if "://" in location else "another path"
            remedy = "Set CARTEADO_PUBLIC_URL to an address with no redirect and no login before it."
            return fault("page", f"it redirects to {target}, and Telegram's buttons must lead straight to it", remedy)
        if bot_id is None:
            return await self._answered_by_a_stranger(status)
        if bot_id != self._bot_id:
            return fault("page", "it is another bot's", f"Give each bot its own address and PORT. {self._lead_it_here}")
        if (address := response.headers.get(ADDRESS_HEADER)) != self._settings.public_url:
            return fault("page", f"the bot was started with {address or 'no public address'}", RESTART)
        if status == 503:
            return NOT_WORKING
        if status != 200:
            return fault("page", f"the proxy changes the path, so the bot answers {status}", self._lead_it_here)
        return None

    async def _answered_by_a_stranger(self, status: int) -> Finding:
        if status not in NOTHING_BEHIND_THE_PROXY:
            return fault("page", f"something other than the bot answers there, with {status}", self._lead_it_here)
        if (health := await self._ask_the_bot_here()) is None:
            text = f"the proxy answers {status}, and the bot is not running here; start it to check its page and socket"
            return note("page", text)
        if health.headers.get(ADDRESS_HEADER) != self._settings.public_url:
            return fault("page", "the bot was started before CARTEADO_PUBLIC_URL had this value", RESTART)
        if health.status != 200:
            return NOT_WORKING
        remedy = f"{self._lead_it_here} The bot listens on {self._host}; CARTEADO_HOST changes that."
        return fault("page", f"the bot is running here, but the proxy cannot reach it, and answers {status}", remedy)

    async def _ask_the_bot_here(self) -> aiohttp.ClientResponse | None:
        host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(self._host, self._host)
        with contextlib.suppress(ValueError, *NO_ANSWER):
            url = URL.build(scheme="http", host=host, port=self._port, path="/healthz")
            request = aiohttp.request("GET", url, allow_redirects=False)
            async with asyncio.timeout(SECONDS_FOR_AN_ANSWER), request as response:
                return response if response.headers.get(BOT_HEADER) == self._bot_id else None
        return None

    async def _check_the_script(self, html: str) -> Finding | None:
        """A proxy that serves a site too may keep every .js for itself."""
        if not (script := re.search(r'<script type="module" src="(\w+/[\w.]+)"', html)):
            return fault("page", "the bot answers, but not with its page", self._lead_it_here)
        try:
            response, _ = await self._get(self._page / script[1])
        except NO_ANSWER as error:
            return fault("page", f"its script does not load: {self._reason(error)}", self._lead_it_here)
        if (response.status, response.headers.get(BOT_HEADER)) != (200, self._bot_id):
            return fault("page", f"its script does not come from the bot ({response.status})", self._lead_it_here)
        return None

    async def _check_the_socket(self) -> Finding:
        """A frame that is no hello is refused in words, which proves both directions and needs no signature."""
        opening = self._session.ws_connect(self._page / "socket", headers=AS_A_BROWSER, origin=str(self._page.origin()))
        try:
            async with asyncio.timeout(SECONDS_FOR_AN_ANSWER), opening as socket:
                await socket.send_json({"type": "ping"})
                if (await socket.receive()).type is aiohttp.WSMsgType.TEXT:
                    return ok("socket", "it opens, and the bot answers on it")
        except aiohttp.WSServerHandshakeError as error:
            if error.status == 503 and error.headers and BOT_HEADER in error.headers:
                return fault("socket", "the bot has no room for another", "Raise its limit on open files; see its log.")
            return fault("socket", f"the upgrade does not pass the proxy ({error.status})", PASS_THE_UPGRADE)
        except NO_ANSWER as error:
            return fault("socket", self._reason(error), PASS_THE_UPGRADE)
        return fault("socket", "it opens, and is closed before the bot answers", PASS_THE_UPGRADE)

    def _reason(self, error: Exception) -> str:
        if known := not_sent(error, self._by):
            return known.message
        return "no answer in time" if isinstance(error, TimeoutError) else "the connection broke off"


def _main_app(me: User, page: URL) -> Finding:
    if me.has_main_web_app:
        return ok("main app", f"there is one; Telegram does not tell its URL, which in @BotFather must be {page}")
    return note(
        "main app",
        "with one, a group's button would open the touch table at once, and not by way of the private chat. "
        f"In @BotFather's settings for the bot, enable the Mini App with {page} and then restart the bot",
    )


def _is_private(host: str) -> bool:
    try:
        return not ipaddress.ip_address(host).is_global
    except ValueError:
        return "." not in host or host.endswith((".localhost", ".local", ".lan", ".internal", ".home.arpa"))
