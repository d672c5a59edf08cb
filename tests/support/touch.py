"""People at the touch table, who know only the socket's contract."""

import asyncio
import contextlib
import hashlib
import hmac
import json
from urllib.parse import quote, urlencode

import aiohttp

from tests.support.postgres import free_port


def signed(fields, token):
    text = "\n".join(f"{name}={fields[name]}" for name in sorted(fields))
    key = hmac.digest(b"WebAppData", token.encode(), "sha256")
    return urlencode(fields | {"hash": hmac.new(key, text.encode(), hashlib.sha256).hexdigest()}, quote_via=quote)


def init_data(user, token, now):
    who = {"id": user.id, "first_name": user.name, "language_code": user.language}
    return signed({"user": json.dumps(who), "auth_date": str(int(now))}, token)


def serve_the_touch_table(evening):
    """Turns it on for the next start. The tests go straight to the port, as a proxy would."""
    port = free_port()
    evening.settings |= {"port": port, "public_url": f"https://127.0.0.1:{port}"}


def origin_of(evening):
    return f"http://127.0.0.1:{evening.settings['port']}"


def page_address(evening, person, match_id):
    """It is what Telegram would open."""
    data = init_data(person.user, evening.sandbox.token, evening.clock.now())
    return f"{origin_of(evening)}/table/?match={match_id}#{urlencode({'tgWebAppData': data, 'tgWebAppVersion': '8.0'})}"


class Socket:
    def __init__(self, evening, person, line):
        self.evening, self.person, self.line = evening, person, line
        self.heard, self.close_code = [], None
        self.is_frozen = False  # A frozen page keeps its connection, and says nothing.

    @property
    def state(self):
        return self.last("state")

    @property
    def is_closed(self):
        return self.line.closed

    def all(self, kind):
        return [message for message in self.heard if message["type"] == kind]

    def last(self, kind):
        return next(reversed(self.all(kind)), None)

    async def listen(self):
        """Reads all that the bot has written so far, by asking for an echo."""
        if not self.line.closed:
            with contextlib.suppress(ConnectionError):
                await self.line.send_json({"type": "ping", "echo": True})
            await self.read_until("pong")

    async def read_until(self, *kinds):
        async with asyncio.timeout(self.evening.patience):
            while (frame := await self.line.receive()).type is aiohttp.WSMsgType.TEXT:
                self.heard.append(message := json.loads(frame.data))
                if message["type"] in kinds:
                    return
            self.close_code = self.close_code or (frame.data if frame.type is aiohttp.WSMsgType.CLOSE else None)


class Sockets:
    def __init__(self, evening, session):
        self.evening, self.session, self.open = evening, session, []

    async def connect(self, person=None):
        line = await self.session.ws_connect(f"{origin_of(self.evening)}/table/socket", compress=15)
        return Socket(self.evening, person, line)

    async def visit(self, person, match_id, **hello):
        """Returns once the hello has brought a state, or the socket has been closed."""
        evening, socket = self.evening, await self.connect(person)
        data = init_data(person.user, evening.sandbox.token, evening.clock.now())
        await socket.line.send_json({"type": "hello", "match": match_id, "init_data": data, **hello})
        await socket.read_until("state")
        self.open.append(socket)
        await self.settle()
        return socket

    async def seat(self, table):
        return [await self.visit(person, table.id) for person in table.people]

    async def send(self, socket, **frame):
        await socket.line.send_json(frame)
        await socket.listen()
        await self.settle()

    async def play(self, socket, move=None):
        await self.send(socket, type="move", decision=socket.state["decision"], move=move or socket.state["legal"][0])

    async def press(self, socket, data):
        await self.send(socket, type="press", data=data)

    async def close(self, socket):
        await socket.line.close()
        await self._until_the_bot_has_noticed()

    async def settle(self):
        await self.evening.settle()
        for socket in self.open:
            if not socket.is_frozen:
                await socket.listen()
        await self._until_the_bot_has_noticed()

    async def advance(self, seconds):
        """The pages ping on the way, as real ones do."""
        for passed in range(0, seconds, 4):
            await self.evening.advance(min(4, seconds - passed))
            await self.settle()

    async def _until_the_bot_has_noticed(self):
        worker, alive = self.evening.app and self.evening.app.worker, [one for one in self.open if not one.is_closed]
        async with asyncio.timeout(self.evening.patience):
            while worker and sum(map(bool, worker.sockets._visitors.lines.values())) > len(alive):  # noqa: ASYNC110
                await asyncio.sleep(0)
        await self.evening.settle()
