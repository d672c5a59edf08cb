"""Buttons and commands that come twice, too late, or all at once."""

from unittest.mock import ANY

import pytest

from tests.support.evening import TELEGRAMS_LIMITS
from tests.support.people import button_data, last
from tests.support.shown import stale_chats
from tests.support.traffic import SENDS, Traffic
from tests.support.wording import says
from tgbot.matches.commands import PlayMove, ShowTable


@pytest.mark.parametrize("command", ["/cafe", "/trio"])
async def test_a_double_tap_is_one_move(evening, command):
    table = await evening.deal(command)
    ana = table.people[0]
    hand = table.hand(ana)

    taps = [evening.sandbox.tap(ana.user, hand, data) for data in button_data(hand, "m:")[:1] * 2]
    await evening.settle()

    assert len([seat for seat, _ in table.moves if seat == 0]) == 1
    assert [bool(tap.text) for tap in taps] == [True, False]


async def test_a_button_of_last_weeks_match_never_acts_on_todays(pudim):
    table = await pudim.deal("/cafe")
    ana = table.people[0]
    old = [(message, data) for message in (table.message, table.hand(ana)) for data in button_data(message)]
    await table.say(ana, "/cancelar")
    await pudim.advance(days=8)
    await table.deal("/cafe")
    traffic = Traffic(pudim)

    for message, data in old:
        assert says(await ana.press(message, data), "refusal-match-over")

    assert table.moves == []
    assert {call.method for call in traffic.calls} == {"answerCallbackQuery"}


async def test_a_second_lobby_points_to_the_match_in_play(evening):
    table = await evening.deal("/cafe")
    bruno, old = table.people[1], table.message

    await table.say(bruno, "/cafe")
    assert says(last(table.group), "seated-already")
    await bruno.tap(ShowTable(), last(table.group))

    assert last(table.group) is table.message
    assert not old.visible


@pytest.mark.parametrize("moment", ["lobby", "turn", "challenge"])
async def test_cancelling_leaves_no_timer_and_no_live_button(pudim, moment):
    table = await pudim.gather()
    ana, bruno, _ = table.people
    await (table.open if moment == "lobby" else table.deal)("/cafe")
    if moment == "challenge":
        await ana.tap(PlayMove(ANY, "pair pudim pudim"))
        await bruno.tap(PlayMove(ANY, "steal 0 pudim"))

    await table.say(ana, "/cancelar")

    everywhere = [*table.messages, *(message for person in table.people for message in person.messages)]
    assert {data for message in everywhere for data in button_data(message) if table.id in data} == {
        f"a:{table.id}:undo"
    }
    assert says(table, "fact-cancelled", name="Ana")
    traffic = Traffic(pudim)
    await pudim.advance(days=2)
    assert traffic.calls == []
    assert not pudim.clock.alarms


async def test_a_cancel_that_cannot_act_says_why(evening):
    table = await evening.gather()
    bruno = table.people[1]
    await table.say(bruno, "/cancelar")
    assert says(last(table.group), "refusal-no-match")

    await table.deal("/cafe")
    await table.say(bruno, "/cancelar")

    assert says(last(table.group), "refusal-host-only", name="Ana")
    assert table.stored().status == "running"


async def test_hammering_neither_floods_the_group_nor_holds_the_table_back(pudim):
    table = await pudim.deal("/cafe")
    ana, bruno, carla = table.people
    old_move = button_data(table.hand(ana), "m:")[0]
    await ana.tap(PlayMove(ANY, "pair pudim pudim"))
    await pudim.restart(**TELEGRAMS_LIMITS)
    pudim.sandbox.flood_limits = True
    traffic = Traffic(pudim)

    for _ in range(30):
        pudim.sandbox.say(carla.user, table.group, "/mesa")
        pudim.sandbox.say(carla.user, table.group, "/cafe")
        pudim.sandbox.tap(ana.user, table.message, old_move)
    await bruno.tap(PlayMove(ANY, "pair pudim pudim"))
    await pudim.advance(7)
    assert await stale_chats(table) == []

    await pudim.advance(30)
    assert len(traffic.to(table.group, SENDS)) == 2  # one table and one reply
    assert traffic.errors == []


async def test_no_live_button_is_left_with_someone_who_had_blocked_the_bot(pudim):
    table = await pudim.deal("/cafe")
    ana = table.people[0]
    hand = table.hand(ana)
    await pudim.advance(1)
    pudim.sandbox.block_bot(ana.user)
    await table.say(ana, "/cancelar")
    await ana.say("/start")
    assert not hand.visible or not button_data(hand, "m:")
