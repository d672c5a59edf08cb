"""A group's ranking, month by month."""

import re
from collections import Counter
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from locales import Words
from tests.support.buttons import offers
from tests.support.people import Table, last, rated
from tests.support.wording import find, says, words
from tgbot.matches.pace import DAY, HOUR
from tgbot.matches.results.ranking_pages import ON_A_PAGE
from tgbot.pictures.draw import draw
from tgbot.pictures.spec import Podium
from tgbot.screens.kit.page_commands import SetUsualMode, ShowGameRanking

MARCH, APRIL = (words("month", month=month, year="2027") for month in (3, 4))
FIRST_MORNING = datetime(2027, 4, 1, 9, tzinfo=ZoneInfo("America/Sao_Paulo")).timestamp()


@pytest.fixture
def podiums(monkeypatch):
    """Holds each podium that the bot has drawn."""
    drawn = []

    def watched(picture):
        drawn.extend([picture] if isinstance(picture, Podium) else [])
        return draw(picture)

    monkeypatch.setattr("tgbot.delivery.photo_cache.draw", watched)
    return drawn


async def advance_to(evening, moment):
    await evening.advance(moment - evening.clock.now())


def announcements(group):
    return [message for message in group.history.values() if says(message, "champion")]


async def play_trio(table):
    await table.deal("/trio")
    await table.finish()
    return table.person_at(table.position.view(None).winners[0])


async def test_a_result_gives_each_ratings_change_and_the_days_tally(evening):
    table = await evening.gather()
    first = await play_trio(table)
    result = table.result
    await table.say(first, "/ranking")
    await first.tap(ShowGameRanking("trio", "all"), last(table.group))
    ratings = dict(rated(last(table.group)))
    assert len(ratings) == 3
    assert ratings[first.name] > 1000
    for name, rating in ratings.items():
        key = "rating-rose" if rating > 1000 else "rating-fell"
        assert says(result, key, name=name, change=abs(rating - 1000))
    assert not says(result, "tally")

    await evening.advance(hours=3)
    await play_trio(table)
    assert sum(map(int, re.findall(r"\d", find(table.result, "tally")[0]["wins"]))) == 2

    await evening.advance(hours=10)
    await play_trio(table)
    assert not says(table.result, "tally")
    await play_trio(table)
    assert sum(map(int, re.findall(r"\d", find(table.result, "tally")[0]["wins"]))) == 2


async def test_the_month_stands_beside_all_time_and_its_champion_is_remembered(evening):
    table = await evening.gather()
    champion = await play_trio(table)
    await table.say(champion, "/ranking")
    page, one_win = last(table.group), words("wins", count=1)
    assert says(page, "ranking-month", month=MARCH)
    first = words("ranking-place", number=1, name=champion.name)
    assert f"{first} · {one_win} · {words('in-matches', count=1)}" in page.text

    await evening.advance(days=31)
    await table.say(champion, "/ranking")

    page = last(table.group)
    assert says(page, "ranking-all")
    assert rated(page)[0][0] == champion.name
    await champion.tap(ShowGameRanking("trio", "month"), page)
    assert says(page, "ranking-month", month=APRIL)
    assert says(page, "ranking-month-empty")
    assert says(page, "ranking-last-champion", name=champion.name, month=MARCH)
    await champion.tap(ShowGameRanking("trio", "champions"), page)
    assert says(page, "ranking-champion", month=MARCH, name=champion.name, wins=one_win)


async def test_everyone_is_listed_in_pages(evening):
    everyone = await evening.gather([f"P{number:02}" for number in range(18)])
    had_a_turn = set()
    for start in range(0, 18, 6):
        await play_trio(table := Table(evening, everyone.group, everyone.people[start : start + 6]))
        had_a_turn |= {table.person_at(seat).name for seat in {seat for seat, _ in table.moves}}
    reader = everyone.people[0]
    await everyone.say(reader, "/ranking")
    page = last(everyone.group)
    named = set(re.findall(r"P\d\d", page.text))
    assert len(find(page, "in-matches", count=1)) == 3
    assert says(page, "and-others", count=len(had_a_turn) - len(named))

    await reader.tap(ShowGameRanking("trio", "all"), page)
    first = rated(page)
    await reader.tap(ShowGameRanking("trio", "all", 1), page)
    assert len(first) == ON_A_PAGE
    assert sorted(name for name, _ in first + rated(page)) == sorted(had_a_turn)


async def test_a_ranking_of_nine_is_a_podium_with_the_champion_first(evening, podiums):
    everyone = await evening.gather([f"P{number}" for number in range(9)])
    wins = Counter()
    for start in (0, 3, 6, 6, 6, 6):  # Of three people who play four times, one wins at least twice.
        wins[(await play_trio(Table(evening, everyone.group, everyone.people[start : start + 3]))).name] += 1
    await evening.restart(pictures=True)
    reader = everyone.people[0]

    await everyone.say(reader, "/ranking")

    page, places = last(everyone.group), podiums[-1].places
    champion = places[0].nameplate.name
    assert page.photo
    assert wins[champion] == max(wins.values()) > 1
    assert {one.nameplate.name: one.figure for one in places} == {
        name: words("wins", count=count) for name, count in wins.items()
    }
    assert all(person.name in page.text for person in everyone.people if person.name not in wins)

    await reader.tap(ShowGameRanking("trio", "all"), page)
    assert last(everyone.group).photo
    figures = [one.figure for one in podiums[-1].places]
    assert [one.rank for one in podiums[-1].places] == [1 + figures.index(figure) for figure in figures]
    assert {one.nameplate.name for one in podiums[-1].places} == {person.name for person in everyone.people}

    await advance_to(evening, FIRST_MORNING)
    [announcement] = announcements(everyone.group)
    assert says(announcement, "champion", name=champion)
    assert announcement.photo
    assert [one.nameplate.name for one in podiums[-1].places] == [champion]


@pytest.mark.parametrize("restarts", [False, True])
async def test_the_champion_is_announced_once_at_nine_on_the_first(evening, restarts):
    table = await evening.gather()
    champion = await play_trio(table)

    for moment, count in ((-1, 0), (0, 1), (HOUR, 1), (40 * DAY, 1)):
        if restarts:
            await evening.restart()
        await advance_to(evening, FIRST_MORNING + moment)
        assert len(announcements(table.group)) == count

    [announcement] = announcements(table.group)
    assert says(announcement, "champion", name=champion.name, month=MARCH, wins=words("wins", count=1))


async def test_a_bot_that_was_down_at_nine_announces_the_champion_when_it_is_back(evening):
    table = await evening.gather()
    champion = await play_trio(table)
    await advance_to(evening, FIRST_MORNING - HOUR)

    await evening.restart(down_for=3 * HOUR)
    await evening.advance(60)
    await evening.crash()
    await evening.start()
    await evening.advance(days=1)

    [announcement] = announcements(table.group)
    assert says(announcement, "champion", name=champion.name, month=MARCH)


@pytest.mark.parametrize("is_told", [True, False], ids=["told of the move", "told by a failed send"])
async def test_the_champion_is_announced_in_the_supergroup_that_the_group_became(evening, is_told):
    table = await evening.gather(basic=True)
    champion = await play_trio(table)
    supergroup = evening.sandbox.migrate(table.group, is_told)

    await advance_to(evening, FIRST_MORNING + DAY)

    [announcement] = announcements(supergroup)
    assert says(announcement, "champion", name=champion.name, month=MARCH)
    assert announcements(table.group) == []


async def test_a_champion_who_erased_their_data_is_not_announced(evening):
    table = await evening.gather()
    winner = await play_trio(table)
    await winner.press(winner.last, "g:erase:now")

    await advance_to(evening, FIRST_MORNING + DAY)

    assert announcements(table.group) == []


async def test_someone_who_played_only_computers_all_month_is_no_champion(evening):
    table = await evening.gather(1)
    [ana] = table.people
    for _ in range(10):
        await table.deal("/trio", "/robo facil", "/robo facil")
        await table.finish()
        if table.person_at(table.position.view(None).winners[0]):
            break

    await advance_to(evening, FIRST_MORNING + DAY)

    assert announcements(table.group) == []
    await table.say(ana, "/ranking")
    assert says(last(table.group), "ranking-empty")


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
    page = last(table.group)
    for period in ("month", "champions", "all"):
        await table.people[0].tap(ShowGameRanking("trio", period), page)
        assert not says(page, "wins", count=1)
        assert winner.name not in page.text
    assert len(rated(page)) == 2
