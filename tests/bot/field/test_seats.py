"""People who leave, come back, hide, or are somewhere else."""

from unittest.mock import ANY

import pytest

from tests.support.buttons import OpenPrivate
from tests.support.people import button_data, last
from tests.support.shown import stale_chats
from tests.support.wording import says
from tgbot.matches.commands import PlayMove, Reopen
from tgbot.screens.kit.page_commands import OpenMatch


def cards_in(message):
    return next(line for line in message.text.splitlines() if says(line, "hand-cards"))


async def test_a_computer_takes_the_seat_of_someone_who_leaves_the_group(evening):
    table = await evening.deal("/cafe")
    ana = table.people[0]

    evening.sandbox.leave(ana.user, table.group)
    await evening.advance(3)

    assert table.moves[0][0] == 0
    assert table.waited is not ana
    assert says(table, "seat-of-a-computer", name="Ana")
    assert not says(ana.last, "hand-cards")


@pytest.mark.parametrize("how", ["by command", "from the group"])
async def test_a_challenge_is_settled_when_its_defender_leaves(pudim, how):
    table = await pudim.deal("/cafe")
    ana, bruno, _ = table.people
    await ana.tap(PlayMove(ANY, "pair pudim pudim"))
    await bruno.tap(PlayMove(ANY, "steal 0 pudim"))

    if how == "by command":
        await table.say(ana, "/sair")
    else:
        pudim.sandbox.leave(ana.user, table.group)
    await pudim.advance(3)

    assert table.moves[2][0] == 0
    if table.position.view(None).answering:
        await bruno.tap(PlayMove(ANY, "yield"))
    assert not table.position.view(None).answering


async def test_whoever_leaves_and_joins_again_gets_the_same_seat_and_cards(evening):
    table = await evening.deal("/cafe")
    carla = table.people[2]
    cards, seats = cards_in(table.hand(carla)), table.stored().user_ids
    evening.sandbox.leave(carla.user, table.group)
    await evening.settle()

    evening.sandbox.join(carla.user, table.group)
    await table.say(carla, "/entrar")

    assert table.stored().user_ids == seats
    assert cards_in(carla.last) == cards
    assert "🤖" not in table.text


async def test_each_hand_names_its_group_and_moves_only_its_own_match(pudim):
    family = await pudim.deal("/cafe", title="Família")
    context = await pudim.deal("/cafe", family.people, title="Firma")
    ana = family.people[0]
    assert "Família" in family.hand(ana).text
    assert "Firma" in context.hand(ana).text

    await ana.tap(PlayMove(ANY, "pair pudim pudim"), family.hand(ana))

    assert (len(family.moves), len(context.moves)) == (1, 0)
    assert button_data(context.hand(ana), "m:")


async def test_a_forwarded_link_seats_nobody_and_shows_no_cards(evening):
    table = await evening.gather(["Ana", "Bruno", await evening.person("Carla", greets=False)])
    outsider = await evening.person("Zé", greets=False)
    await table.open("/cafe")
    await table.say(table.people[2], "/entrar")
    await outsider.say("/start hello")
    await table.say(table.people[1], "/entrar")
    await table.say(table.people[0], "/comecar")

    await outsider.say(f"/start hand_{table.id}")

    assert table.stored().user_ids == [table.people[seat].id for seat in (0, 2, 1)]
    assert outsider.messages
    assert not [message for message in outsider.messages if says(message, "hand-cards")]


@pytest.mark.parametrize("how", ["never opened", "blocked"])
async def test_a_closed_private_chat_is_told_on_the_table_and_holds_nobody_up(pudim, how):
    carla = await pudim.person("Carla", greets=how == "blocked")
    table = await pudim.deal("/cafe", ["Ana", "Bruno", carla])
    ana, bruno, _ = table.people
    if how == "blocked":
        pudim.sandbox.block_bot(carla.user)

    await ana.tap(PlayMove(ANY, "pair pudim pudim"))
    await bruno.tap(PlayMove(ANY, "pair pudim pudim"))
    assert says(table, "table-unreachable", names="Carla")

    await carla.tap(OpenPrivate, table.message)
    await carla.tap(PlayMove(ANY, "pair pudim pudim"), carla.last)
    assert [seat for seat, _ in table.moves] == [0, 1, 2]
    assert not says(table, "table-unreachable")
    assert await stale_chats(table) == []


async def test_an_anonymous_admin_is_pointed_to_the_buttons_and_seated_as_themselves(evening):
    table = await evening.gather()
    ana, bruno, carla = table.people

    await table.say(ana, "/cafe", anonymous=True)
    assert says(last(table.group), "refusal-anonymous")
    await ana.tap(OpenMatch("cafe"), last(table.group))
    table.id = button_data(last(table.group), "a:")[0].split(":")[1]
    await table.say(bruno, "/entrar", anonymous=True)
    for person, text in ((carla, "/entrar"), (ana, "/robo"), (ana, "/comecar")):
        await table.say(person, text)

    assert table.stored().user_ids == [ana.id, carla.id, None]


async def test_someone_removed_from_the_group_while_the_match_was_cancelled_is_replaced(pudim):
    table = await pudim.deal("/cafe familia")
    ana, bruno, _ = table.people
    await table.move("discard pudim")
    await table.say(ana, "/cancelar")
    pudim.sandbox.leave(bruno.user, table.group)
    await pudim.settle()
    await ana.tap(Reopen(), table.message)
    await pudim.advance(5)
    assert table.waited is not bruno


async def test_the_players_who_stay_can_cancel_after_the_host_has_left_the_group(pudim):
    table = await pudim.gather(4)
    table.people = table.people[1:]
    await table.deal("/cafe")
    host, carla, _ = table.people
    pudim.sandbox.leave(host.user, table.group)
    await table.say(carla, "/cancelar")
    assert table.stored().status == "cancelled"
