"""Invitations and split lobbies, where they meet the rest."""

from tests.bot.ways_in.test_invitations import deal, invite
from tests.support.buttons import offers
from tests.support.people import button_data
from tests.support.wording import says
from tgbot.matches.commands import CallRival


async def test_a_rival_who_has_erased_their_data_is_not_offered_or_called(evening):
    table = await invite(evening, "/convidar trio")
    ana, bruno = table.people
    await deal(table)
    await table.finish()
    await ana.say("/convidar cafe")
    [call] = [data for data in button_data(ana.last) if ":call:" in data]
    await bruno.press(bruno.last, "g:erase:now")

    await ana.say("/mesa")
    await ana.press(ana.last, call)

    assert not offers(ana.last, CallRival)
    assert says(bruno.last, "erased")


async def test_a_guest_reopens_a_cancelled_match_by_typing_as_its_host_can(evening):
    table = await invite(evening)
    ana, bruno = table.people
    await deal(table)
    await ana.say("/cancelar")

    await bruno.say("/continuar")

    assert table.stored().status == "running"


async def lobby_of_eight(evening):
    table = await evening.gather([f"P{number}" for number in range(8)])
    await table.open("/trio sempressa")
    for person in table.people[1:]:
        await table.say(person, "/entrar")
    return table


async def test_dealing_a_split_lobby_from_private_leaves_one_with_their_own_tables_hand(evening):
    table = await lobby_of_eight(evening)
    dealer = table.people[1]
    await dealer.say("/comecar")
    assert says(dealer.last, "table-number", number=2)
    assert not any(says(message, "table-number", number=1) for message in dealer.messages)


async def test_a_proposal_does_not_outlive_the_split_of_its_lobby(evening):
    table = await lobby_of_eight(evening)
    await table.people[1].press(table.message, f"a:{table.id}:pace:live")
    assert says(table, "pace-proposal")
    await table.say(table.people[0], "/comecar")
    assert not any(says(message, "pace-proposal") for message in table.messages)
