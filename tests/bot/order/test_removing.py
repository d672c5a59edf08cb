"""An admin takes somebody off a table in mid-match."""

from unittest.mock import ANY

import pytest

from tests.support.buttons import offers
from tests.support.order import ask, outside_admin, page_with, remove
from tests.support.shown import stored_snapshot
from tests.support.wording import says
from tgbot.matches.commands import Start
from tgbot.screens.kit.order_commands import AskToRemove, DropRemoval, Remove


async def is_playing(table, person):
    return (await stored_snapshot(table)).player_of(person.id).is_playing


@pytest.mark.parametrize("how", ["name", "reply", "button"])
async def test_an_admin_is_asked_and_then_a_computer_takes_the_seat(evening, how):
    table = await evening.deal("/cafe curto")
    admin, bruno = await outside_admin(table), table.people[1]
    await table.move()
    if how == "name":
        await table.say(admin, "/tirar bru")
    elif how == "reply":
        await table.say(admin, "/tirar", reply_to=evening.sandbox.say(bruno.user, table.group, "!"))
    else:
        await table.say(admin, "/tirar")
        await admin.tap(AskToRemove(bruno.id), page_with(table, AskToRemove))
    question = page_with(table, Remove)
    assert says(question, "order-remove", name="Bruno")
    assert says(question, "order-from-match")
    assert await is_playing(table, bruno)

    await admin.tap(Remove, question)

    assert says(table.message, "fact-removed", name="Bruno")
    assert says(bruno.last, "hand-removed")
    assert bruno.last.rings(bruno.user)
    await evening.advance(5)
    assert len(table.moves) > 1


async def test_only_an_admin_can_ask_answer_or_drop_the_question(evening):
    table = await evening.gather(4)
    admin, host, guest, rude = table.people
    table.people = table.people[1:]
    await table.deal("/trio")

    await table.say(host, "/tirar Davi")
    assert says(table.messages[-1], "refusal-kick-only-in-lobby")
    question = await ask(table, admin, rude)
    for person, button in ((host, Remove), (guest, Remove), (rude, DropRemoval)):
        assert says(await person.tap(button, question), "refusal-kick-only-in-lobby")
    await admin.tap(DropRemoval, question)

    assert not question.visible
    assert await is_playing(table, rude)


async def test_no_way_leads_back_to_the_seat_or_the_hand(evening):
    table = await evening.deal("/cafe curto")
    ana, bruno, _ = table.people
    table.group.admins.append(bruno.user)
    await remove(table, ana, bruno)
    evening.sandbox.leave(bruno.user, table.group)
    evening.sandbox.join(bruno.user, table.group)
    await evening.restart()

    assert says(await bruno.press(table.message, f"a:{table.id}:join"), "refusal-kicked")
    for verb in ("peek", "here", "hand"):
        assert says(await bruno.press(table.message, f"a:{table.id}:{verb}"), "refusal-not-seated")
    await table.say(ana, "/cancelar")
    assert says(await bruno.press(table.message, f"a:{table.id}:undo"), "refusal-not-seated")
    await evening.app.worker.service.run(lambda ctx: ctx.match(table.id).reopen(bruno.id))
    await bruno.say("/partidas")

    assert table.stored().status == "running"
    assert not await is_playing(table, bruno)
    assert (await stored_snapshot(table, bruno)).cards.view.seat is None


async def test_someone_at_two_tables_is_taken_off_the_one_that_is_chosen(evening):
    table = await evening.deal("/trio")
    ana, bruno, _ = table.people
    await table.say(bruno, "/cafe sempressa")

    question = await ask(table, ana, bruno)
    assert says(question, "order-from-lobby")
    await ana.tap(Remove(bruno.id, table.id, ANY, ANY), question)

    assert not await is_playing(table, bruno)
    assert any(offers(message, Start) for message in table.messages)
