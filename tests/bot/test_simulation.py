"""Many matches at once, while requests fail, repeat and arrive late, and the bot dies at random points."""

import random
from dataclasses import dataclass, field

from engine.ai import choose
from engine.record import Record
from locales import Words, strip_markup
from tests.support.evening import NO_LIMIT, TELEGRAMS_LIMITS
from tests.support.people import Table, button_data
from tests.support.shown import stale_chats
from tgbot.sandbox.faults import BadGateway, Drop, FloodWait, Hang, Late, LoseReply
from tgbot.screens.game import screens_of
from tgbot.screens.names import Names

QUICK_SEEDS, LONG_SEEDS = 4, 100
STORMY_STEPS = 250
FAULT_SHARE = 0.08
TABLES = (("/cafe curto prazo=2d", 3), ("/cafe curto esquecido prazo=2d", 4), ("/trio prazo=2d", 3))


def pytest_generate_tests(metafunc):
    metafunc.parametrize("seed", range(LONG_SEEDS if metafunc.config.getoption("--long") else QUICK_SEEDS))


@dataclass
class Players:
    """They press only what their private chats show, stale copies included, and remember it all."""

    table: Table
    rng: random.Random
    presses: list = field(default_factory=list)

    def press_something(self):
        offers = [
            (seat, message, data)
            for seat, person in enumerate(self.table.people)
            for message in person.messages
            for data in button_data(message, ("m:", "v:"))
        ]
        if offers:
            wished = self._wished_for() if self.rng.random() < 0.8 else None
            seat, message, data = self.rng.choice([offer for offer in offers if offer[2] == wished] or offers)
            for _ in range(1 + (self.rng.random() < 0.1)):
                tap = self.table.evening.sandbox.tap(self.table.people[seat].user, message, data)
                self.presses.append((seat, data, tap))

    def _wished_for(self):
        position = self.table.position
        if position.waiting is None:
            return None
        move = choose(position.game.id, "medium", position.view(position.waiting), position.steps, self.rng)
        return f"m:{self.table.id}:{position.decision}:{move}"


def stored_decisions(table):
    """Each with the turn that it belongs to, and whether it was the only move there was."""
    positions = list(Record.of(table.position).positions())
    return [
        (step.seat, step.move, step.turn, before.view(step.seat).legal == ("yield",))
        for before, step in zip(positions, table.position.steps, strict=False)
        if step.move != "refill"
    ]


def check_no_move_is_lost_or_made_twice(players):
    stored, pressed, granted = stored_decisions(players.table), set(), []
    for seat, data, tap in players.presses:
        kind, _, decision, move = data.split(":")
        if kind != "m" or move == "refill":
            continue
        # A lagging Trio button makes its move later in the same turn.
        places = [
            number
            for number, (who, what, turn, _) in enumerate(stored)
            if number >= int(decision) and (who, what, turn) == (seat, move, stored[int(decision)][2])
        ]
        pressed |= set(places[:1])
        if tap.answered and (tap.text[:1].isdigit() or not tap.text):
            assert places, f"{data} was answered and is not stored"
            granted.append(places[0])
    assert len(granted) == len(set(granted)) > 10, "two taps were granted one move"
    assert [number for number, (*_, forced) in enumerate(stored) if number not in pressed and not forced] == []


def check_no_hand_reached_the_wrong_chat(table, calls):
    positions, names = list(Record.of(table.position).positions()), Names((), ())
    screens, words = screens_of(table.position.game.id), Words("pt-BR")
    for seat, chat in [(None, table.group), *((seat, person.chat) for seat, person in enumerate(table.people))]:
        held = {strip_markup(screens(words, names, position.view(seat)).cards()) for position in positions}
        texts = [call.params.get("text", "") for call in calls if call.chat_id == chat.id]
        shown = {line for text in texts for line in strip_markup(text).splitlines() if line.startswith("Sua mão")}
        assert shown <= held
        assert bool(shown) == (seat is not None)


async def weather_the_storm(evening, everyone, rng):
    faults = [BadGateway(), Drop(), LoseReply(), FloodWait(3), Late(2), Late(12), Hang(4)]
    evening.sandbox.chaos = lambda *_: rng.choice(faults) if rng.random() < FAULT_SHARE else None
    for _ in range(STORMY_STEPS):
        if rng.random() < 0.06:
            evening.die_after(rng.randrange(25))
        players = rng.choice(everyone)
        players.press_something()
        if rng.random() < 0.05:
            evening.sandbox.redeliver()
        await evening.advance(rng.choice([0, 0.5, 1, 2]))
        if evening.is_dead:
            await evening.crash()
            await evening.advance(rng.choice([0, 1, 10, 200]))
            await evening.start()
    evening.die_after(None)
    evening.sandbox.heal()


async def test_nothing_is_lost_repeated_or_leaked(evening, seed):
    rng = random.Random(seed)
    evening.seeds = (f"{rng.getrandbits(128):032x}" for _ in TABLES)
    everyone = [Players(await evening.deal(command, people), rng) for command, people in TABLES]
    await evening.restart(**TELEGRAMS_LIMITS)

    await weather_the_storm(evening, everyone, rng)
    await evening.advance(minutes=3)

    for players in everyone:
        table = players.table
        assert await stale_chats(table) == []
        check_no_move_is_lost_or_made_twice(players)
    await evening.restart(**dict.fromkeys(TELEGRAMS_LIMITS, NO_LIMIT))
    for players in everyone:
        await players.table.play()
        assert players.table.result
        check_no_hand_reached_the_wrong_chat(players.table, evening.sandbox.calls)
