"""Four people in a group, who press any move that they are shown."""

import asyncio
import random
from collections.abc import Callable, Sequence

from benchmarks.process import TIMEOUT_SECONDS
from tgbot.sandbox import Message, Sandbox, Tap, User

Offer = tuple[User, Message, str]


class Party:
    def __init__(self, sandbox: Sandbox, seed: int) -> None:
        self.people = [sandbox.add_user(name) for name in ("Ana", "Bruno", "Carla", "Davi")]
        self.group = sandbox.add_group("Família", members=self.people)
        self.rng = random.Random(seed)
        self._sandbox, self._answered = sandbox, -1
        self._chat_ids = {self.group.id, *(person.id for person in self.people)}
        self._written_to = asyncio.Event()
        sandbox.log.on_call.append(self._notice_call)

    async def deal(self, command: str) -> None:
        for person in self.people:
            self._sandbox.say(person, person.chat, "/start")
        host, *guests = self.people
        self._sandbox.say(host, self.group, command)
        await self._wait_for(lambda: self.group.messages)
        for guest in guests:
            self._sandbox.say(guest, self.group, "/entrar")
        self._sandbox.say(host, self.group, "/comecar")
        await self._wait_for(self._offers)

    async def move(self) -> Tap | None:
        """Makes a move and waits until the next is on offer. Returns None if the match is over."""
        if self._is_over():
            return None
        person, message, data = self.rng.choice(self._offers())
        self._answered = _decision(data)
        tap = self._sandbox.tap(person, message, data)
        await self._wait_for(lambda: self._offers() or self._is_over())
        return tap

    def _offers(self) -> list[Offer]:
        return [
            (person, message, data)
            for person in self.people
            for message in person.chat.messages.values()
            for button in message.buttons
            if (data := button.get("callback_data", "")).startswith("m:") and _decision(data) > self._answered
        ]

    def _is_over(self) -> bool:
        return any(message.text.startswith("🏆") for message in self.group.messages.values())

    def _notice_call(self) -> None:
        if self._sandbox.calls[-1].chat_id in self._chat_ids:
            self._written_to.set()

    async def _wait_for(self, condition: Callable[[], object]) -> None:
        async with asyncio.timeout(TIMEOUT_SECONDS):
            while not condition():
                self._written_to.clear()
                await self._written_to.wait()


def answer_delays(sandbox: Sandbox, taps: Sequence[Tap]) -> list[float]:
    answered_at = {str(call.params.get("callback_query_id")): call.at for call in sandbox.calls}
    return [answered_at[tap.id] - tap.at for tap in taps]


def _decision(data: str) -> int:
    return int(data.split(":")[2])
