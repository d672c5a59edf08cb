"""The lobby's estimate and suggestion, and a standing order in one tap."""

import re

import pytest

from tests.support.people import labels


def days(table):
    return int(re.search(r"Dura cerca de (\d+) dias", table.text)[1])


async def challenged(evening, command):
    table = await evening.deal(command)
    await table.move("pair pudim pudim")
    for move in ("pair pudim pudim", "pair pudim pudim", "pair pudim pudim", "steal 0 pudim"):
        await table.move(move)
    return table


async def test_one_tap_makes_an_answer_the_standing_order(pudim):
    table = await challenged(pudim, "/cafe sempressa")
    ana = table.people[0]
    await table.move("play pudim")

    tap = await ana.tap("Sempre defender, só com doces", table.hand(ana))
    await table.move("play pudim")

    assert "/config" in tap.text
    assert table.moves[-1] == (0, "play pudim")
    assert not any("Sempre" in label for label in labels(table.hand(ana)))
    assert "Sempre" not in table.text


async def test_a_live_match_offers_no_order(pudim):
    table = await challenged(pudim, "/cafe")
    await table.move("play pudim")
    assert not any("Sempre" in label for label in labels(table.hand(table.people[0])))


async def test_a_slow_cafe_lobby_suggests_the_short_mode(evening):
    table = await evening.gather()
    ana = table.people[0]
    await table.open("/cafe")
    assert "💡" not in table.text
    await ana.press(table.message, f"a:{table.id}:pace:unhurried")
    whole, promised = days(table), int(re.search(r"curto, cerca de (\d+) dias", table.text)[1])

    await ana.tap("modo curto", table.message)

    assert days(table) == promised < 0.6 * whole
    assert "💡" not in table.text


@pytest.mark.parametrize(("minutes", "least", "most"), [(20, 2, 6), (360, 20, 45)])
async def test_the_estimate_follows_how_fast_these_people_have_answered(pudim, minutes, least, most):
    table = await pudim.deal("/cafe correspondencia")
    await table.say(table.people[0], "/config silencio 0-0")
    for _ in range(24):
        await pudim.advance(minutes=minutes)
        await table.move("discard pudim")

    again = await pudim.gather(table.people, title="Outra")
    await again.open("/cafe correspondencia")
    for person in table.people[1:]:
        await person.press(again.message, f"a:{again.id}:join")
    assert least <= days(again) <= most
