"""A group's ranking, month by month."""

import re

from locales import Words
from tests.support.people import Table, labels, last
from tgbot.screens.pages.group_rankings import LINES_A_PAGE


async def play_trio(table):
    await table.deal("/trio")
    await table.play()
    return table.person_at(table.position.view(None).winners[0])


async def test_a_result_gives_each_ratings_change_and_the_evenings_tally(evening):
    table = await evening.gather()
    first = await play_trio(table)
    points, change = re.search(rf"{first.name} .* nota (\d+) \(\+(\d+)\)", table.result.text).groups()
    assert int(points) - int(change) == 1000

    await evening.advance(hours=3)
    await play_trio(table)
    assert sum(map(int, re.findall(r"\d", table.result.text.partition("Vitórias de hoje:")[2].splitlines()[0]))) == 2

    await evening.advance(hours=5)
    winner = await play_trio(table)
    assert f"Vitórias de hoje: {winner.name} 1\n" in table.result.text


async def test_the_month_stands_beside_all_time_and_its_champion_is_remembered(evening):
    table = await evening.gather()
    champion = await play_trio(table)
    await table.say(champion, "/ranking")
    assert f"Este mês (março de 2027)\n1. {champion.name} · 1 vitória" in last(table.group).text

    await evening.advance(days=31)
    await table.say(champion, "/ranking")

    text = last(table.group).text
    assert "(abril de 2027)\nNenhuma partida ainda." in text
    assert f"Desde sempre\n1. {champion.name} · nota" in text
    assert f"março de 2027: {champion.name}, com 1 vitória" in text


async def test_everyone_is_listed_in_pages(evening):
    everyone = await evening.gather([f"P{number:02}" for number in range(18)])
    for start in range(0, 18, 6):
        await play_trio(Table(evening, everyone.group, everyone.people[start : start + 6]))
    reader = everyone.people[0]
    await everyone.say(reader, "/ranking")
    page = last(everyone.group)

    for tab in ("ver todos", "Geral"):
        await reader.tap(tab, page)
        first = re.findall(r"P\d\d", page.text)
        await reader.tap("Próxima", page)
        assert len(first) == LINES_A_PAGE
        assert sorted(first + re.findall(r"P\d\d", page.text)) == [person.name for person in everyone.people]


async def test_an_admin_keeps_the_groups_usual_modes(evening):
    table = await evening.gather()
    ana, bruno, carla = table.people
    await table.say(ana, "/config")
    page = last(table.group)
    await ana.tap("Modos de costume", page)
    assert "Só um admin" in (await bruno.tap("picante", page)).text
    await ana.tap("picante", page)
    assert "✅ 🥑 picante" in labels(page)

    await table.say(bruno, "/trio")
    assert Words("pt-BR").plain("trio-mode-spicy") in last(table.group).text
    await table.say(carla, "/trio simples prazo=5min")
    assert Words("pt-BR").plain("trio-mode-spicy") not in last(table.group).text


async def test_erasing_ones_data_takes_one_out_of_the_months_too(evening):
    table = await evening.gather()
    winner = await play_trio(table)
    await winner.press(winner.last, "g:erase:now")
    await table.say(next(person for person in table.people if person is not winner), "/ranking")
    assert "1 vitória" not in last(table.group).text
