"""`carteado run` as a real process, on the real clock, against a sandbox."""

import asyncio
import contextlib
import os

import aiohttp

from tests.support.people import button_data
from tests.support.postgres import free_port
from tests.support.programs import CARTEADO, until

_LIMITS = ("GLOBAL_PER_SECOND", "GROUP_PER_MINUTE", "CHAT_PER_SECOND", "PERSON_PER_MINUTE")


async def health(port):
    async with aiohttp.request("GET", f"http://127.0.0.1:{port}/healthz") as response:
        return response.status, (await response.json())["status"]


class Process:
    def __init__(self, sandbox, folder, command=(CARTEADO,), **variables):
        self.port = free_port()
        self._command, self._folder, self._log = command, folder, folder / f"bot-{self.port}.log"
        self._environment = os.environ | {f"CARTEADO_{limit}": "100000" for limit in _LIMITS}
        self._environment |= {"TELEGRAM_BOT_TOKEN": sandbox.token, "TELEGRAM_API_URL": sandbox.url}
        self._environment |= {"CARTEADO_HOST": "127.0.0.1", "PORT": str(self.port)} | variables

    async def __aenter__(self):
        with self._log.open("w") as log:
            self.process = await asyncio.create_subprocess_exec(
                *self._command, "run", cwd=self._folder, env=self._environment, stdout=log, stderr=log
            )
        return self

    async def __aexit__(self, *_):
        with contextlib.suppress(ProcessLookupError):
            self.process.kill()
        await self.process.wait()

    @property
    def log(self):
        return self._log.read_text()

    async def says(self, text, times=1):
        await until(lambda: self.log.count(text) >= times or self.process.returncode is not None)
        assert self.log.count(text) >= times, self.log

    async def exit_code(self):
        return await asyncio.wait_for(self.process.wait(), 60)


class Friends:
    """Three people who know only what their chats show."""

    def __init__(self, sandbox):
        self.sandbox = sandbox
        self.people = [sandbox.add_user(name) for name in ("Ana", "Bruno", "Carla")]
        self.group = sandbox.add_group("Família", members=self.people)
        self.pressed = {}

    async def deal(self, command):
        for person in self.people:
            self.sandbox.say(person, person.chat, "/start")
        for person, text in zip(
            [*self.people, self.people[0]], (command, "/entrar", "/entrar", "/comecar"), strict=True
        ):
            self.sandbox.say(person, self.group, text)
        await self.offer()

    async def offer(self, after=None):
        """Waits for a move to be on offer for a decision that they have not made."""
        after = max(self.pressed, default=-1) if after is None else after

        def offers():
            return [
                (int(data.split(":")[2]), person, message, data)
                for person in self.people
                for message in person.chat.messages.values()
                for data in button_data(message, "m:")
                if int(data.split(":")[2]) > after
            ]

        return (await until(offers))[0]

    async def move(self):
        decision, person, message, data = await self.offer()
        self.pressed[decision] = data.split(":")[3]
        return self.sandbox.tap(person, message, data)
