"""A command works however a person gets it into a message, and acts once."""

import pytest

from tests.support.shown import stored_snapshot
from tests.support.traffic import Traffic


@pytest.fixture
async def lobby(evening):
    table = await evening.gather()
    evening.sandbox.promote_bot(table.group)  # so that it reads everything
    await table.open("/cafe sempressa")
    return table


async def seats(table):
    return len((await stored_snapshot(table)).players)


async def write(table, person, text):
    message = table.evening.sandbox.say(person.user, table.group, text)
    await table.evening.settle()
    return message


async def edit(table, message, text):
    table.evening.sandbox.edit_own_message(message, text)
    await table.evening.settle()


@pytest.mark.parametrize("first", ["entrar", "/entar", "/sair", "/ajuda"])
@pytest.mark.parametrize("hours_later", [0, 5])
async def test_a_message_that_is_edited_into_a_command_acts(lobby, first, hours_later):
    message = await write(lobby, lobby.people[1], first)
    await lobby.evening.advance(hours=hours_later)
    await lobby.evening.restart(down_for=30)

    await edit(lobby, message, "/entrar")

    assert await seats(lobby) == 2


async def test_a_refused_command_acts_once_it_is_corrected(lobby):
    message = await write(lobby, lobby.people[0], "/robo fcil")
    await edit(lobby, message, "/robo facil")
    assert await seats(lobby) == 2


async def test_an_edit_made_while_the_bot_is_down_acts(lobby):
    await lobby.evening.stop()
    await edit(lobby, await write(lobby, lobby.people[1], "entrar"), "/entrar")
    await lobby.evening.advance(hours=3)
    await lobby.evening.start()
    assert await seats(lobby) == 2


@pytest.mark.parametrize(
    ("text", "how", "expected"),
    [
        ("/entrar", {"under_a_photo": True}, 2),
        (" \n/entrar", {}, 2),
        ("\u200e/entrar", {}, 2),
        ("@Carteado_Bot /entrar", {}, 2),
        ("@carteado_bot, /entrar", {}, 2),
        ("@carteado_bot/entrar", {}, 2),
        ("<b>/entrar</b>", {"html": True}, 2),
        ("@carla /entrar", {}, 1),
        ("@carteado_bot <code>/entrar</code>", {"html": True}, 1),
        ("<code>/entrar</code>", {"html": True, "under_a_photo": True}, 1),
    ],
)
async def test_a_command_acts_wherever_it_opens_a_message_to_the_bot(lobby, text, how, expected):
    await lobby.say(lobby.people[1], text, **how)
    assert await seats(lobby) == expected


async def test_the_bots_name_after_a_command_is_not_an_option(lobby):
    await lobby.say(lobby.people[0], "/robo @carteado_bot")
    assert await seats(lobby) == 2


@pytest.mark.parametrize("first", ["/robo", "robo"])
@pytest.mark.parametrize("days", [0, 2.9, 3.1, 400])
async def test_a_command_that_has_acted_never_acts_again(evening, lobby, first, days):
    ana = lobby.people[0]
    message = await write(lobby, ana, first)
    await edit(lobby, message, "/robo")
    assert await seats(lobby) == 2
    await lobby.say(ana, "/cancelar")
    await evening.advance(days=days)
    await evening.restart()
    await lobby.open("/cafe")
    traffic = Traffic(evening)

    evening.sandbox.react(message)
    for text in ("/robo!", "/robot", "/robo facil"):
        await edit(lobby, message, text)

    assert (await seats(lobby), traffic.calls) == (1, [])


async def test_a_reaction_does_not_revive_a_command_that_was_refused(evening):
    table = await evening.gather()
    message = await write(table, table.people[0], "/cancelar")
    await table.deal("/cafe")

    evening.sandbox.react(message)
    await evening.settle()

    assert table.stored().status == "running"


async def test_a_reaction_does_not_revive_a_command_that_was_lost_in_an_outage(evening, lobby):
    await evening.stop()
    await evening.advance(1)
    message = await write(lobby, lobby.people[0], "/cancelar")
    await evening.advance(hours=25)
    await evening.start()

    evening.sandbox.react(message)
    await evening.settle()

    assert (await stored_snapshot(lobby)).is_open


async def test_a_reaction_to_chatter_in_private_is_not_answered(evening):
    ana = await evening.person("Ana")
    message = evening.sandbox.say(ana.user, ana.chat, "oi")
    await evening.advance(60)
    traffic = Traffic(evening)

    evening.sandbox.react(message)
    await evening.settle()

    assert traffic.calls == []
