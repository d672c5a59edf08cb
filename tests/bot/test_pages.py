"""Rules, languages, rankings and privacy."""

import re

import pytest
from sqlalchemy import inspect, text

from tests.support.people import labels, last
from tgbot.screens.kit.buttons import room_for, width


@pytest.mark.parametrize(("language", "command", "onward"), [("pt-br", "/regras", "Próxima"), ("en", "/rules", "Next")])
@pytest.mark.parametrize(("game", "credit"), [("Café", "R. Menegari Jogos"), ("Trio", "Kaya Miyano")])
async def test_the_rules_are_short_pages_of_one_message(evening, language, command, onward, game, credit):
    ana = await evening.person("Ana", language=language)
    await ana.say(command)
    book = ana.last

    await ana.tap(game, book)
    pages = [book.text]
    while any(onward in label for label in labels(book)):
        await ana.tap(onward, book)
        pages.append(book.text)

    assert ana.last is book
    assert len(pages) == len(set(pages)) > 2
    assert max(map(len, pages)) < 1000
    assert credit in pages[-1]


async def test_the_table_speaks_the_groups_language_and_each_hand_its_owners(evening):
    bob = await evening.person("Bob", language="en-GB")
    table = await evening.deal("/cafe", [bob, "Ana", "Carla"])
    ana = table.people[1]
    assert ("Your turn" in bob.last.text, "Sua mão" in ana.last.text, "Vez de Bob" in table.text) == (True,) * 3

    await table.say(ana, "/settings")
    await ana.tap("Idioma", last(table.group))
    await bob.say("/config")
    await bob.tap("Language")

    assert "Bob’s turn" in table.text
    assert "Sua vez" in table.hand(bob).text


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


async def test_the_ranking_rates_people_for_each_group_and_game(evening):
    table = await evening.deal("/cafe curto", 3, "/robo facil")
    elsewhere = await evening.gather(table.people, title="Firma")
    await table.play()
    scores = table.position.view(None).scores

    for place in (table, elsewhere):
        await place.say(table.people[0], "/ranking")

    ranking = last(table.group).text
    places = re.findall(r"\d\. (.+?) · nota (\d+) · .* em 1 partida", ranking)
    assert [name for name, _ in places] == [
        p.name for p in sorted(table.people, key=lambda p: -scores[table.people.index(p)])
    ]
    assert int(places[0][1]) > 1000 > int(places[-1][1])
    assert "Maior roubo" in ranking
    assert "Desafio mais longo" in table.result.text
    assert "Trio" not in ranking
    assert "Ninguém terminou" in last(elsewhere.group).text


async def test_a_persons_record_is_in_private_and_in_a_pop_up(evening):
    table = await evening.deal("/trio")
    await table.play()
    winner = table.people[table.position.view(None).winners[0]]

    await winner.say("/ranking")
    await winner.tap("Ranking", table.result)
    tap = await winner.tap("Meus números", last(table.group))

    assert re.search("Família · nota .* 1 vitória em 1 partida", winner.last.text)
    assert "1 vitória em 1 partida" in tap.text


async def test_privacy_erases_the_name_from_every_table_and_the_match_goes_on(evening):
    table = await evening.deal("/trio", ["Ana", "Zuleide", "Carla"])
    zuleide = table.people[1]
    await table.play()
    await table.deal("/trio")

    await table.say(zuleide, "/privacidade")
    assert "O que eu guardo" in last(table.group).text
    await zuleide.tap("Apagar meus dados", last(table.group))
    for label in ("Apagar meus dados", "Sim"):
        await zuleide.tap(label)
    await evening.advance(1)

    with evening.reader.begin() as connection:
        rows = [
            connection.execute(text(f"SELECT * FROM {name}")).all() for name in inspect(connection).get_table_names()
        ]
        rated = connection.scalars(text("SELECT user_id FROM ratings")).all()
    assert "Carla" in repr(rows)
    assert "Zuleide" not in repr(rows)
    assert sorted(rated) == [table.people[0].id, table.people[2].id]
    assert "Jogador 2" in table.text
