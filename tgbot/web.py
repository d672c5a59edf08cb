"""The bot's own HTTP servers: health and the webhook on one port, metrics on another."""

import contextlib
import logging
from collections.abc import AsyncIterator, Sequence

from aiohttp import web

from tgbot.inbound.webhook import MAX_BODY_BYTES

log = logging.getLogger(__name__)


class CannotListen(Exception):
    """The message is one line for the operator."""


@contextlib.asynccontextmanager
async def listening(routes: Sequence[web.RouteDef], host: str, port: int, *, needed: bool) -> AsyncIterator[None]:
    app = web.Application(client_max_size=MAX_BODY_BYTES)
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
