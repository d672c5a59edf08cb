"""The journal, stored."""

import hashlib

from tests.support.shown import stored_snapshot
from tgbot.matches import journal
from tgbot.matches.journal import Agent


async def test_it_survives_a_crash_with_its_order_and_its_secrets(pudim):
    table = await pudim.deal("/cafe")
    ana, bruno, carla = table.people
    await bruno.press(bruno.last, f"r:{table.id}:0:discard pudim")
    await pudim.advance(120)
    await table.say(carla, "/pausar")

    await pudim.crash()
    await pudim.start()
    await table.say(ana, "/continuar")

    entries = (await stored_snapshot(table, bruno)).journal.entries
    assert [(entry.fact, entry.before_move, entry.only_for) for entry in entries] == [
        (journal.Dealt(ana.id, hashlib.sha256(table.position.setup.seed.encode()).hexdigest()), 0, None),
        (journal.MoveMadeFor(ana.id, Agent.CLOCK), 0, None),
        (journal.MoveMadeFor(bruno.id, Agent.PLAN), 1, bruno.id),
        (journal.Paused(carla.id), 2, None),
        (journal.Resumed(ana.id), 2, None),
    ]
