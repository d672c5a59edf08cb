"""Where a table for two and a chat's own deck meet each other, and the rest."""

import pytest

from tests.bot.for_two.test_score_and_rematch import near_the_end, next_match, score_in
from tests.bot.opening.test_rules_pages import read_rules
from tests.bot.test_own_deck import COCADA, QUINDIM, newest_match, rows, sweets
from tests.support.buttons import offers
from tests.support.lobbies import links
from tests.support.people import button_data, last
from tests.support.wording import says, words
from tgbot.matches.commands import Join, Rematch, Start
from tgbot.screens.kit.button_data import pack
from tgbot.screens.kit.page_commands import CONFIRMED, Erase, UndoDeck
from tgbot.screens.match.menus import OPTIONS


def smallest(evening):
    return "\n".join(["/baralho", "Cuca 5 30", *(f"{one['name']} 0 cartas" for one in evening.deck)])


async def turn_to_the_deck(person):
    for _ in range(4):
        await person.press(person.last, button_data(person.last, "p:rules:cafe")[-1])


@pytest.fixture
async def pair(evening):
    """Two people who have finished a short Café of the smallest deck."""
    table = await evening.gather(2)
    await table.say(table.people[0], smallest(evening))
    await table.deal("/cafe adois curto")
    await table.finish()
    return table


@pytest.mark.parametrize("is_undone", [False, True])
async def test_a_rematch_is_not_dealt_unseen_from_another_deck(evening, pair, is_undone):
    (ana, bruno), result = pair.people, pair.result
    await pair.say(ana, COCADA.replace("11", "31"))
    reply = last(pair.group)
    await ana.tap(Rematch(), result)
    lobby = next_match(pair, bruno)
    await evening.restart()
    if is_undone:
        await ana.tap(UndoDeck, reply)

    await bruno.tap(Rematch(), result)

    assert offers(lobby.message, Start) != is_undone


async def test_the_rules_and_tips_name_no_card_that_the_deck_lacks(evening):
    ana = await evening.person("Ana", is_new=True)
    await ana.say(smallest(evening))
    await ana.say("/cafe adois")
    await newest_match(ana).play(until=lambda position: position.waiting == 0)
    await evening.advance(3)
    hand = ana.last.text

    read = hand + await read_rules(ana, "cafe")

    assert words("cafe-card-pao_queijo") not in read
    assert says(hand, "cafe-tip-pair-without-wilds")


@pytest.mark.parametrize("is_playing_alone", [False, True])
async def test_a_bystander_reads_the_rules_of_the_table_whose_link_they_followed(evening, is_playing_alone):
    table, carla = await evening.gather(2), await evening.person("Carla")
    await table.say(table.people[0], QUINDIM)
    await carla.say(COCADA)
    if is_playing_alone:
        await carla.say("/cafe")
    await table.open("/cafe")
    await table.people[0].press(table.message, f"a:{table.id}:menu:{OPTIONS}")
    [link] = [one for one in links(table.message) if "=rules_" in one]

    await carla.say(f"/start {link.partition('=')[2]}")
    await turn_to_the_deck(carla)

    assert "Quindim" in carla.last.text


async def test_a_made_up_link_shows_nobodys_private_deck(evening):
    ana, carla = await evening.person("Ana"), await evening.person("Carla")
    await ana.say(QUINDIM)
    await ana.say("/cafe")

    await carla.say(f"/start rules_cafe-{newest_match(ana).id}")
    await turn_to_the_deck(carla)

    assert words("cafe-card-pudim") in carla.last.text


async def test_a_match_of_ones_own_deck_is_in_no_record_by_level_and_says_so(evening):
    ana = await evening.person("Ana")
    await ana.say(smallest(evening))
    await ana.say("/cafe adois curto dificil")

    await newest_match(ana).finish()

    assert rows(evening, "SELECT * FROM level_tallies") == []
    assert says(ana.last, "deck-no-records")


async def test_someone_who_was_put_out_came_back_and_then_left_is_last(evening):
    table = await evening.deal("/cafe adois curto", 2)
    ana, bruno = table.people
    evening.sandbox.leave(bruno.user, table.group, put_out_by=ana.user)
    await evening.settle()
    evening.sandbox.join(bruno.user, table.group)
    await table.say(bruno, "/entrar")
    await near_the_end(table)

    await table.say(bruno, "/sair")
    await table.finish()

    assert score_in(table.result) == {ana.name: 1, bruno.name: 0}


async def test_a_kept_seat_does_not_name_someone_who_has_erased_their_data(evening, pair):
    ana, bruno = pair.people
    await ana.tap(Rematch(), pair.result)
    lobby = next_match(pair, bruno)

    await bruno.press(bruno.last, pack(Erase(CONFIRMED)))
    await evening.advance(5)

    assert bruno.name not in lobby.message.text


async def test_the_score_and_the_kept_seat_follow_a_group_that_becomes_a_supergroup(evening):
    table = await evening.gather(2, basic=True)
    ana, bruno = table.people
    await table.deal("/trio adois")
    await table.finish()
    await ana.tap(Rematch(), table.result)
    table.group = evening.sandbox.migrate(table.group)
    await evening.advance(5)

    await bruno.tap(Join())
    table = next_match(table, bruno)
    await table.finish()

    assert sum(score_in(table.result).values()) == 2


async def test_two_play_the_largest_deck(evening):
    table = await evening.gather(2)
    await table.say(table.people[0], "/baralho\n" + "\n".join(f"{'W' * 29}{n:02}\t999\t9" for n in range(48)))
    await table.deal("/cafe adois")
    await table.play(12)
    assert len(sweets(table)) == 48
