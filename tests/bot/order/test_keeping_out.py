"""An admin keeps somebody out of the group's tables and lists, and lets them back in."""

import pytest

from tests.support.buttons import offers
from tests.support.order import keep_out, kept_out_page, let_back_in, page_with
from tests.support.people import Table, rated
from tests.support.shown import stored_snapshot
from tests.support.wording import says
from tgbot.matches.commands import Join, Rematch
from tgbot.screens.kit.order_commands import AskToRemove, LetBackIn, Remove
from tgbot.screens.kit.page_commands import CONFIRMED


@pytest.fixture
async def table(evening):
    """Everyone has a rating, and nobody is playing."""
    table = await evening.deal("/trio", basic=True)
    await table.finish()
    return table


async def ranking(table):
    await table.people[0].press(table.messages[-1], "g:league:trio:all")
    await table.evening.advance(21)
    return dict(rated(table.messages[-1]))


async def is_refused(table, person, command="/cafe"):
    await table.evening.advance(21)
    await table.say(person, command)
    return says(table.messages[-1], "refusal-kept-out")


async def test_a_name_leaves_the_ranking_and_comes_back_with_its_rating(table):
    ana, bruno, carla = table.people
    before = await ranking(table)

    await table.say(ana, "/tirar")
    await ana.tap(AskToRemove(carla.id), question := page_with(table, AskToRemove))
    await ana.tap(Remove, question)
    assert says(carla.last, "told-kept-out")
    await table.say(carla, "/dodia")
    assert (await ranking(table)).keys() == {"Ana", "Bruno"}

    page = await kept_out_page(table, bruno)
    assert "Carla" in page.text
    assert says(await carla.tap(LetBackIn, page), "refusal-admin-only")
    await ana.tap(LetBackIn, page)
    assert says(page, "kept-out-nobody")
    assert says(carla.last, "told-let-back-in")
    assert await ranking(table) == before
    assert not await is_refused(table, carla)


async def test_they_get_no_seat_and_no_call(table):
    ana, _, carla = table.people
    await table.say(carla, "/avisar")
    await keep_out(table, ana, carla)

    for command in ("/cafe", "/torneio", "/avisar"):
        assert await is_refused(table, carla, command)
    assert says(await carla.tap(Rematch(), table.result), "refusal-kept-out")
    await ana.tap(Rematch(), table.result)
    assert not any(offers(message, Join) for message in carla.messages)
    assert await is_refused(table, carla, "/entrar")


async def test_it_takes_every_seat_and_withdraws_a_call(table):
    ana, bruno, carla = table.people
    slow = Table(table.evening, table.group, table.people)
    await slow.deal("/cafe sempressa")
    await bruno.tap(Rematch(), table.result)
    assert offers(carla.last, Join)

    await keep_out(table, ana, carla)

    assert not any(offers(message, Join) for message in carla.messages)
    assert not (await stored_snapshot(slow)).player_of(carla.id).has_stayed


async def test_it_outlasts_rejoining_erasing_and_a_move_to_a_supergroup(table):
    ana, _, carla = table.people
    sandbox = table.evening.sandbox
    await keep_out(table, ana, carla)

    sandbox.leave(carla.user, table.group)
    sandbox.join(carla.user, table.group)
    await carla.press(carla.last, f"p:erase:{CONFIRMED}")
    await carla.say("/trio")
    table.group = sandbox.migrate(table.group)

    assert await is_refused(table, carla)
    page = await kept_out_page(table, ana)
    assert says(page, "person-by-id", id=str(carla.id))
    assert "Carla" not in page.text


async def test_letting_in_someone_who_has_left_the_group_does_not_list_them(table):
    ana, _, carla = table.people
    await keep_out(table, ana, carla)
    table.evening.sandbox.leave(carla.user, table.group)

    await let_back_in(table, ana, carla)

    assert "Carla" not in await ranking(table)


async def test_freeing_a_lobbys_seat_offers_to_keep_them_out(evening):
    table = await evening.gather()
    ana, bruno, _ = table.people
    await table.open("/cafe")
    await table.say(bruno, "/entrar")

    await table.say(ana, "/tirar Bruno")
    await ana.tap(AskToRemove, question := page_with(table, AskToRemove))
    assert says(question, "order-keep-out", name="Bruno")
    await ana.tap(Remove, question)

    assert await is_refused(table, bruno, "/trio")


async def test_a_reply_reaches_a_stranger_who_is_neither_named_nor_written_to(table):
    ana, stranger = table.people[0], await table.evening.person("Zé")
    table.group.members.append(stranger.user)
    before = stranger.messages

    await table.say(ana, "/tirar", reply_to=table.evening.sandbox.say(stranger.user, table.group, "!"))
    await ana.tap(Remove, page_with(table, Remove))
    await kept_out_page(table, ana)

    assert not any("Zé" in message.text for message in table.messages)
    assert stranger.messages == before
    assert await is_refused(table, stranger)


async def test_a_reply_to_the_bot_means_nobody(table):
    await table.say(table.people[0], "/tirar", reply_to=table.result)

    assert says(table.messages[-1], "order-whom")
