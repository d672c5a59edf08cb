"""The welcome, the help and the rules."""

import re

import pytest

from engine.trio.state import HAND_SIZES
from locales import languages
from tests.support.alone import deal_alone
from tests.support.decks import card
from tests.support.lobbies import MOST_BUTTONS, coloured, cut_labels
from tests.support.people import button_data, last
from tests.support.wording import words


async def read_rules(person, game):
    await person.say(f"/regras {game}")
    pages = [person.last.text]
    while onward := [data for data in button_data(person.last) if data.split(":")[2:4] == [game, str(len(pages) + 1)]]:
        await person.press(person.last, onward[0])
        pages.append(person.last.text)
    return "\n".join(pages)


async def test_they_list_the_deck_that_this_bot_deals_however_long(unstarted):
    sweets = [card(f"s{n}", "sweet", 100 + n, 8) | {"name": f"<b>Doce {'W' * 20} {n}"} for n in range(59)]
    unstarted.deck = (*sweets, card("tranca", "close", 0, 3))
    await unstarted.start()

    rules = await read_rules(await unstarted.person("Ana"), "cafe")

    assert all(words("cafe-deck-entry", card=one["name"], value=one["value"], copies=8) in rules for one in sweets)
    assert words("cafe-kind-close-hint", card="tranca") in rules
    assert words("cafe-card-geleia") not in rules


async def test_in_a_match_they_list_that_matchs_deck(evening):
    ana = await evening.person("Ana")
    await deal_alone(ana, "/cafe curto sempromos")

    rules = await read_rules(ana, "cafe")

    assert words("cafe-deck-entry", card=words("cafe-card-pudim"), value=20, copies=4) in rules
    assert words("cafe-kind-jam-hint", card=words("cafe-card-geleia")) not in rules


@pytest.mark.parametrize("language", languages())
async def test_they_give_trios_deal_at_each_size(evening, language):
    rules = await read_rules(await evening.person("Ana", language=language), "trio")
    figures = [list(map(int, re.findall("[0-9]+", line))) for line in rules.splitlines()]
    assert all([seats, hand, 36 - seats * hand] in figures for seats, hand in HAND_SIZES.items() if seats > 2)


async def test_from_a_lobby_they_lead_back_to_it(evening):
    table = await evening.gather()
    await table.open("/cafe")
    await table.people[0].say("/start rules_cafe")
    assert coloured(table.people[0].last) == [f"q:{table.id}:hand"]


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("command", ["/start", "/help", "/rules", "/rules cafe 2", "/rules trio", "/tutorial"])
async def test_each_page_has_few_buttons_that_fit_in_a_group_and_in_private(evening, language, command):
    table = await evening.gather([ana := await evening.person("Ana", language=language)])
    await table.say(ana, "/start")
    await ana.press(last(table.group), f"p:speak:{language}")

    await table.say(ana, command)
    await ana.say(command)

    for message, in_a_group in ((last(table.group), True), (ana.last, False)):
        assert len(message.buttons) - len(coloured(message)) < MOST_BUTTONS
        assert cut_labels(message, in_a_group=in_a_group, text_size=1.3 if command == "/start" else 1) == []
