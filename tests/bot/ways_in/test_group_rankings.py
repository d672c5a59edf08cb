"""A group's ranking, month by month."""

import re
from unittest.mock import ANY

from locales import Words
from tests.support.buttons import offers
from tests.support.people import Table, last
from tests.support.wording import find, says, words
from tgbot.screens.kit.page_commands import SetUsualMode, ShowGameRanking
from tgbot.screens.pages.group_rankings import LINES_A_PAGE


async def play_trio(table):
    await table.deal("/trio")
    await table.finish()
    return table.person_at(table.position.view(None).winners[0])


async def test_a_result_gives_each_ratings_change_and_the_evenings_tally(evening):
    table = await evening.gather()
    first = await play_trio(table)
    line = next(line for line in table.result.text.splitlines() if first.name in line and says(line, "rating-change"))
    [rating] = find(line, "rating-change")
    assert int(rating["rating"]) - int(rating["change"]) == 1000 < int(rating["rating"])

    await evening.advance(hours=3)
    await play_trio(table)
    assert sum(map(int, re.findall(r"\d", find(table.result, "tally")[0]["wins"]))) == 2

    await evening.advance(hours=5)
    winner = await play_trio(table)
    assert find(table.result, "tally") == [{"wins": f"{winner.name} 1"}]


async def test_the_month_stands_beside_all_time_and_its_champion_is_remembered(evening):
    table = await evening.gather()
    champion = await play_trio(table)
    await table.say(champion, "/ranking")
    march, april = (words("month", month=month, year="2027") for month in (3, 4))
    first, tally = words("ranking-place", number=1, name=champion.name), words("ranking-tally", wins=1, matches=1)
    assert f"{words('ranking-month', month=march)}\n{first} · {tally}" in last(table.group).text

    await evening.advance(days=31)
    await table.say(champion, "/ranking")

    text = last(table.group).text
    assert f"{words('ranking-month', month=april)}\n{words('ranking-month-empty')}" in text
    assert says(text.partition(f"{words('ranking-all')}\n{first} · ")[2].splitlines()[0], "ranking-rating")
    assert says(text, "ranking-champion", month=march, name=champion.name, wins=1)


async def test_everyone_is_listed_in_pages(evening):
    everyone = await evening.gather([f"P{number:02}" for number in range(18)])
    for start in range(0, 18, 6):
        await play_trio(Table(evening, everyone.group, everyone.people[start : start + 6]))
    reader = everyone.people[0]
    await everyone.say(reader, "/ranking")
    page = last(everyone.group)

    for tab in (ShowGameRanking, ShowGameRanking("trio", "all")):
        await reader.tap(tab, page)
        first = re.findall(r"P\d\d", page.text)
        await reader.tap(ShowGameRanking("trio", ANY, 1), page)
        assert len(first) == LINES_A_PAGE
        assert sorted(first + re.findall(r"P\d\d", page.text)) == [person.name for person in everyone.people]


async def test_an_admin_keeps_the_groups_usual_modes(evening):
    table = await evening.gather()
    ana, bruno, carla = table.people
    await table.say(ana, "/config")
    page = last(table.group)
    await ana.tap(SetUsualMode(), page)
    assert says(await bruno.tap(SetUsualMode("trio", "spicy", True), page), "refusal-admin-only")
    await ana.tap(SetUsualMode("trio", "spicy", True), page)
    assert offers(page, SetUsualMode("trio", "spicy", on=False))

    await table.say(bruno, "/trio")
    assert Words("pt-BR").plain("trio-mode-spicy") in last(table.group).text
    await table.say(carla, "/trio simples prazo=5min")
    assert Words("pt-BR").plain("trio-mode-spicy") not in last(table.group).text


async def test_erasing_ones_data_takes_one_out_of_the_months_too(evening):
    table = await evening.gather()
    winner = await play_trio(table)
    await winner.press(winner.last, "g:erase:now")
    await table.say(next(person for person in table.people if person is not winner), "/ranking")
    assert not says(last(table.group), "ranking-tally", "ranking-champion", wins=1)
