"""The lobby's estimate and suggestion, and a standing order in one tap."""

import re

import pytest

from engine.ai import choose
from engine.ai.simulation import Series
from engine.cafe.game import CAFE
from locales import Words
from tests.support.people import labels
from tgbot.runtime.files import read_deck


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
    assert "💡" not in str(labels(table.message))
    await ana.press(table.message, f"a:{table.id}:pace:unhurried")
    whole, promised = days(table), int(re.search(r"curto: cerca de (\d+) dias", str(labels(table.message)))[1])

    await ana.tap("Modo curto", table.message)

    assert days(table) == promised < 0.6 * whole
    assert "💡" not in str(labels(table.message))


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


def test_every_answer_has_an_order_that_would_give_it_and_words_for_it():
    offered = set()

    def decide(game_id, level, view, steps, rng):
        for answer in view.legal if view.answering and len(view.legal) > 1 else ():
            order, choice = CAFE.order_for(view, answer)
            given = CAFE.obey(view, dict.fromkeys(("dodge", "reflect"), "never") | {order: choice})
            assert given.split()[0] == answer.split()[0]
            offered.add((order, choice))
        return choose(game_id, level, view, steps, rng)

    series = Series(CAFE.id, ("medium",) * 4, "orders", *CAFE.arrange((), read_deck()))
    for number in range(20):
        series.play(number, decide)

    assert offered == {(order, choice) for order, choices in CAFE.orders.items() for choice in choices[1:]}
    assert all(Words("en").has(f"cafe-keep-{order}-{choice}") for order, choice in offered)
