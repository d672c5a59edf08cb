"""A group's lists hold only those who are in it, and equal figures share a place."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from tests.support.people import Table, button_data, last, rated
from tests.support.wording import find, says, words
from tgbot.matches.pace import DAY
from tgbot.screens.kit.page_commands import ShowGameRanking

AFTER_THE_MONTH = datetime(2027, 4, 1, 10, tzinfo=ZoneInfo("America/Sao_Paulo")).timestamp()


async def play_trio(table):
    await table.deal("/trio")
    await table.finish()
    return table.person_at(table.position.view(None).winners[0])


async def twin_tables(evening, count):
    """Plays the same deal in the same way at several tables of one group, so that each figure comes `count` times."""
    everyone = await evening.gather([f"P{number:02}" for number in range(3 * count)])
    evening.seeds = iter(lambda: "0" * 32, None)
    tables = (Table(evening, everyone.group, everyone.people[3 * at : 3 * at + 3]) for at in range(count))
    return everyone, [await play_trio(table) for table in tables]


async def ranking(table, reader, period, page=0):
    await table.evening.advance(30)  # A group is not sent the same reply twice in a moment.
    await table.say(reader, "/ranking")
    await reader.tap(ShowGameRanking("trio", period), last(table.group))
    if page:
        await reader.tap(ShowGameRanking("trio", period, page), last(table.group))
    return last(table.group)


def places(page):
    firsts = (line.split(" · ")[0] for line in page.text.splitlines() if " · " in line)
    return [int(one["number"]) for first in firsts for one in find(first, "ranking-place")]


def announcements(group):
    return [message for message in group.history.values() if says(message, "champion", "champion-shared")]


@pytest.mark.parametrize("is_announced", [True, False])
async def test_a_winner_who_left_is_in_no_list_until_they_return(evening, is_announced):
    table = await evening.gather()
    winner = await play_trio(table)
    reader = next(person for person in table.people if person is not winner)
    before = [(await ranking(table, reader, period)).text for period in ("month", "all")]

    evening.sandbox.leave(winner.user, table.group)

    assert winner.name not in (await ranking(table, reader, "month")).text
    page = await ranking(table, reader, "all")
    assert winner.name not in page.text
    assert places(page)[0] == 1

    if is_announced:
        evening.sandbox.join(winner.user, table.group)
    else:
        table.group.members.append(winner.user)
        await table.say(winner, "/ajuda")
    assert [(await ranking(table, reader, period)).text for period in ("month", "all")] == before


async def test_a_reaction_to_a_leavers_old_command_does_not_bring_them_back(evening):
    table = await evening.gather()
    winner = await play_trio(table)
    command = evening.sandbox.say(winner.user, table.group, "/ajuda")
    evening.sandbox.leave(winner.user, table.group)
    await evening.settle()

    evening.sandbox.react(command)

    assert winner.name not in (await ranking(table, next(p for p in table.people if p is not winner), "all")).text


async def test_the_days_wins_leave_out_someone_who_has_left(evening):
    everyone, (leaver, stayer) = await twin_tables(evening, 2)
    evening.sandbox.leave(leaver.user, everyone.group)

    await play_trio(table := Table(evening, everyone.group, everyone.people[3:]))

    assert says(table.result, "tally-entry", name=stayer.name, wins=2)
    assert leaver.name not in table.result.text


async def test_the_month_goes_to_the_best_of_those_who_stayed(evening):
    everyone, (leaver, stayer) = await twin_tables(evening, 2)
    assert await play_trio(Table(evening, everyone.group, everyone.people[:3])) is leaver

    evening.sandbox.leave(leaver.user, everyone.group)
    await evening.advance(AFTER_THE_MONTH - evening.clock.now())

    [announcement] = announcements(everyone.group)
    assert says(announcement, "champion", name=stayer.name)
    assert says(await ranking(everyone, stayer, "champions"), "ranking-champion", name=stayer.name)


async def test_equal_figures_share_a_place_across_pages_and_share_the_title(evening):
    everyone, winners = await twin_tables(evening, 4)
    reader = winners[0]

    assert places(await ranking(everyone, reader, "month")) == [1, 1, 1, 1]
    ranks, ratings = [], []
    for number in (0, 1):
        page = await ranking(everyone, reader, "all", number)
        ranks, ratings = ranks + places(page), ratings + [rating for _, rating in rated(page)]
    assert ratings[9] == ratings[10]
    assert ranks == [1 + sum(other > rating for other in ratings) for rating in ratings]

    await evening.advance(AFTER_THE_MONTH - evening.clock.now())
    [announcement] = announcements(everyone.group)
    for shown, key in (
        (announcement, "champion-shared"),
        (await ranking(everyone, reader, "champions"), "ranking-champion-shared"),
        (await ranking(everyone, reader, "month"), "ranking-last-champion-shared"),
    ):
        assert says(shown, key)
        assert all(winner.name in shown.text for winner in winners)


async def test_a_page_that_is_gone_gives_way_to_the_first(evening):
    table = await evening.gather()
    winner = await play_trio(table)
    page = await ranking(table, winner, "all")

    for period in ("month", "champions", "all"):
        await winner.press(page, f"g:league:trio:{period}:{'9' * 18}")

    assert len(rated(last(table.group))) == 3


async def test_the_days_board_shares_places_and_finds_the_reader_below_its_first_lines(evening):
    everyone = await evening.gather([f"P{number:02}" for number in range(10)])
    for person in everyone.people:
        await everyone.say(person, "/dodia")
        await person.say("/dodia trio")
        alone = Table(evening, person.chat, [person])
        alone.id = button_data(person.last, "a:")[0].split(":")[1]
        await alone.finish()
    reader = everyone.people[-1]
    evening.sandbox.leave(everyone.people[0].user, everyone.group)
    await evening.advance(DAY / 24)

    await everyone.say(reader, "/dodia")
    await reader.say("/dodia trio")

    assert places(last(everyone.group)) == [1] * 8
    assert says(last(everyone.group), "daily-more", count=1)
    assert places(reader.last) == [1] * 5
    assert says(reader.last, "ranking-place", number=1, name=words("you"))
    assert says(reader.last, "daily-more", count=4)
