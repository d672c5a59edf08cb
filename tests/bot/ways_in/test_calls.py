"""A call lets someone sit down from their private chat, so it is only for those who are still in the group."""

import pytest

from tests.support.people import button_data, last
from tests.support.wording import says
from tgbot.matches.commands import Join, Rematch, Reopen


async def called_to_a_lobby(evening):
    table = await evening.gather()
    await table.say(table.people[2], "/avisar")
    await table.open("/trio")
    return table


async def leave_the_group(table, person):
    table.evening.sandbox.leave(person.user, table.group)
    await table.evening.settle()


@pytest.mark.parametrize("when", ["called", "seated", "cancelled"])
async def test_leaving_the_group_ends_a_call(evening, when):
    table = await called_to_a_lobby(evening)
    ana, _, carla = table.people
    if when == "seated":
        await carla.tap(Join())
    if when == "cancelled":
        await table.say(ana, "/cancelar")
    await leave_the_group(table, carla)
    if when == "cancelled":
        await ana.tap(Reopen(), table.message)

    await carla.press(carla.last, f"a:{table.id}:join")

    assert "Carla" not in table.text
    assert not button_data(carla.last, "a:")


async def test_someone_who_came_and_went_is_no_longer_awaited(evening):
    table = await called_to_a_lobby(evening)
    carla = table.people[2]
    await carla.tap(Join())
    await table.say(carla, "/sair")
    assert "Carla" not in table.text
    assert not button_data(carla.last, "a:")


async def test_a_late_rematch_calls_nobody_who_has_since_left_the_group(evening):
    table = await evening.deal("/trio")
    ana, bruno, carla = table.people
    await table.finish()
    await evening.advance(days=8)
    await leave_the_group(table, carla)

    await ana.tap(Rematch(), table.result)

    assert "Bruno" in last(table.group).text
    assert "Carla" not in last(table.group).text
    assert [any(":join" in data for data in button_data(one.last)) for one in (bruno, carla)] == [True, False]


async def test_a_private_bot_lets_a_newcomer_who_asked_to_be_called_open_its_chat(evening):
    newcomer = await evening.person("Zé", greets=False)
    table = await evening.gather(["Ana", newcomer])
    await evening.restart(allowed_chats={table.group.id})
    await table.say(newcomer, "/avisar")

    await newcomer.say("/start hello")
    assert not says(newcomer.last, "refusal-private-bot")
    await table.open("/trio")
    await newcomer.tap(Join())

    assert "Zé" in table.text
