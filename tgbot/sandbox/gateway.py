"""The layer between the socket and the Bot API, which checks the token, injects faults and keeps the log."""

import asyncio
import re
import secrets
from email.utils import formatdate

from aiohttp import web

from tgbot.sandbox.api import BotApi
from tgbot.sandbox.background import Background, wait_until
from tgbot.sandbox.calls import CallLog
from tgbot.sandbox.errors import ApiError, BadContent, Json, TooManyRequests
from tgbot.sandbox.faults import (
    BadGateway,
    Drop,
    Fault,
    FaultPlan,
    FloodWait,
    Hang,
    Intercept,
    Late,
    LoseReply,
    Refuse,
    Rule,
)
from tgbot.sandbox.params import read_params
from tgbot.sandbox.world import World

_TOKEN_SHAPE = re.compile(r"\d+:.+")
_NOT_FOUND = ApiError(404, "Not Found")


class _PlanChanged(Exception):
    """Sends a waiting poll back to the start, to meet a fault that was planned after it arrived."""


def new_token(bot_id: int) -> str:
    """The token is random, so that no web page open in the same browser as the demo can act as the bot."""
    return f"{bot_id}:{secrets.token_urlsafe(26)}"


class Gateway:
    def __init__(self, world: World, api: BotApi) -> None:
        self._clock = world.clock
        self._api = api
        self.token = new_token(world.bot.id)
        self.log = CallLog(world.clock)
        self.faults = FaultPlan()
        self.held = Background()
        self.hanging: set[object] = set()

    def plan(self, rule: Rule) -> None:
        self.faults.rules.append(rule)
        if rule.covers("getUpdates", None):
            self._api.polling.interrupt(_PlanChanged())

    async def handle(self, request: web.Request) -> web.Response:
        response = await self._answer(request)
        response.headers["Date"] = formatdate(self._clock.now(), usegmt=True)
        return response

    async def _answer(self, request: web.Request) -> web.Response:
        token, name = request.match_info["token"], request.match_info["method"]
        if token != self.token:
            return _refusal(ApiError(401, "Unauthorized") if _TOKEN_SHAPE.fullmatch(token) else _NOT_FOUND)
        method = self._api.method_named(name)
        if method is None:
            return self._refuse(name, {}, _NOT_FOUND)
        try:
            params = await read_params(request)
        except BadContent as error:
            return self._refuse(method, {}, error)
        response = await self._respond(method, params)
        if response is None and request.transport:
            request.transport.close()
        return web.Response() if response is None else response

    async def _respond(self, method: str, params: Json) -> web.Response | None:
        """None means that the connection is to be cut."""
        while True:
            fault = self.faults.draw(method, params)
            try:
                return await (self._apply_fault(fault, method, params) if fault else self._serve(method, params))
            except _PlanChanged:
                continue

    async def _apply_fault(self, fault: Fault, method: str, params: Json) -> web.Response | None:
        match fault:
            case Refuse(code, description, parameters):
                return self._refuse(method, params, ApiError(code, description, parameters))
            case FloodWait(seconds):
                return self._refuse(method, params, TooManyRequests(seconds))
            case BadGateway():
                self.log.record(method, params, "Bad Gateway")
                return web.Response(status=502, text="<html><h1>502 Bad Gateway</h1></html>", content_type="text/html")
            case Intercept(status, body, location):
                self.log.record(method, params, "Intercepted")
                return web.Response(status=status, text=body, headers={"Location": location} if location else None)
            case Hang(seconds):
                serving = self._serve_at(self._clock.now() + seconds, method, params)
                task = self.held.start(serving)
                # A poll whose caller has gone must go too, or it would pass for a second poller.
                self.hanging.add(task)
                try:
                    return await (task if method == "getUpdates" else asyncio.shield(task))
                finally:
                    self.hanging.discard(task)
            case Late(seconds) if method != "getUpdates":
                self.held.start(self._serve_at(self._clock.now() + seconds, method, params))
            case LoseReply():
                await self._serve(method, params)
            case Drop() | Late():
                self.log.record(method, params, "Connection dropped")
        return None

    async def _serve_at(self, moment: float, method: str, params: Json) -> web.Response:
        await wait_until(self._clock, moment)
        return await self._serve(method, params)

    async def _serve(self, method: str, params: Json) -> web.Response:
        try:
            result = await self._api.call(method, params)
        except ApiError as error:
            return self._refuse(method, params, error)
        self.log.record(method, params)
        return web.json_response({"ok": True, "result": result})

    def _refuse(self, method: str, params: Json, error: ApiError) -> web.Response:
        if isinstance(error, BadContent) or error is _NOT_FOUND:
            self.log.violations.append(f"{method}: {error.description} in {params!r:.1000}")
        self.log.record(method, params, error.description)
        return _refusal(error)


def _refusal(error: ApiError) -> web.Response:
    return web.json_response(error.body(), status=error.code)
