"""Groups that change, and requests that fail."""

from unittest.mock import ANY

import pytest

from tests.support.people import Table, last
from tests.support.shown import stale_chats
from tests.support.traffic import Traffic
from tests.support.wording import says
from tgbot.matches.commands import PlayMove
from tgbot.sandbox.faults import BadGateway, Drop, FloodWait


@pytest.mark.parametrize("news", ["old chat first", "new chat first", "a failed send"])
async def test_match_settings_and_ranking_follow_a_group_that_becomes_a_supergroup(evening, news):
    table = await evening.deal("/trio", basic=True)
    ana = table.people[0]
    await table.finish()
    await table.say(ana, "/config silencio 21-7")
    await table.say(ana, "/ranking")
    ranking = last(table.group).text
    await table.deal("/trio")
    await evening.advance(61)

    table.group = evening.sandbox.migrate(table.group, news != "a failed send", news == "new chat first")
    await table.play(until=lambda position: position.waiting == 1)

    assert table.stored().chat_id == table.group.id
    assert says(table, "wait-turn", name="Bruno")
    assert len([message for message in table.messages if says(message, "welcome")]) <= 1
    await table.say(ana, "/config")
    assert says(last(table.group), "quiet-hours")
    await table.say(ana, "/ranking")
    assert last(table.group).text == ranking
    assert says(ranking, "wins", count=1)
    assert says(ranking, "in-matches", count=1)


async def test_each_forum_topic_keeps_a_match_of_its_own(evening):
    kitchen = await evening.deal("/trio", topic=7)
    porch = Table(evening, kitchen.group, kitchen.people, topic=9)
    await porch.deal("/cafe")

    await kitchen.say(kitchen.people[1], "/mesa")
    await kitchen.finish()

    assert kitchen.result
    assert len(kitchen.messages) == 2
    assert porch.messages == [porch.message]
    assert porch.stored().status == "running"
    assert {message.topic for message in kitchen.group.messages.values()} == {7, 9}


async def test_two_acts_at_once_are_both_stored_though_the_edit_fails(evening):
    table = await evening.gather()
    _, bruno, carla = table.people
    await table.open("/cafe")
    evening.sandbox.fail(BadGateway(), "editMessageText", times=3)

    for person in (bruno, carla):
        evening.sandbox.tap(person.user, table.message, f"a:{table.id}:join")
    await evening.settle()
    assert "Bruno" not in table.text
    await evening.advance(5)

    assert "Bruno" in table.text
    assert "Carla" in table.text


async def test_a_prompt_whose_send_fails_arrives_in_the_end(pudim):
    table = await pudim.deal("/cafe")
    ana, bruno, _ = table.people
    pudim.sandbox.fail(Drop(), "sendMessage", bruno.chat, times=4)

    await ana.tap(PlayMove(ANY, "pair pudim pudim"))
    assert says(table, "wait-turn", name="Bruno")
    assert not says(bruno.last, "hand-turn")
    await pudim.advance(10)

    assert says(bruno.last, "hand-turn")
    assert not bruno.last.silent


async def test_six_people_join_at_once_under_a_flood_wait(evening):
    table = await evening.gather(6)
    await table.open("/cafe")
    evening.sandbox.fail(FloodWait(35), "editMessageText", table.group)
    traffic = Traffic(evening)

    taps = [evening.sandbox.tap(person.user, table.message, f"a:{table.id}:join") for person in table.people[1:]]
    await evening.advance(34)
    assert all(says(tap, "toast-joined") for tap in taps)
    assert len(traffic.to(table.group)) == 1
    await evening.advance(1)

    assert all(person.name in table.text for person in table.people)
    assert len(traffic.to(table.group)) == 2
    assert await stale_chats(table) == []
