"""Setting up a match against computers, and changing one's mind."""

import pytest

from locales import Words, languages
from tests.bot.learning.test_tutorial import follow
from tests.support.alone import deal_alone, latest_match
from tests.support.lobbies import MOST_BUTTONS, coloured, cut_labels
from tests.support.people import button_data
from tests.support.shown import stored_snapshot


async def levels(table):
    return [player.level for player in (await stored_snapshot(table)).players if player.level]


async def press_the_next_step(person):
    [step] = coloured(person.last)
    await person.press(person.last, step)


@pytest.mark.parametrize("language", languages())
async def test_the_set_up_has_one_next_step_and_keeps_seats_and_modes_behind_a_button(evening, language):
    ana = await evening.person("Ana", language=language)
    for data in ("cafe", "cafe:seats", "cafe:seats:5", "cafe:modes", "cafe:short:on"):
        assert any(one[2:] == f"solo:{data}" for one in button_data(ana.last))
        await ana.press(ana.last, f"p:solo:{data}")
        assert len(ana.last.buttons) <= MOST_BUTTONS
        assert cut_labels(ana.last, in_a_group=False) == []

    await press_the_next_step(ana)

    snapshot = await stored_snapshot(latest_match(ana))
    assert (len(snapshot.players), snapshot.modes) == (5, ("short",))


@pytest.mark.parametrize("command", ["/robo dificil", "/cafe dificil"])
async def test_asking_for_another_level_in_a_match_leads_to_a_new_one(evening, command):
    ana = await evening.person("Ana")
    old = await deal_alone(ana, "/cafe")

    await ana.say(command)
    assert Words("pt-BR").plain("button-deal-instead") in ana.last.text
    await press_the_next_step(ana)

    assert await levels(latest_match(ana)) == ["hard", "hard"]
    assert old.stored().status == "cancelled"


async def test_asking_for_the_same_match_again_leads_back_to_it(evening):
    ana = await evening.person("Ana")
    table = await deal_alone(ana, "/cafe facil dificil")
    await ana.say("/cafe")
    assert coloured(ana.last) == [f"q:{table.id}:hand"]


@pytest.mark.parametrize("verb", ["mine:options", "leave"])
async def test_the_options_of_a_match_and_its_end_both_lead_to_the_set_up(evening, verb):
    ana = await evening.person("Ana")
    table = await deal_alone(ana, "/cafe")
    await ana.press(ana.last, f"a:{table.id}:{verb}")
    assert "g:solo:cafe" in button_data(ana.last)


async def test_the_match_after_a_tutorial_is_the_game_that_was_taught(evening):
    ana = await evening.person("Ana")
    for choice in ("seats:5", "spicy:on"):
        await ana.press(ana.last, f"p:solo:trio:{choice}")
    await follow(await deal_alone(ana, "/tutorial trio"))

    await press_the_next_step(ana)

    table = latest_match(ana)
    assert await levels(table) == ["easy", "easy"]
    assert table.stored().head["options"] == {"mode": "simple"}
