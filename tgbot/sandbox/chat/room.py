"""The people of the demo, their group, and what the page can have them do."""

import asyncio
import secrets
from collections.abc import Awaitable, Callable

from locales import Words
from tgbot.sandbox import Chat, Message, Sandbox, Tap, User
from tgbot.sandbox.api import ANSWER_WITHIN
from tgbot.sandbox.background import wait_until
from tgbot.sandbox.markup import parse_plain

_MAX_PEOPLE = 12  # That is enough for a tournament of three tables.
_CALLS_KEPT = 200


class Room:
    def __init__(self, sandbox: Sandbox, language: str) -> None:
        self.sandbox = sandbox
        self.run = secrets.token_hex(4)  # A new value tells a page that was left open that the demo has started over.
        self.version = 0
        self.skip_time: Callable[[float], Awaitable[None]] | None = None  # Whoever owns the clock sets this.
        self.is_skipping = False
        self.on_limits: Callable[[], None] = lambda: None  # It is called when the limits are turned on or off.
        self._watchers: set[asyncio.Event] = set()
        self._passed_on: list[Message] = []
        words = Words(language)
        names = [words.plain(key) for key in ("demo-first-person", "demo-second-person", "demo-third-person")]
        self.people = [sandbox.add_user(name, language.lower()) for name in names]
        self.group = sandbox.add_group(words.plain("demo-group-title"), self.people, admins=self.people[:1])
        sandbox.log.capacity = _CALLS_KEPT
        sandbox.log.on_call.append(self._changed)
        sandbox.add_bot(self.people[0], self.group)

    @property
    def full(self) -> bool:
        return len(self.people) >= _MAX_PEOPLE

    def add_person(self, name: str, language: str) -> User:
        person = self.sandbox.add_user(name, language.lower())
        self.people.append(person)
        self.sandbox.join(person, self.group)
        self._changed()
        return person

    def set_language(self, person: User, language: str) -> None:
        person.language = language.lower()
        self._changed()

    def set_limits(self, *, on: bool) -> None:
        if on != self.sandbox.flood_limits:
            self.sandbox.flood_limits = on
            self.on_limits()
            self._changed()

    def say(self, person: User, chat: Chat, text: str) -> None:
        self.sandbox.say(person, chat, text)
        self._changed()

    def pass_on(self, person: User, friend: User, text: str) -> None:
        """People have no chats with each other here, so the text goes in the friend's chat, unknown to the bot."""
        self._passed_on.append(Message(0, friend.chat, self.sandbox.clock.now(), parse_plain(text), text, person))
        self._changed()

    def seen_by(self, person: User, chat: Chat) -> list[Message]:
        passed_on = [message for message in self._passed_on if message.chat is chat]
        messages = [*chat.history.values(), *chat.ephemeral_for(person), *passed_on]
        return sorted(messages, key=lambda message: message.serial)

    async def tap(self, person: User, message: Message, data: str) -> Tap:
        """Returns when the bot has answered, or when an app would give up."""
        tap = self.sandbox.tap(person, message, data)
        deadline = tap.at + ANSWER_WITHIN
        while not tap.answered and self.sandbox.clock.now() < deadline:
            await self.next_change(deadline)
        return tap

    async def skip(self, seconds: float) -> None:
        """Only one skip runs at a time, so that a double click skips once."""
        if self.skip_time is None or self.is_skipping:
            return
        self.is_skipping = True
        self._changed()
        try:
            await self.skip_time(seconds)
        finally:
            self.is_skipping = False
            self._changed()

    async def next_change(self, deadline: float | None = None) -> None:
        bell = asyncio.Event()
        self._watchers.add(bell)
        try:
            await (bell.wait() if deadline is None else wait_until(self.sandbox.clock, deadline, bell))
        finally:
            self._watchers.discard(bell)

    def _changed(self) -> None:
        self.version += 1
        for bell in self._watchers:
            bell.set()
