"""The bot's own HTTP servers: health, the webhook and the touch table on one port, and metrics on another."""

import contextlib
import logging
from collections.abc import AsyncIterator, Callable, Mapping, Sequence

from aiohttp import web
from prometheus_client.aiohttp import make_aiohttp_handler
from yarl import URL

from storage.database import Database
from tgbot.common.metrics import Metrics
from tgbot.inbound.receiving.held_up import HeldUp
from tgbot.inbound.receiving.webhook import MAX_BODY_BYTES, Webhook
from tgbot.runtime.settings import Settings
from tgbot.runtime.worker import Worker
from tgbot.web.page import Page

log = logging.getLogger(__name__)

USUAL_PORT = 8080
# By these headers, `carteado doctor` tells this bot's answers from a proxy's or another bot's.
BOT_HEADER, ADDRESS_HEADER = "Carteado-Bot", "Carteado-Address"


class CannotListen(Exception):
    """The message is one line for the operator."""


def listening_place(settings: Settings) -> tuple[str, int]:
    """A bot with no public address that was given no port listens only on this machine."""
    asked_for = settings.webhook_url or settings.public_url or settings.port is not None
    host = settings.host or ("0.0.0.0" if asked_for else "127.0.0.1")
    return host, USUAL_PORT if settings.port is None else settings.port


class Endpoints:
    def __init__(
        self, token: str, database: Database, metrics: Metrics, held_up: HeldUp, worker: Callable[[], Worker | None]
    ) -> None:
        self._token, self._database, self._metrics, self._worker = token, database, metrics, worker
        self._held_up = held_up

    @contextlib.asynccontextmanager
    async def served(self, settings: Settings, framed_by: Sequence[str] = ()) -> AsyncIterator[None]:
        """`framed_by` are the origins, besides Telegram's, that may show the touch table in a frame."""
        routes, is_public = [web.get("/healthz", self._health)], bool(settings.webhook_url or settings.public_url)
        if settings.public_url:
            routes += self._touch_table(settings.public_url, framed_by)
        if settings.webhook_url:
            # Any path is accepted, since a proxy may rewrite it. The secret is what identifies Telegram.
            routes.append(web.post("/{path:.*}", self._webhook))
        host, port = listening_place(settings)
        headers = {BOT_HEADER: self._token.partition(":")[0]}
        headers |= {ADDRESS_HEADER: settings.public_url} if settings.public_url else {}
        async with contextlib.AsyncExitStack() as stack:
            await stack.enter_async_context(_listening(routes, headers, host, port, needed=is_public))
            if (port_for_metrics := settings.metrics_port) is not None:
                routes = [web.get("/metrics", self._scrape)]
                await stack.enter_async_context(
                    _listening(routes, {}, settings.metrics_host, port_for_metrics, needed=True)
                )
            yield

    def _touch_table(self, public_url: str, framed_by: Sequence[str]) -> list[web.RouteDef]:
        """Some proxies strip the address's own path and some keep it, so both are served."""
        page = Page(public_url, framed_by)
        routes = [web.get("/table/socket", self._socket), *map(self._only_while_working, page.routes())]
        prefixes = {"", URL(public_url).path.rstrip("/")}
        return [web.get(prefix + route.path, route.handler) for prefix in sorted(prefixes) for route in routes]

    async def _health(self, _: web.Request) -> web.Response:
        worker, database = self._worker(), self._database
        if database.is_away:
            return web.json_response({"status": "database away"}, status=503)
        if worker is None or not worker.is_ready:
            return web.json_response({"status": "starting" if database.is_claimed else "standing by"}, status=503)
        # The status stays 200 with damage, or a load balancer would cut off the chats that can still play.
        health = {"status": "working", "telegram": worker.outages.in_touch.is_set(), "damaged": database.is_damaged}
        if isinstance(worker.source, Webhook):
            health["webhook"] = not worker.source.is_failing
        return web.json_response(health)

    async def _webhook(self, request: web.Request) -> web.Response:
        if not Webhook.is_from_telegram(request, self._token):
            return web.Response(status=403)
        if (worker := self._worker()) and worker.is_ready and isinstance(worker.source, Webhook):
            return await worker.source.receive(request)
        if self._database.is_away and (update := await Webhook.update_in(request)):
            self._held_up.tell(update)
        return Webhook.not_now()

    async def _socket(self, request: web.Request) -> web.StreamResponse:
        worker = self._worker()
        return await worker.sockets.serve(request) if worker and worker.is_ready else web.Response(status=503)

    def _only_while_working(self, route: web.RouteDef) -> web.RouteDef:
        """A standby answers 503, so that a proxy tries the other replica, whose files may be of another version."""

        async def handle(request: web.Request) -> web.StreamResponse:
            worker = self._worker()
            return await route.handler(request) if worker and worker.is_ready else web.Response(status=503)

        return web.get(route.path, handle)

    async def _scrape(self, request: web.Request) -> web.StreamResponse:
        overdue = await worker.count_overdue_timers() if (worker := self._worker()) else 0
        if overdue is not None:
            self._metrics.overdue_timers.set(overdue)
        return await make_aiohttp_handler(self._metrics.registry)(request)


@contextlib.asynccontextmanager
async def _listening(
    routes: Sequence[web.RouteDef], headers: Mapping[str, str], host: str, port: int, *, needed: bool
) -> AsyncIterator[None]:
    async def add_headers(_: web.Request, response: web.StreamResponse) -> None:
        response.headers.update(headers)

    app = web.Application(client_max_size=MAX_BODY_BYTES)
    app.on_response_prepare.append(add_headers)
    app.add_routes(routes)
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=2)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, host, port).start()
            log.info("listening on %s:%s for %s", host, runner.addresses[0][1], routes[0].path)
        except OSError as error:
            problem = f"cannot listen on {host}:{port} for {routes[0].path}: {error.strerror}"
            if needed:
                raise CannotListen(problem) from None
            log.warning("%s; the bot runs without it", problem)
        yield
    finally:
        await runner.cleanup()
