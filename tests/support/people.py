"""People at a table: they read messages and press buttons."""

import random

from engine.ai import choose
from engine.position import Position
from engine.record import Record
from tests.support.buttons import buttons_for, command_of, commands
from tests.support.databases import read_match
from tests.support.wording import ENGLISH, PORTUGUESE, find
from tgbot.scheduler.timer_loop import _think


def labels(message):
    return [button["text"] for button in message.buttons]


def button_data(message, prefix=""):
    return [data for button in message.buttons if (data := button.get("callback_data", "")) and data.startswith(prefix)]


def is_result(message):
    return any(
        wording.says(message, "result", "result-yours", "pair-score", "pair-score-stays")
        for wording in (PORTUGUESE, ENGLISH)
    )


def rated(page):
    """Returns the name and the rating on each line of the ranking of all time, as it reads without pictures."""
    rows = [line.split(" · ") for line in page.text.splitlines() if " · " in line]
    return [
        (place["name"], int(rating["rating"]))
        for first, second, *_ in rows
        for place in find(first, "ranking-place")
        for rating in find(second, "ranking-rating")
    ]


def last(chat):
    return list(chat.messages.values())[-1]


class Person:
    def __init__(self, evening, user):
        self.evening, self.user, self.chat = evening, user, user.chat
        self.id, self.name = user.id, user.name

    @property
    def messages(self):
        return list(self.chat.messages.values())

    @property
    def last(self):
        return last(self.chat)

    async def say(self, text, chat=None, **how):
        self.evening.sandbox.say(self.user, chat or self.chat, text, **how)
        await self.evening.settle()

    async def press(self, message, data):
        """Any data, whether or not the message has such a button."""
        tap = self.evening.sandbox.tap(self.user, message, data)
        await self.evening.settle()
        return tap

    async def tap(self, wanted, message=None):
        """Presses the button that `buttons_for` finds, on `message` or on the newest private message that has one."""
        messages = [message] if message else self.messages[::-1]
        for candidate in messages:
            for button in buttons_for(candidate, wanted):
                if "url" in button:
                    return await self.say(f"/start {command_of(button).payload}")
                return await self.press(candidate, button["callback_data"])
        raise AssertionError(f"no button for {wanted!r} among {[commands(candidate) for candidate in messages]}")


class Table:
    def __init__(self, evening, group, people, topic=None):
        self.evening, self.group, self.people, self.topic = evening, group, people, topic
        self.id = None
        self._rng = random.Random(0)
        self._seen = {}
        self._position = None

    async def say(self, person, text, **how):
        await person.say(text, self.group, topic=self.topic, **how)

    async def open(self, command):
        await self.say(self.people[0], command)
        await self.until_shown(lambda: any(":start" in data for m in self.messages for data in button_data(m, "a:")))
        lobby = [message for message in self.messages if any(":start" in data for data in button_data(message))][-1]
        self.id = button_data(lobby, "a:")[0].split(":")[1]

    async def deal(self, command, *extras):
        await self.open(command)
        host = self.people[0]
        for person in self.people[1:]:
            await person.press(self.message, f"a:{self.id}:join")
        for text in extras:
            await self.say(host, text)
        for verb in ("first", "start"):
            await host.press(self.message, f"a:{self.id}:{verb}")

    async def until_shown(self, condition):
        """Under flood limits a message takes a few seconds."""
        for _ in range(10):
            if condition():
                return
            await self.evening.advance(1)
        raise AssertionError(f"never shown; the group has {[message.text for message in self.messages]}")

    @property
    def messages(self):
        return [message for message in self.group.messages.values() if message.topic == self.topic]

    @property
    def message(self):
        """The table."""
        return self._surface(self.group, (":peek", ":menu:", ":join", ":leave", ":undo"))

    @property
    def text(self):
        return self.message.text

    @property
    def result(self):
        return next((message for message in self.messages[::-1] if is_result(message)), None)

    def hand(self, person):
        return self._surface(person.chat, (":mine:", ":join", ":undo", ":again"))

    def stored(self):
        """The match as the database has it."""
        with self.evening.reading() as connection:
            return read_match(connection, self.id)

    @property
    def position(self):
        return self._look()[0]

    def _look(self):
        """Returns the position and the person being waited on, from one reading of the database."""
        stored = self.stored()
        record = Record.from_json(stored.head | {"moves": stored.moves})
        known = self._position and Record.of(self._position)
        if not known or known != Record(record.setup, record.moves[: len(known.moves)]):
            self._position = Position.start(record.setup)
        for seat, move in record.moves[len(self._position.steps) :]:
            self._position = self._position.play(seat, move)
        seat = self._position.waiting
        return self._position, None if seat is None else self._person_with(stored.user_ids[seat])

    def _person_with(self, user_id):
        return next((person for person in self.people if person.id == user_id), None)

    @property
    def moves(self):
        return [tuple(move) for move in self.stored().moves]

    def person_at(self, seat):
        return self._person_with(self.stored().user_ids[seat])

    @property
    def waited(self):
        """The person being waited on; None for a computer, or at the end."""
        return self._look()[1]

    async def move(self, move=None):
        """The person being waited on makes this move, or a sensible one."""
        return await self._move(*self._look(), move)

    async def _move(self, position, person, move=None):
        move = move or self._sensible_move(position)
        return await person.press(
            person.last if person.messages else self.message, f"m:{self.id}:{position.decision}:{move}"
        )

    async def play(self, moves=3000, until=lambda position: False):
        """To the end, by default. Time passes only for computers."""
        for _ in range(moves):
            position, person = self._look()
            if position.waiting is None or until(position):
                return
            if person:
                await self._move(position, person)
            else:
                await self.evening.advance(self.evening.app.config.computer_pause)

    async def finish(self):
        """Plays to the end in one transaction, with no taps, for a test of what comes after a match."""

        def play_out(ctx):
            match = ctx.match(self.id)
            while (position := match.position).waiting is not None:
                if match.asked():
                    match.moves.play(match.waited().user_id, position.decision, self._sensible_move(position))
                else:
                    turn = match.timeouts._turn_for(match.waited(), is_timeout=False)
                    match.timeouts._play_for(match.waited(), _think(turn))

        await self.evening.app.worker.service.run(play_out)
        await self.evening.advance(1)

    def _sensible_move(self, position):
        return choose(position.game.id, "medium", position.view(position.waiting), position.steps, self._rng)

    def _surface(self, chat, verbs):
        """The newest message with this match's buttons, or the one that last had them."""
        for message in reversed(chat.messages.values()):
            if any(verb in data for data in button_data(message, f"a:{self.id}") for verb in verbs):
                self._seen[chat] = message
                break
        return self._seen[chat]
