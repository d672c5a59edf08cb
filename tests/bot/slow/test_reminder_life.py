"""A reminder stands only while it is true."""

import pytest

from tests.bot.slow.test_reminders import reminders
from tests.bot.test_late_questions import deadline_on
from tests.support.people import button_data
from tgbot.sandbox.faults import Hang

SETTLING = {
    "a move": lambda table: table.move("discard pudim"),
    "a pause": lambda table: table.say(table.people[0], "/pausar"),
    "a cancelling": lambda table: table.say(table.people[0], "/cancelar"),
    "leaving": lambda table: table.say(table.people[0], "/sair"),
    "a timeout": lambda table: table.evening.advance(31),
}


@pytest.mark.parametrize("how", SETTLING)
@pytest.mark.parametrize("killed", [False, True])
async def test_it_goes_when_it_is_settled(pudim, how, killed):
    table = await pudim.deal("/cafe")
    await pudim.advance(91)
    [reminder] = reminders(table.people[0].chat)
    if killed:
        await pudim.crash()
        await pudim.start()

    await SETTLING[how](table)

    assert not reminder.visible


async def test_it_goes_whenever_the_bot_is_killed_after_the_move(pudim):
    for steps in range(2, 24, 2):
        table = await pudim.deal("/cafe prazo=8s")
        await pudim.advance(6.5)
        [reminder] = reminders(table.people[0].chat)
        pudim.die_after(steps)
        await table.move("discard pudim")
        await pudim.crash()
        await pudim.start()
        assert not reminder.visible
        await table.say(table.people[0], "/cancelar")


async def test_one_that_arrives_after_the_move_goes_at_once(pudim):
    table = await pudim.deal("/cafe")
    pudim.sandbox.fail(Hang(5), "sendMessage")
    await pudim.advance(91)
    await table.move("discard pudim")
    await pudim.advance(5)
    assert reminders(table.people[0].chat) == []


async def test_more_time_takes_it_away_and_a_new_one_comes(pudim):
    table = await pudim.deal("/cafe")
    ana, bruno, _ = table.people
    await pudim.advance(91)
    [first] = reminders(ana.chat)

    await bruno.press(table.message, f"a:{table.id}:time:{deadline_on(first)}")
    assert reminders(ana.chat) == []
    await pudim.advance(120)

    assert [deadline_on(message) for message in reminders(ana.chat)] == [deadline_on(first) + 120]


async def test_one_for_several_matches_loses_them_one_by_one(pudim):
    family = await pudim.deal("/cafe sempressa", title="Família")
    firm = await pudim.deal("/cafe sempressa", family.people, title="Firma")
    await pudim.advance(hours=3, minutes=30)
    [reminder] = reminders(family.people[0].chat)

    await family.move("discard pudim")
    assert ("Família" in reminder.text, "Firma" in reminder.text) == (False, True)
    assert {data.split(":")[1] for data in button_data(reminder, "a:")} == {firm.id}
    await pudim.restart()
    await firm.move("discard pudim")

    assert not reminder.visible


async def test_one_in_the_group_goes_too(pudim):
    table = await pudim.deal("/cafe")
    pudim.sandbox.block_bot(table.people[0].user)
    await pudim.advance(91)
    [reminder] = reminders(table.group)
    await pudim.advance(30)
    assert not reminder.visible


async def test_one_in_a_chat_that_was_closed_meanwhile_goes_when_it_opens(pudim):
    table = await pudim.deal("/cafe")
    ana = table.people[0]
    await pudim.advance(91)
    [reminder] = reminders(ana.chat)
    pudim.sandbox.block_bot(ana.user)
    await pudim.advance(30)

    pudim.sandbox.unblock_bot(ana.user)
    await ana.say("/start")

    assert not reminder.visible


async def test_an_outage_moves_its_deadline(pudim):
    table = await pudim.deal("/cafe sempressa")
    await pudim.advance(hours=3, minutes=10)
    [reminder] = reminders(table.people[0].chat)
    before = deadline_on(reminder)

    await pudim.restart(down_for=600)

    assert reminders(table.people[0].chat) == [reminder]
    assert deadline_on(reminder) == before + 600
