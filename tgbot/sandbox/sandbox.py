"""The running server, and the settings and figures that a test uses."""

from typing import Self

from aiohttp import web
from aiohttp.typedefs import Handler

from tgbot.common.clock import Clock
from tgbot.sandbox.api import BotApi
from tgbot.sandbox.calls import Call
from tgbot.sandbox.conversation import Conversation
from tgbot.sandbox.errors import ApiError
from tgbot.sandbox.faults import Chaos, Fault, Rule
from tgbot.sandbox.gateway import Gateway, new_token
from tgbot.sandbox.model import Chat

_HOST = "127.0.0.1"
_MAX_BODY = 50 * 1024 * 1024


class Sandbox(Conversation):
    """Use as `async with Sandbox(clock) as sandbox`, and point the bot at `sandbox.url` with `sandbox.token`."""

    def __init__(self, clock: Clock, port: int = 0) -> None:
        super().__init__(clock)
        self.port = port
        self.site: Handler | None = None  # It serves every path outside the Bot API.
        self._api = BotApi(self)
        self._gateway = Gateway(self, self._api)
        self.token = self._gateway.token
        self.log = self._gateway.log
        self.webhook = self._api.webhook
        app = web.Application(client_max_size=_MAX_BODY)
        app.router.add_route("*", "/bot{token}/{method}", self._gateway.handle)
        app.router.add_route("*", "/{path:.*}", self._serve_site)
        # Cancellation lets a waiting poll notice that its bot has died.
        self._runner = web.AppRunner(app, access_log=None, handler_cancellation=True, shutdown_timeout=0.01)

    async def __aenter__(self) -> Self:
        await self._runner.setup()
        try:
            await web.TCPSite(self._runner, _HOST, self.port).start()
        except OSError:
            await self._runner.cleanup()
            raise
        self.port = self._runner.addresses[0][1]
        return self

    async def __aexit__(self, *_exception: object) -> None:
        await self.webhook.close()
        await self._gateway.held.close()
        await self._runner.cleanup()

    @property
    def url(self) -> str:
        return f"http://{_HOST}:{self.port}"

    @property
    def calls(self) -> list[Call]:
        """Returns every request except the polls. Each was logged when it took effect or failed."""
        return self.log.calls

    @property
    def violations(self) -> list[str]:
        """Returns the requests that were refused for their content, which only a bug causes."""
        return self.log.violations

    @property
    def uploads(self) -> int:
        return self.photos.uploads

    @property
    def pending_updates(self) -> int:
        return len(self.updates.pending())

    @property
    def polling(self) -> bool:
        """Says whether a getUpdates call is waiting, with nothing about to wake it."""
        return self._api.polling.waiting

    @property
    def held_requests(self) -> int:
        """Counts the requests that a `Hang` or a `Late` is holding."""
        return len(self._gateway.held)

    @property
    def waiting_requests(self) -> int:
        """Counts the callers that are being kept waiting, by a long poll or a `Hang`."""
        return self.polling + len(self._gateway.hanging)

    @property
    def flood_limits(self) -> bool:
        return self._api.flood.enabled

    @flood_limits.setter
    def flood_limits(self, enabled: bool) -> None:
        self._api.flood.enabled = enabled

    @property
    def chaos(self) -> Chaos | None:
        """Returns the function that picks a fault, or none, for each request that no planned fault covers."""
        return self._gateway.faults.chaos

    @chaos.setter
    def chaos(self, chaos: Chaos | None) -> None:
        self._gateway.faults.chaos = chaos

    def fail(self, fault: Fault, method: str | None = None, chat: Chat | None = None, times: int | None = 1) -> None:
        """Makes the next `times` matching requests meet `fault`. With None, all of them do until `heal`."""
        if method and self._api.method_named(method) != method:
            raise ValueError(f"the sandbox has no method {method}")
        self._gateway.plan(Rule(fault, method, chat.id if chat else None, times))

    def heal(self) -> None:
        """Ends the planned faults and the chaos. A request that is already held still waits out its time."""
        self._gateway.faults.rules.clear()
        self.chaos = None

    def change_bot(self, username: str = "other_carteado_bot", started: bool = True) -> None:
        """Another bot takes this one's place, with a new `token`. Unless `started`, nobody has written to it yet."""
        self._api.polling.interrupt(ApiError(401, "Unauthorized"))
        self.webhook.delete({})
        self._replace_bot(username, started)
        self.token = self._gateway.token = new_token(self.bot.id)

    def redeliver(self) -> None:
        """Queues the last update again, under the same id."""
        self.updates.repeat_last()

    async def _serve_site(self, request: web.Request) -> web.StreamResponse:
        if self.site is None:
            raise web.HTTPNotFound
        return await self.site(request)
