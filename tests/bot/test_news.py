"""News reaches a person whatever menu they had left open."""

import re

import pytest

from tests.support.alone import all_text
from tests.support.people import button_data, last
from tests.support.shown import stored_display
from tests.support.traffic import SENDS, Traffic
from tests.support.wording import words

MENUS = ("cards", "options", "plan")


async def leave_open(table, person, menu):
    await person.press(table.hand(person), f"a:{table.id}:mine:{menu}")


def rung(traffic, person):
    return [call for call in traffic.to(person.chat, SENDS) if not call.params.get("disable_notification")]


@pytest.mark.parametrize("pace", ["aovivo", "sempressa"])
async def test_a_pause_and_its_end_are_told_behind_any_menu(pudim, pace):
    table = await pudim.deal(f"/cafe {pace}", 5)
    bruno, readers = table.people[1], dict(zip(table.people[2:], MENUS, strict=True))
    traffic = Traffic(pudim)

    for command, fact in (("/pausar", "fact-paused"), ("/continuar", "fact-resumed")):
        for reader, menu in readers.items():
            await leave_open(table, reader, menu)
        await table.say(bruno, command)
        for reader in readers:
            assert words(fact, name="Bruno") in reader.last.text
            assert bool(button_data(reader.last, f"a:{table.id}:resume")) == (command == "/pausar")

    for reader in readers:
        sent = len(traffic.to(reader.chat, SENDS)), len(rung(traffic, reader))
        assert sent == ((2, 1) if pace == "sempressa" else (0, 0))


@pytest.mark.parametrize("pace", ["prazo=10min", "sempressa"])
async def test_a_proposal_comes_with_its_buttons(pudim, pace):
    table = await pudim.deal(f"/cafe {pace}")
    _, bruno, carla = table.people
    await leave_open(table, carla, "cards")
    await bruno.press(table.message, f"a:{table.id}:pace:live")
    assert {f"a:{table.id}:pace:live", f"a:{table.id}:keep"} <= set(button_data(carla.last))


@pytest.mark.parametrize("pace", ["aovivo", "sempressa"])
async def test_a_theft_that_a_standing_order_lets_through_is_told(pudim, pace):
    table = await pudim.deal(f"/cafe {pace}")
    ana = table.people[0]
    game = table.position.game
    for order, choices in game.orders.items():
        await ana.press(ana.last, f"g:keeporder:{order}:{choices[-1]}")
    await table.move("pair pudim pudim")
    await leave_open(table, ana, "cards")

    await table.move(next(move for move in table.position.view(1).legal if move.startswith("steal")))

    assert table.moves[-1] == (0, game.concession)
    assert "Bruno" in ana.last.text
    assert button_data(ana.last, f"a:{table.id}:mine:plan")


async def test_a_new_pace_is_told(pudim):
    table = await pudim.deal("/cafe")
    _, bruno, carla = table.people
    await leave_open(table, carla, "cards")
    await bruno.press(table.message, f"a:{table.id}:pace:unhurried")
    assert "Bruno" in carla.last.text


@pytest.mark.parametrize("wants_reminders", [True, False])
async def test_a_vote_that_opens_is_told_to_the_voters_and_the_late_player(pudim, wants_reminders):
    table = await pudim.deal("/cafe familia")
    ana, *voters = table.people
    if not wants_reminders:
        await ana.press(ana.last, "g:config:reminders:off")
    await leave_open(table, voters[0], "cards")
    traffic = Traffic(pudim)

    await pudim.advance(hours=23)

    for voter in voters:
        assert words("vote-open", name="Ana", count=2) in voter.last.text
        assert button_data(voter.last, f"a:{table.id}:vote")
        assert (len(traffic.to(voter.chat, SENDS)), rung(traffic, voter)) == (1, [])
    assert words("vote-open-on-you", count=2) in ana.last.text
    assert (len(traffic.to(ana.chat, SENDS)), len(rung(traffic, ana))) == (1, wants_reminders)
    assert words("vote-open", name="Ana", count=2) in table.text


async def test_a_voter_with_no_private_chat_gets_the_table_again(pudim):
    table = await pudim.deal("/cafe familia", ["Ana", "Bruno", await pudim.person("Carla", greets=False)])
    before = table.message
    await pudim.advance(hours=23)
    assert table.message is not before


async def test_a_guest_who_is_removed_is_told_and_it_outlasts_the_deal(evening):
    ana, bruno = await evening.person("Ana"), await evening.person("Bruno")
    await ana.say("/convidar cafe")
    match_id = button_data(ana.last, "a:")[0].split(":")[1]
    await bruno.say("/start " + re.search(r"start(?:=|%3D)(j_[\w-]+)", all_text(ana))[1])
    lobby = bruno.last

    await ana.say("/tirar bruno")
    assert not lobby.visible
    await ana.press(ana.last, f"a:{match_id}:fill:easy")

    assert words("removed") in bruno.last.text
    assert bruno.last.rings(bruno.user)


@pytest.mark.parametrize("greets", [True, False])
async def test_someone_removed_from_a_groups_lobby_is_told_where_they_can_be_reached(evening, greets):
    bruno = await evening.person("Bruno", greets=greets)
    table = await evening.gather(["Ana", bruno])
    await table.open("/cafe")
    await table.say(bruno, "/entrar")

    await table.people[0].press(table.message, f"a:{table.id}:kick:{bruno.id}")

    told = last(bruno.chat if greets else table.group)
    assert (words("removed") if greets else words("removed-in-group", name="Bruno")) in told.text
    assert told.silent


@pytest.mark.parametrize("restarts", [False, True])
async def test_a_menu_on_the_groups_table_closes_by_itself(pudim, restarts):
    table = await pudim.deal("/cafe familia")
    await table.people[1].press(table.message, f"a:{table.id}:menu:options")
    await table.move("discard pudim")
    await pudim.advance(30)
    if restarts:
        await pudim.restart()
    assert f"a:{table.id}:pause" in button_data(table.message)

    await pudim.advance(100)

    assert f"a:{table.id}:pause" not in button_data(table.message)


async def test_a_lobbys_menu_stays_open_while_it_is_in_use(evening):
    table = await evening.gather()
    await table.open("/cafe")
    ana = table.people[0]

    async def is_open():
        return any(request.menu for request in (await stored_display(table)).requests.values())

    await ana.press(table.message, f"a:{table.id}:menu:modes")
    await evening.advance(100)
    await ana.press(table.message, f"a:{table.id}:mode:short:on")
    await evening.advance(100)
    assert await is_open()
    await evening.advance(30)
    assert not await is_open()
