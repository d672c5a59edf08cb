"""A group with more people than one table seats."""

import pytest

from storage.reading import dealt_matches
from tests.support.buttons import offers
from tests.support.evening import TELEGRAMS_LIMITS
from tests.support.people import Table, last
from tests.support.shown import stale_chats
from tests.support.traffic import Traffic
from tests.support.wording import says, words
from tgbot.matches.commands import Rematch
from tgbot.matches.opening.group_tables import MOST_TABLES
from tgbot.screens.kit.page_commands import CallMeNextTime


async def club(evening, count):
    return await evening.gather([f"P{number}" for number in range(count)])


async def tables_of(everyone, count, command="/cafe", size=3):
    tables = [Table(everyone.evening, everyone.group, everyone.people[n * size : (n + 1) * size]) for n in range(count)]
    for table in tables:
        await table.deal(command, *["/robo"] * (3 - size))
    return tables


def dealt(evening):
    with evening.reader.begin() as connection:
        return list(dealt_matches(connection))


async def test_each_table_carries_its_number_on_its_hands_and_result(evening):
    first, second = await tables_of(await club(evening, 6), 2, "/trio")
    for number, table in enumerate((first, second), 1):
        name = words("table-number", number=number)
        assert f"{words('trio-name')} · {name}" in table.text
        assert all(f"Família · {name}" in table.hand(person).text for person in table.people)
    await second.finish()
    assert says(second.result.text.splitlines()[0], "table-number", number=2)


async def test_a_command_means_the_table_that_one_sits_at(pudim):
    first, second = await tables_of(await club(pudim, 6), 2)

    await second.say(second.people[1], "/mesa")
    assert last(second.group) is second.message
    await first.say(first.people[1], "/pausar")
    await second.say(second.people[0], "/cancelar")

    assert says(first, "fact-paused")
    assert [table.stored().status for table in (first, second)] == ["running", "cancelled"]


async def test_asking_for_a_game_joins_its_lobby_if_that_has_room(evening):
    table = await evening.gather()
    ana, bruno, carla = table.people
    await table.open("/cafe")
    await table.say(bruno, "/cafe")
    assert "Bruno" in table.text
    await table.say(carla, "/cafe prazo=20s")
    assert "Carla" not in table.text
    assert len(table.messages) == 2

    await table.say(ana, "/trio")
    assert says(last(table.group), "seated-already")


@pytest.mark.parametrize(("people", "sizes"), [(7, [3, 4]), (12, [6, 6]), (13, [4, 4, 5])])
async def test_a_lobby_of_more_than_six_is_split_evenly_at_the_deal(evening, people, sizes):
    table = await club(evening, people)
    await table.deal("/trio picante facil prazo=5min")

    matches = dealt(evening)
    assert sorted(len(match.user_ids) for match in matches) == sizes
    assert sorted(user for match in matches for user in match.user_ids) == [person.id for person in table.people]
    assert {match.head["options"]["mode"] for match in matches} == {"spicy"}
    assert all(says(person.last, "table-number") for person in table.people)
    assert len(table.messages) == len(sizes)


async def test_there_is_a_limit_which_a_paused_table_does_not_count_for(evening):
    everyone = await club(evening, MOST_TABLES + 1)
    tables = await tables_of(everyone, MOST_TABLES, size=1)
    await everyone.say(everyone.people[-1], "/cafe")
    assert says(last(everyone.group), "refusal-too-many-tables", limit=MOST_TABLES)

    await everyone.say(tables[0].people[0], "/pausar")
    await everyone.say(tables[0].people[0], "/trio")

    assert f"{words('trio-name')} · {words('table-number', number=7)}" in last(everyone.group).text


async def test_tables_share_the_groups_budget_fairly(pudim):
    busy, calm = await tables_of(await club(pudim, 6), 2, "/cafe melhor3")
    await pudim.restart(**TELEGRAMS_LIMITS)
    await pudim.advance(40)
    pudim.sandbox.flood_limits = True
    traffic = Traffic(pudim)

    for second in range(20):
        await busy.move("discard pudim")
        if second == 10:
            await calm.move("pair pudim pudim")
        await pudim.advance(1)
        if second == 17:
            assert says(calm, "cafe-laid-pair")

    await pudim.advance(10)
    assert await stale_chats(busy) == []
    assert traffic.errors == []


async def test_someone_who_asked_is_called_once_when_a_table_opens(evening):
    table = await evening.gather(4)
    ana, *_, davi = table.people
    await table.say(davi, "/avisar")

    await table.open("/trio")
    assert says(davi.last, "call-asked", name="Ana")
    assert davi.last.rings(davi.user)
    await davi.tap("Topo")
    assert "Davi" in table.text

    for command in ("/robo", "/comecar", "/cancelar"):
        await table.say(ana, command)
    await table.open("/trio")
    assert not [message for message in davi.messages if says(message, "call-asked")]


async def test_someone_too_late_for_a_table_is_offered_the_next(evening):
    table = await evening.deal("/cafe")
    late = await evening.person("Zé")
    evening.sandbox.join(late.user, table.group)
    await table.say(late, "/entrar")
    assert offers(last(table.group), CallMeNextTime())


async def test_an_old_rematch_button_opens_no_second_table_for_someone_who_is_playing(evening):
    table = await evening.deal("/trio")
    await table.finish()
    ana, result = table.people[0], table.result
    await table.deal("/cafe")
    before = len(table.messages)

    answer = await ana.tap(Rematch(), result)

    assert says(answer, "refusal-rematch-while-seated")
    assert len(table.messages) == before


async def split(everyone, command):
    """Returns who sits at each table that this lobby is dealt into."""
    before = {match.id for match in dealt(everyone.evening)}
    await everyone.deal(command)
    tables = []
    for match_id in {match.id for match in dealt(everyone.evening)} - before:
        tables.append(Table(everyone.evening, everyone.group, everyone.people))
        tables[-1].id = match_id
    return tables


@pytest.mark.parametrize(
    ("people", "seats", "sizes"), [(12, 4, [4, 4, 4]), (12, 3, [3] * 4), (7, 4, [3, 4]), (5, 4, [5])]
)
async def test_a_lobby_is_split_into_tables_of_the_size_asked_for(evening, people, seats, sizes):
    tables = await split(await club(evening, people), f"/trio lugares={seats}")
    assert sorted(len(table.stored().user_ids) for table in tables) == sizes


async def test_a_split_keeps_apart_those_who_have_just_played_together(evening):
    everyone = await club(evening, 9)
    first = await split(everyone, "/trio lugares=3")
    for table in first:
        await table.finish()
    second = await split(everyone, "/trio lugares=3")
    shared = [set(one.stored().user_ids) & set(other.stored().user_ids) for one in first for other in second]
    assert max(map(len, shared)) == 1


async def test_in_private_the_seats_are_filled_with_computers(evening):
    ana = await evening.person("Ana")
    await ana.say("/trio lugares=5")
    [match] = dealt(evening)
    table = Table(evening, ana.chat, [ana])
    table.id = match.id
    assert len(table.stored().user_ids) == 5
