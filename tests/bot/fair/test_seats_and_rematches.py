"""Nobody keeps a seat that the host has freed, or pesters the others by asking for a rematch."""

import pytest

from tests.support.people import Table, button_data, last
from tests.support.shown import stored_snapshot
from tests.support.wording import says
from tgbot.matches.commands import Kick, Rematch, Reopen
from tgbot.matches.pace import DAY


async def seated(table):
    return [player.person.name for player in (await stored_snapshot(table)).players if player.person]


async def lobby_of(evening, people=3, command="/cafe"):
    table = await evening.gather(people)
    await table.open(command)
    for person in table.people[1:]:
        await table.say(person, "/entrar")
    return table


async def finished(evening):
    table = await evening.deal("/trio")
    await table.finish()
    return table


def rematch_of(table):
    """The lobby that the group now has."""
    again = Table(table.evening, table.group, table.people)
    again.id = next(data for m in table.messages[::-1] for data in button_data(m) if ":start" in data).split(":")[1]
    return again


def count_rings(person):
    """A message that has since been removed rang all the same."""
    sent = [call for call in person.evening.sandbox.calls if call.chat_id == person.id and "send" in call.method]
    return sum(str(call.params.get("disable_notification")).lower() != "true" for call in sent)


@pytest.mark.parametrize("how", ["name", "reply", "button"])
async def test_the_host_frees_a_seat(evening, how):
    table = await lobby_of(evening)
    ana, _, carla = table.people

    if how == "name":
        await table.say(ana, "/tirar car")
    elif how == "reply":
        said = next(message for message in table.group.history.values() if message.author is carla.user)
        await table.say(ana, "/tirar", reply_to=said)
    else:
        await table.say(ana, "/tirar")
        await ana.tap(Kick(carla.id), last(table.group))

    assert await seated(table) == ["Ana", "Bruno"]


async def test_an_admin_frees_a_seat_and_a_guest_cannot(evening):
    table = await evening.gather(4)
    admin, host, guest, unwanted = table.people
    table.people = table.people[1:]
    await table.open("/cafe")
    for person in (guest, unwanted):
        await table.say(person, "/entrar")

    await table.say(unwanted, "/tirar Carla")
    await unwanted.press(table.message, f"a:{table.id}:kick:{host.id}")
    assert await seated(table) == ["Bruno", "Carla", "Davi"]
    await table.say(admin, "/tirar Davi")

    assert await seated(table) == ["Bruno", "Carla"]


async def test_no_way_leads_back_to_a_freed_seat(evening):
    table = await lobby_of(evening)
    ana, bruno, carla = table.people
    await table.say(ana, "/tirar Carla")
    await table.say(ana, "/cancelar")
    assert says(await carla.tap(Reopen(), table.message), "refusal-not-seated")
    await bruno.tap(Reopen(), table.message)
    await table.say(ana, "/sair")
    await evening.restart()

    await table.say(carla, "/entrar")
    assert says(await carla.press(table.message, f"a:{table.id}:join"), "refusal-kicked")
    await carla.press(table.message, "g:new:cafe")

    assert await seated(table) == ["Bruno"]


async def test_someone_turned_out_of_a_rematch_cannot_rejoin_it_and_is_not_called_to_the_next(evening):
    table = await finished(evening)
    ana, bruno, carla = table.people
    for person in (ana, carla):
        await person.tap(Rematch(), table.result)
    await table.say(ana, "/tirar Carla")

    assert says(await carla.tap(Rematch(), table.result), "refusal-kicked")
    await table.say(ana, "/sair")
    await bruno.tap(Rematch(), table.result)

    assert (await stored_snapshot(rematch_of(table))).person(carla.id) is None


async def test_asking_for_a_rematch_over_and_over_rings_the_others_once(evening):
    table = await finished(evening)
    ana, bruno, _ = table.people
    before = count_rings(bruno)

    for _ in range(4):
        await ana.tap(Rematch(), table.result)
        await table.say(ana, "/sair")

    assert count_rings(bruno) == before + 1


async def test_a_bystanders_rematch_rings_nobody(evening):
    table = await finished(evening)
    davi = await evening.person("Davi")
    evening.sandbox.join(davi.user, table.group)
    before = list(map(count_rings, table.people))

    await davi.tap(Rematch(), table.result)

    assert await seated(rematch_of(table)) == ["Davi"]
    assert list(map(count_rings, table.people)) == before


async def test_a_match_that_did_not_finish_has_no_rematch(evening):
    table = await evening.deal("/trio")
    await table.say(table.people[0], "/cancelar")

    tap = await table.people[1].press(table.message, f"a:{table.id}:again")

    assert says(tap, "refusal-unknown-button")


@pytest.mark.parametrize("days_later", [0, 8])
async def test_someone_put_out_of_the_group_opens_no_table_in_it(evening, days_later):
    table = await finished(evening)
    carla = table.people[2]
    await evening.advance(days_later * DAY)
    evening.sandbox.leave(carla.user, table.group)
    await evening.settle()
    before = table.messages

    assert says(await carla.tap(Rematch()), "refusal-rematch-in-group" if days_later else "refusal-wrong-chat")

    assert table.messages == before


@pytest.mark.parametrize("when", ["before the call", "after the call"])
async def test_someone_put_out_of_the_group_takes_no_seat_at_its_rematch(evening, when):
    table = await finished(evening)
    ana, _, carla = table.people
    if when == "before the call":
        evening.sandbox.leave(carla.user, table.group)
    await ana.tap(Rematch(), table.result)
    if when == "after the call":
        evening.sandbox.leave(carla.user, table.group)
    again = rematch_of(table)

    await carla.press(carla.last, f"a:{again.id}:join")

    assert await seated(again) == ["Ana"]
    assert [person.name for person in (await stored_snapshot(again)).called] == ["Bruno"]
