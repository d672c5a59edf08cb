"""Many matches at once, while requests fail, repeat and arrive late, people do anything, and the bot dies at random."""

import asyncio
import os
import random
import re
import subprocess
import sys
from types import SimpleNamespace

import pytest
from sqlmodel import select

from engine.record import Record
from locales import Words, languages, strip_markup
from storage.states import Status
from storage.tables import MatchRow
from tests.support.crowd import Crowd
from tests.support.evening import NO_LIMIT, TELEGRAMS_LIMITS, Evening
from tests.support.programs import ROOT
from tests.support.shown import stale_chats, stored_snapshot
from tests.support.sitting import check_invariants
from tgbot.matches.journal import Agent
from tgbot.matches.service import Service
from tgbot.sandbox.faults import BadGateway, Drop, FloodWait, Hang, Late, LoseReply
from tgbot.screens.game import screens_of
from tgbot.screens.kit.names import Names

QUICK_SEEDS, LONG_SEEDS = 3, 100
STORMY_STEPS, STEPS_OF_A_SHORT_STORM = 250, 50
FAULT_SHARE, MONKEY_SHARE = 0.08, 0.3
TABLES = (
    ("/cafe curto prazo=20s resposta=10s", 3, "/robo"),
    ("/cafe curto esquecido prazo=2d", 4),
    ("/trio prazo=15s", 2, "/robo facil"),
)
REFUSALS = [
    key
    for file in (ROOT / "locales/en").rglob("*.ftl")
    for key in re.findall(r"^(refusal-[\w-]+) = [^{\n]+$", file.read_text(encoding="utf-8"), re.MULTILINE)
]
NOT_A_MOVE = (*REFUSALS, "toast-seen", "refusal-too-fast", "toast-database-away")


def pytest_generate_tests(metafunc):
    if "seed" in metafunc.fixturenames:
        metafunc.parametrize("seed", range(LONG_SEEDS if metafunc.config.getoption("--long") else QUICK_SEEDS))


async def stored_matches(evening):
    """All of them, those that the monkey opened too, read past the running bot's caches."""
    with evening.reader.begin() as connection:
        ids = connection.scalars(select(MatchRow.id)).all()
    service = Service(evening.app.database, evening.clock, evening.app.config)

    def load(ctx):
        matches = list(map(ctx.match, ids))
        for match in matches:
            check_invariants(match)
        return matches

    return await service.run(load)


def check_no_move_is_lost_or_made_twice(match, presses):
    """Returns how many taps were granted a move."""
    refusals = {Words(language).plain(key) for key in NOT_A_MOVE for language in languages()}
    players, agents, free = match.snapshot().players, match.journal.agents(), match.game.free_moves
    stored = [(step, agents.get(number)) for number, step in enumerate(match.position.steps) if step.move not in free]
    pressed, granted = set(), {}
    for user_id, data, tap in presses:
        if not data.startswith(f"m:{match.id}:") or (move := data.split(":", 3)[3]) in free:
            continue
        decision = int(data.split(":")[2])
        places = [  # a lagging Trio button makes its move later in the same turn
            number
            for number, (step, agent) in enumerate(stored[decision:], decision)
            if (players[step.seat].user_id, step.move, step.turn, agent)
            == (user_id, move, stored[decision][0].turn, None)
        ]
        pressed |= set(places[:1])
        if tap.answered and tap.text not in refusals:
            assert places, f"{data} was answered with {tap.text!r} and is not stored"
            if not tap.text:  # The second half of a double tap is answered with silence.
                continue
            assert places[0] not in granted, f"one move was granted to {granted[places[0]]} and to {data, tap}"
            granted[places[0]] = data, tap
    own = {number for number, (step, agent) in enumerate(stored) if players[step.seat].person and agent is None}
    assert own - pressed == set(), "a move counts as a person's own, and they never pressed it"
    return len(granted)


def reader_of(call):
    """The chat, or the one person in it who sees an ephemeral message."""
    return call.params.get("ephemeral_message_parameters", call.params).get("receiver_user_id", call.chat_id)


def check_no_hand_reached_the_wrong_chat(evening, matches, presses):
    held = {}
    for match in matches:
        screens, positions = screens_of(match.game.id), list(Record.of(match.position).positions())
        for player in match.snapshot().players:
            views = [position.view(player.seat) for position in positions]
            held.setdefault(player.user_id, set()).update(
                strip_markup(screens(Words(language), Names((), (), (), ()), view).cards())
                for view in views
                for language in languages()
            )
    marks = tuple(Words(language).plain("hand-cards", cards="").strip() for language in languages())
    texts = [(reader_of(call), call.params.get("text", "")) for call in evening.sandbox.calls if call.chat_id]
    texts += [(press.user_id, press.tap.text) for press in presses]
    shown = {(to, line) for to, text in texts for line in strip_markup(text).splitlines() if line.startswith(marks)}
    assert [(to, line) for to, line in shown if line not in held.get(to, ())] == []
    assert {to for to, _ in shown} == set(held) - {None}


async def check_every_chat_catches_up(evening):
    """Clocks and computers go on, so each match gets its own moment."""
    await evening.advance(minutes=2)
    behind = [SimpleNamespace(evening=evening, id=match.id) for match in await stored_matches(evening)]
    for _ in range(60):
        if not (behind := [table for table in behind if await stale_chats(table)]):
            return
        await evening.advance(3)
    raise AssertionError([(table.id, await stale_chats(table)) for table in behind])


async def weather_the_storm(evening, crowd, rng, steps):
    faults = [BadGateway(), Drop(), LoseReply(), FloodWait(3), Late(2), Late(12), Hang(4)]
    evening.sandbox.chaos = lambda *_: rng.choice(faults) if rng.random() < FAULT_SHARE else None
    for step in range(steps):
        if rng.random() < 0.06:
            evening.die_after(rng.randrange(25))
        crowd.look()
        (crowd.monkey_about if rng.random() < MONKEY_SHARE else crowd.play)(rng.choice(crowd.tables))
        if rng.random() < 0.05:
            evening.sandbox.redeliver()
        await evening.advance(40 if step % 50 == 10 else rng.choice([0, 0.5, 1, 2]))
        if evening.is_dead:
            await evening.crash()
            await evening.advance(rng.choice([0, 1, 10, 200]))
            await evening.start()
            while not evening.app.database.is_claimed:  # its first request may have met a fault
                await evening.advance(1)
            await stored_matches(evening)  # for their invariants, wherever the crash cut in
    evening.die_after(None)
    evening.sandbox.heal()


async def play_to_the_end(table):
    """From whatever state the monkey left it in."""
    for verb in ("undo", "join", "resume"):
        for person in table.people:
            await person.press(table.messages[-1], f"a:{table.id}:{verb}")
    await table.play()
    assert (await stored_snapshot(table)).status is Status.FINISHED
    assert table.result


async def simulate(evening, monkeypatch, seed, steps):
    rng = random.Random(seed)
    evening.make_repeatable(seed, monkeypatch)
    await evening.start()
    crowd = Crowd(evening, [await evening.deal(*table) for table in TABLES], rng)
    await evening.restart(**TELEGRAMS_LIMITS)
    await weather_the_storm(evening, crowd, rng, steps)
    return crowd


async def test_nothing_is_lost_repeated_or_leaked(unstarted, monkeypatch, seed):
    evening = unstarted
    crowd = await simulate(evening, monkeypatch, seed, STORMY_STEPS)

    await check_every_chat_catches_up(evening)
    dealt = [match for match in await stored_matches(evening) if match.is_dealt]
    assert sum(check_no_move_is_lost_or_made_twice(match, crowd.presses) for match in dealt) > 20
    assert any(Agent.CLOCK in match.journal.agents().values() for match in dealt)
    await evening.restart(**dict.fromkeys(TELEGRAMS_LIMITS, NO_LIMIT))
    for table in crowd.tables:
        await play_to_the_end(table)
    dealt = [match for match in await stored_matches(evening) if match.is_dealt]
    check_no_hand_reached_the_wrong_chat(evening, dealt, crowd.presses)


async def trace_a_short_storm(database_url):
    """Returns every request that reached Telegram, with its moment and its fate."""
    with pytest.MonkeyPatch.context() as monkeypatch:
        async with Evening(database_url) as evening:
            await simulate(evening, monkeypatch, seed=1, steps=STEPS_OF_A_SHORT_STORM)
            return [ascii(call) for call in evening.sandbox.calls]


async def test_a_seed_gives_the_same_run_in_another_process(tmp_path):
    """The other process hashes strings its own way, so no order may come from a set."""
    command = [sys.executable, "-m", "tests.bot.test_simulation", f"sqlite:///{tmp_path / 'there.db'}"]
    variables = os.environ | {"PYTHONHASHSEED": "1"}
    other = await asyncio.create_subprocess_exec(*command, cwd=ROOT, env=variables, stdout=subprocess.PIPE)
    there = (await other.communicate())[0].decode().splitlines()

    here = await trace_a_short_storm(f"sqlite:///{tmp_path / 'here.db'}")

    assert any("Bad Gateway" in call for call in here)
    assert here == there


if __name__ == "__main__":
    print(*asyncio.run(trace_a_short_storm(sys.argv[1])), sep="\n")
