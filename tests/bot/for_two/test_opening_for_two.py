"""The ways to a table for two, and what such a table says."""

import re

import pytest

from locales import languages
from tests.bot.opening.test_rules_pages import read_rules
from tests.bot.ways_in.test_invitations import invite
from tests.support.alone import deal_alone, latest_match
from tests.support.buttons import commands, offers
from tests.support.lobbies import SCREEN, cut_labels, every_menu, height_in_a_group
from tests.support.people import Table, last
from tests.support.wording import find, says
from tgbot.matches.commands import FillAndStart, Join, OpenHandMenu, SetForTwo, Start, StartForTwo, TakeHint
from tgbot.screens.kit.page_commands import PlayAlone, SetUpSolo, ShowReview


def seated(table):
    return table.stored().user_ids


@pytest.mark.parametrize("command", ["/cafe adois", "/cafe a dois curto", "/trio DUEL", "/trio for two spicy"])
async def test_two_people_play_by_themselves(evening, command):
    table = await evening.deal(command, 2)
    await table.finish()

    assert seated(table) == [person.id for person in table.people]
    assert says(table.result, "pair-score")


async def test_a_third_person_is_told_that_it_is_full_and_can_open_another_table(evening):
    table = await evening.gather(3)
    _, bruno, carla = table.people
    await table.open("/trio adois")
    await table.say(bruno, "/trio adois")

    assert says((await carla.tap(Join(), table.message)).text, "refusal-table-for-two")
    await table.say(carla, "/entrar")
    assert says(last(table.group), "refusal-table-for-two")

    other = Table(evening, table.group, [carla])
    await other.open("/trio")
    assert other.id != table.id


async def test_it_is_a_lobby_of_its_own(evening):
    table = await evening.gather(3)
    ana, bruno, carla = table.people
    await table.open("/trio")
    duel = Table(evening, table.group, [bruno])
    await duel.open("/trio adois")
    await table.say(carla, "/trio")

    assert duel.id != table.id
    assert says(duel.message, "lobby-missing", count=1)
    assert find(table.message, "lobby-seated")[0]["names"].split()[::2] == [ana.name, carla.name]


async def test_typed_join_passes_over_a_full_table_for_two(evening):
    table = await evening.gather(4)
    _, bruno, carla, davi = table.people
    await table.open("/trio adois")
    await bruno.tap(Join(), table.message)
    other = Table(evening, table.group, [carla])
    await other.open("/cafe")

    await table.say(davi, "/entrar")

    assert davi.name in other.text


async def test_two_who_press_start_are_first_offered_to_play_by_themselves(evening):
    table = await evening.gather(2)
    ana, bruno = table.people
    await table.open("/cafe")
    await bruno.tap(Join(), table.message)
    assert says(table.message, "lobby-two-may-start")

    await bruno.tap(Start(), table.message)

    assert commands(table.message)[:2] == [StartForTwo(), FillAndStart("medium")]
    await bruno.tap(StartForTwo(), table.message)
    assert seated(table) == [ana.id, bruno.id]


async def test_the_offer_deals_nothing_once_a_third_has_sat_down(evening):
    table = await evening.gather(3)
    ana, bruno, carla = table.people
    await table.open("/cafe")
    await bruno.tap(Join(), table.message)
    await ana.tap(Start(), table.message)
    await carla.tap(Join(), table.message)

    assert not offers(table.message, StartForTwo)
    assert says((await ana.press(table.message, f"a:{table.id}:pair")).text, "refusal-not-two")
    assert says((await ana.press(table.message, f"a:{table.id}:two:on")).text, "refusal-too-many-for-two")


async def test_filling_makes_three_unless_the_table_is_for_two(evening):
    for command, seats in (("/trio", 3), ("/trio adois", 2)):
        table = await evening.gather(1)
        await table.open(command)
        await table.people[0].tap(Start(), table.message)
        await table.people[0].tap(FillAndStart("medium"), table.message)
        assert len(seated(table)) == seats


async def test_a_person_takes_the_computers_seat_and_a_restart_keeps_the_table_for_two(evening):
    table = await evening.gather(2)
    ana, bruno = table.people
    await table.open("/cafe adois dificil")
    await evening.restart()
    await bruno.tap(Join(), table.message)
    await ana.tap(Start(), table.message)

    assert seated(table) == [ana.id, bruno.id]


async def test_a_button_opens_the_table_to_more(evening):
    table = await evening.gather(3)
    ana, *others = table.people
    await table.open("/cafe adois")
    await ana.press(table.message, f"a:{table.id}:menu:players")
    await ana.tap(SetForTwo(on=False), table.message)
    for person in others:
        await person.tap(Join(), table.message)
    await ana.tap(Start(), table.message)

    assert len(seated(table)) == 3


@pytest.mark.parametrize(("command", "people"), [("/cafe adois", 1), ("/cafe adois", 2), ("/trio", 2)])
async def test_the_lobby_and_its_menus_fit_a_phone(evening, command, people):
    table = await evening.gather(people)
    await table.open(command)
    for person in table.people[1:]:
        await person.tap(Join(), table.message)
    if not table.people[1:] or "adois" not in command:
        await table.people[0].tap(Start(), table.message)

    async for message in every_menu(table.people[0], lambda: table.message):
        assert height_in_a_group(message) <= SCREEN
        assert cut_labels(message, in_a_group=True) == []


async def test_an_invitation_for_two_stops_offering_its_link_and_turns_a_third_away(evening):
    table = await invite(evening, "/convidar trio adois", guests=("Bruno", "Carla"))
    ana, bruno, carla = table.people

    assert says(carla.last, "refusal-table-for-two")
    assert table.payload not in ana.last.html + str(ana.last.keyboard)
    await ana.tap(Start())
    assert seated(table) == [ana.id, bruno.id]


async def test_alone_it_is_one_computer_and_other_options_bring_back_two(evening):
    ana = await evening.person("Ana")
    table = await deal_alone(ana, "/trio adois dificil")
    assert seated(table) == [ana.id, None]
    await table.finish()

    assert len(seated(await deal_alone(ana, "/trio facil"))) == 3
    await ana.say("/cafe adois facil dificil")
    assert says(ana.last, "refusal-too-many-for-two")


@pytest.mark.parametrize("game", ["cafe", "trio"])
async def test_one_computer_by_buttons_with_a_hint_and_a_review(evening, game):
    ana = await evening.person("Ana")
    for command in (SetUpSolo(game), SetUpSolo(game, "seats"), SetUpSolo(game, "seats", "2"), PlayAlone(game)):
        await ana.tap(command)
    table = latest_match(ana)
    await table.play(until=lambda position: table.person_at(position.waiting) and position.decision > 4)
    await ana.tap(TakeHint)
    assert says(table.hand(ana), "hint")
    await table.finish()

    before = ana.last
    await ana.tap(ShowReview)
    await evening.advance(5)

    assert seated(table) == [ana.id, None]
    assert ana.last is not before


@pytest.mark.parametrize("language", languages())
async def test_trio_for_two_names_no_11_or_12(evening, language):
    ana = await evening.person("Ana", language=language)
    table = await deal_alone(ana, "/trio adois picante anotado")
    texts = [await read_rules(ana, "trio")]
    await ana.say("/mao")
    await ana.tap(OpenHandMenu("cards"))
    while table.position.waiting is not None:
        texts.append(table.hand(ana).text)
        await table.play(moves=1)

    assert "10" in texts[0]
    assert "10" in texts[1]
    assert not re.search(r"\b(11|12|36)\b", "\n".join(texts))


async def test_a_slow_trio_for_two_is_expected_to_be_shorter(evening):
    lengths = []
    for command in ("/trio sempressa", "/trio adois sempressa"):
        table = await evening.gather(1)
        await table.open(command)
        lengths.append(await evening.app.worker.service.run(lambda ctx, one=table: ctx.match(one.id).lobby.length()))

    assert lengths[1] < 0.8 * lengths[0]
