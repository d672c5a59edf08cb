"""People who press buttons and type commands without waiting for an answer, and remember it all."""

from typing import NamedTuple

from engine.ai import choose
from engine.registry import GAMES
from locales import Words, languages
from tests.support.people import button_data
from tgbot.inbound.incoming import Verb
from tgbot.sandbox.model import Tap

ARGUMENTS = ("", "", "", "", "Bru", "dificil", "familia", "curto prazo=30s", "cafe 2", "silencio 11-13", "2d", "<b>/x")


class Press(NamedTuple):
    user_id: int
    data: str
    tap: Tap


class Crowd:
    def __init__(self, evening, tables, rng):
        self.tables, self.presses = tables, []
        self._sandbox, self._rng = evening.sandbox, rng
        self._buttons_seen = {}  # by chat, including those of messages since edited or removed
        self._commands = [*GAMES, *(Words(one).plain(f"command-{verb}") for verb in Verb for one in languages())]

    def play(self, table):
        """What somebody's private chat offers to get on with the match, stale or not; mostly a good move."""
        ways_back = (f"a:{table.id}:{verb}" for verb in ("resume", "undo", "join"))
        wanted = (f"m:{table.id}", f"v:{table.id}", *ways_back)
        offers = [
            (person, message, data)
            for person in table.people
            for message in person.messages
            for data in button_data(message, wanted)
        ]
        if offers:
            wished = self._wished_for(table) if self._rng.random() < 0.8 else None
            self._press(*self._rng.choice([offer for offer in offers if offer[2] == wished] or offers))

    def monkey_about(self, table):
        """Anyone presses any button that they could ever see, or sends any command, in the group or in private."""
        rng, person = self._rng, self._rng.choice(table.people)
        chat = rng.choice([table.group, person.chat])
        seen = list(self._buttons_seen.get(chat.id, {}).items())
        if seen and rng.random() < 0.7:
            data, message = rng.choice(seen[-12:] if rng.random() < 0.5 else seen)
            self._press(person, message, data)
        else:
            text = f"/{rng.choice(self._commands)} {rng.choice(ARGUMENTS)}".strip()
            is_anonymous = chat is table.group and person is table.people[0] and rng.random() < 0.2
            self._sandbox.say(person.user, chat, text, anonymous=is_anonymous)

    def look(self):
        for chat in self._sandbox.chats.values():
            seen = self._buttons_seen.setdefault(chat.id, {})
            seen |= {data: message for message in chat.messages.values() for data in button_data(message)}

    def _press(self, person, message, data):
        for _ in range(1 + (self._rng.random() < 0.1)):
            self.presses.append(Press(person.id, data, self._sandbox.tap(person.user, message, data)))

    def _wished_for(self, table):
        position = table.position
        if position.waiting is None:
            return None
        move = choose(position.game.id, "medium", position.view(position.waiting), position.steps, self._rng)
        return f"m:{table.id}:{position.decision}:{move}"
