"""Rules, languages, rankings and privacy."""

from itertools import count, takewhile

import pytest
from sqlalchemy import inspect, text

from locales import Words
from tests.support.buttons import OpenPrivate, offers
from tests.support.people import last, rated
from tests.support.wording import ENGLISH, PORTUGUESE, find, says
from tgbot.screens.kit.buttons import room_for, width
from tgbot.screens.kit.page_commands import Configure, Erase, ShowGameRanking, ShowOwnRatings, ShowRanking, ShowRules


@pytest.mark.parametrize(("language", "command"), [("pt-br", "/regras"), ("en", "/rules")])
@pytest.mark.parametrize("game", ["cafe", "trio"])
async def test_the_rules_are_short_pages_of_one_message(evening, language, command, game):
    ana = await evening.person("Ana", language=language)
    await ana.say(command)
    book = ana.last

    await ana.tap(ShowRules(game, 1), book)
    pages = [book.text]
    while offers(book, onward := ShowRules(game, len(pages) + 1)):
        await ana.tap(onward, book)
        pages.append(book.text)

    assert ana.last is book
    assert len(pages) == len(set(pages)) > 2
    assert max(map(len, pages)) < 1000
    wording = ENGLISH if language == "en" else PORTUGUESE
    written = list(takewhile(Words("en").has, (f"{game}-rules-{number}" for number in count(1))))
    from_the_deck = ["cafe-deck-title", "cafe-deck-specials"] if game == "cafe" else []
    for page, key in zip(pages, [*written[:-1], *from_the_deck, written[-1]], strict=True):
        assert wording.says(page, key)


async def test_the_table_speaks_the_groups_language_and_each_hand_its_owners(evening):
    bob = await evening.person("Bob", language="en-GB")
    table = await evening.deal("/cafe", [bob, "Ana", "Carla"])
    ana = table.people[1]
    assert (
        ENGLISH.says(bob.last, "hand-turn"),
        says(ana.last, "hand-cards"),
        says(table, "wait-turn", name="Bob"),
    ) == (True,) * 3

    await table.say(ana, "/settings")
    await ana.tap(Configure("language", "en"), last(table.group))
    await bob.say("/config")
    await bob.tap(Configure("language", "pt-BR"))

    assert ENGLISH.says(table, "wait-turn", name="Bob")
    assert says(table.hand(bob), "hand-turn")


async def test_english_commands_and_options_work_in_any_chat(evening):
    table = await evening.gather(2)
    await table.open("/trio spicy turn=5min")
    for person, command in zip([*table.people[::-1], table.people[0]], ("/join", "/robot hard", "/begin"), strict=True):
        await table.say(person, command)
    assert table.position.setup.options == {"mode": "spicy"}


@pytest.mark.parametrize("language", ["pt-BR", "en"])
async def test_every_label_of_every_screen_fits_a_phone(evening, language):
    people = [await evening.person(f"{letter}WWWWWWMMMMMM Jr", language=language) for letter in "ABCDE"]
    ana = people[0]
    for command in ("/cafe curto familia dificil", "/trio facil"):
        table = await evening.gather(people, title="W" * 60)
        await ana.say("/ajuda", table.group)
        await ana.press(last(table.group), f"g:speak:{language}")
        await table.deal(command)
        for data in ("g:config", "g:timezones", "g:orders:press", "g:privacy", "g:erase", f"a:{table.id}:mine:options"):
            await ana.press(ana.last, data)
        for command in ("/config", "/trio", "/ranking"):
            await table.say(ana, command)
        await ana.say("/partidas")
        await table.play(60)

    keyboards = [call.params["reply_markup"] for call in evening.sandbox.calls if "reply_markup" in call.params]
    rows = [[button["text"] for button in row] for keyboard in keyboards for row in keyboard["inline_keyboard"]]
    assert {label for row in rows for label in row if width(label) > room_for(len(row))} == set()


async def test_the_result_names_the_longest_duel(pudim):
    table = await pudim.deal("/cafe curto")
    for move in ("pair pudim pudim", "steal 0 pudim", *["play pudim"] * 9):
        await table.move(move)
    await table.finish()
    assert says(table.result, "cafe-feat-duel", name="Ana", size=10)


async def test_the_ranking_rates_people_for_each_group_and_game(evening):
    table = await evening.deal("/cafe curto", 3, "/robo facil")
    elsewhere = await evening.gather(table.people, title="Firma")
    await table.finish()
    scores = table.position.view(None).scores

    for place in (table, elsewhere):
        await place.say(table.people[0], "/ranking")

    await table.people[0].tap(ShowGameRanking("cafe", "all"), last(table.group))
    ranking = last(table.group).text
    places = rated(last(table.group))
    assert [name for name, _ in places] == [
        p.name for p in sorted(table.people, key=lambda p: -scores[table.people.index(p)])
    ]
    assert places[0][1] > 1000 > places[-1][1]
    assert says(ranking, "cafe-feat-theft")
    assert find(table.result, "cafe-feat-theft") == find(ranking, "cafe-feat-theft")
    assert not says(ranking, "trio-name")
    assert says(last(elsewhere.group), "ranking-empty")


async def test_a_persons_record_is_in_private_and_in_a_pop_up(evening):
    table = await evening.deal("/trio")
    await table.finish()
    winner = table.people[table.position.view(None).winners[0]]

    await winner.say("/ranking")
    await winner.tap(ShowRanking(), table.result)
    tap = await winner.tap(ShowOwnRatings(), last(table.group))

    [line] = [line for line in winner.last.text.splitlines() if "Família" in line]
    assert says(line, "ranking-rating")
    assert says(line, "ranking-tally", wins=1, matches=1)
    assert says(tap, "ranking-tally", wins=1, matches=1)


async def test_privacy_erases_the_name_from_every_table_and_the_match_goes_on(evening):
    table = await evening.deal("/trio", ["Ana", "Zuleide", "Carla"])
    zuleide = table.people[1]
    await table.finish()
    await table.deal("/trio")

    await table.say(zuleide, "/privacidade")
    assert says(last(table.group), "privacy")
    await zuleide.tap(OpenPrivate("privacy"), last(table.group))
    for command in (Erase(), Erase("now")):
        await zuleide.tap(command)
    await evening.advance(1)

    with evening.reader.begin() as connection:
        rows = [
            connection.execute(text(f"SELECT * FROM {name}")).all() for name in inspect(connection).get_table_names()
        ]
        rated = connection.scalars(text("SELECT user_id FROM ratings")).all()
    assert "Carla" in repr(rows)
    assert "Zuleide" not in repr(rows)
    assert sorted(rated) == [table.people[0].id, table.people[2].id]
    assert says(table, "unnamed", number=2)
