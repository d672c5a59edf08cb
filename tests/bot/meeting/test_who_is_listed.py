"""A group's lists hold everyone in it for whom a match has counted, whatever happened between the deal and the end."""

from tests.support.people import last, rated
from tgbot.screens.kit.page_commands import CONFIRMED, Erase


async def listed(table, reader):
    await table.say(reader, "/ranking")
    await reader.press(last(table.group), "g:league:cafe:all")
    return {name for name, _ in rated(last(table.group))}


async def test_someone_who_left_the_group_and_came_back_during_their_first_match(evening):
    table = await evening.deal("/cafe curto")
    ana, bruno, _ = table.people
    evening.sandbox.leave(bruno.user, table.group)
    await evening.settle()
    evening.sandbox.join(bruno.user, table.group)
    await bruno.press(table.message, f"a:{table.id}:join")

    await table.finish()

    assert await listed(table, ana) == {"Ana", "Bruno", "Carla"}


async def test_someone_who_erased_their_data_during_the_match_and_has_played_since(evening):
    table = await evening.deal("/cafe curto familia")
    ana, bruno, _ = table.people
    await bruno.say("/privacidade")
    await bruno.tap(Erase())
    await bruno.tap(Erase(CONFIRMED))
    await evening.deal("/trio", [bruno, "Davi", "Elisa"], title="Trabalho")

    await table.finish()

    assert await listed(table, ana) == {"Ana", "Bruno", "Carla"}


async def test_someone_who_left_the_group_for_good_stays_out(evening):
    table = await evening.deal("/cafe curto")
    ana, bruno, _ = table.people
    evening.sandbox.leave(bruno.user, table.group)
    await evening.settle()

    await table.finish()

    assert await listed(table, ana) == {"Ana", "Carla"}
