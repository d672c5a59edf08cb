"""The lobby's estimate and suggestion, answers left ready, and the offer of standing orders."""

import pytest

from locales import Words
from tests.support.people import button_data
from tests.support.shown import stored_snapshot
from tests.support.wording import says
from tgbot.matches.pace import DAY


async def days(table):
    return (await stored_snapshot(table)).lengths.as_chosen.likely / DAY


async def challenged(evening, command):
    table = await evening.deal(command)
    await table.move("pair pudim pudim")
    for move in ("pair pudim pudim", "pair pudim pudim", "pair pudim pudim", "steal 0 pudim"):
        await table.move(move)
    return table


def offers_orders(table, person):
    return f"a:{table.id}:mine:orders" in button_data(table.hand(person))


async def test_the_first_question_of_a_slow_match_offers_orders_which_answer_it_and_the_next(pudim):
    table = await challenged(pudim, "/cafe sempressa")
    ana = table.people[0]
    assert offers_orders(table, ana)

    await ana.press(table.hand(ana), f"a:{table.id}:mine:orders")
    assert f"a:{table.id}:orders:sweets" in button_data(table.hand(ana))
    assert Words("pt-BR").plain("orders-hold-now") in table.hand(ana).text
    tap = await ana.press(table.hand(ana), f"a:{table.id}:orders:sweets")
    await table.move("play pudim")

    assert tap.text == Words("pt-BR").plain("toast-order-kept")
    assert table.moves[-3:] == [(0, "play pudim"), (1, "play pudim"), (0, "play pudim")]
    assert not button_data(table.hand(ana), f"a:{table.id}:orders")


async def test_whoever_answers_by_hand_is_not_offered_orders_again(pudim):
    table = await challenged(pudim, "/cafe sempressa")
    ana, bruno, _ = table.people
    await table.move("play pudim")
    assert offers_orders(table, bruno)

    await table.move("play pudim")

    assert table.waited is ana
    assert not offers_orders(table, ana)


async def test_a_live_match_offers_no_order(pudim):
    table = await challenged(pudim, "/cafe")

    assert not offers_orders(table, table.people[0])


@pytest.mark.parametrize("answer", ["play pudim", "yield"])
async def test_a_thief_decides_ahead_and_nobody_sees_it_until_the_defence(pudim, answer):
    table = await challenged(pudim, "/cafe")
    ana, bruno, _ = table.people
    data, seen = f"a:{table.id}:ready:5:{answer}", (table.text, table.hand(ana).text)
    assert data in button_data(table.hand(bruno))

    await bruno.press(table.hand(bruno), data)
    assert (table.text, table.hand(ana).text) == seen
    await table.move("play pudim")

    assert table.moves[-2:] == [(0, "play pudim"), (1, answer)]
    assert says(table.hand(bruno), "answered-by-plan")
    assert says(table.hand(bruno), "gave-in") == (answer == "yield")


async def test_an_answer_left_ready_is_used_once_and_can_be_withdrawn(pudim):
    table = await challenged(pudim, "/cafe")
    ana, bruno, _ = table.people
    await bruno.press(table.hand(bruno), f"a:{table.id}:ready:5:play pudim")
    await table.move("play pudim")
    await table.move("play pudim")
    assert table.waited is bruno

    await ana.press(table.hand(ana), f"a:{table.id}:ready:8:yield")
    await ana.press(table.hand(ana), button_data(table.hand(ana), f"a:{table.id}:ready")[-1])
    await table.move("play pudim")

    assert table.waited is ana


async def test_an_answer_left_ready_ends_with_its_challenge(pudim):
    table = await challenged(pudim, "/cafe")
    bruno = table.people[1]
    await bruno.press(table.hand(bruno), f"a:{table.id}:ready:5:yield")
    for move in ("yield", "steal 1 pudim"):
        await table.move(move)

    assert table.waited is bruno


async def test_a_tap_that_the_defence_has_just_overtaken_is_the_answer(pudim):
    table = await challenged(pudim, "/cafe")
    bruno = table.people[1]
    await table.move("play pudim")

    await bruno.press(table.hand(bruno), f"a:{table.id}:ready:5:play pudim")
    await pudim.advance(5)
    again = await bruno.press(table.hand(bruno), f"a:{table.id}:ready:5:play pudim")

    assert table.moves[5:] == [(0, "play pudim"), (1, "play pudim")]
    assert again.text == Words("pt-BR").plain("refusal-too-late")


async def test_a_thief_whose_order_will_answer_is_offered_nothing(pudim):
    table = await challenged(pudim, "/cafe")
    bruno = table.people[1]

    await bruno.press(bruno.last, "g:keeporder:press:sweets")

    assert not button_data(table.hand(bruno), f"a:{table.id}:ready")


async def test_a_slow_cafe_lobby_suggests_the_short_mode(evening):
    table = await evening.gather()
    ana = table.people[0]
    await table.open("/cafe")
    shorten = f"a:{table.id}:mode:short:on"
    assert shorten not in button_data(table.message)
    await ana.press(table.message, f"a:{table.id}:pace:unhurried")
    whole = await days(table)
    [promise] = [button["text"] for button in table.message.buttons if button.get("callback_data") == shorten]

    await ana.press(table.message, shorten)

    assert promise.removeprefix(Words("pt-BR").plain("button-shorter", length="")) in table.text
    assert await days(table) < 0.6 * whole
    assert shorten not in button_data(table.message)


@pytest.mark.parametrize(("minutes", "least", "most"), [(20, 1, 3), (360, 9, 21)])
async def test_the_estimate_follows_how_fast_these_people_have_answered(pudim, minutes, least, most):
    """The deck has 40 cards, so its match is much shorter than a usual one."""
    table = await pudim.deal("/cafe correspondencia")
    await table.say(table.people[0], "/config silencio 0-0")
    for _ in range(24):
        await pudim.advance(minutes=minutes)
        await table.move("discard pudim")

    again = await pudim.gather(table.people, title="Outra")
    await again.open("/cafe correspondencia")
    for person in table.people[1:]:
        await person.press(again.message, f"a:{again.id}:join")
    assert least <= await days(again) <= most
