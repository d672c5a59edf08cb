"""A step of the system's clock, either way, costs nobody a turn and does not silence the bot."""

import pytest

from tests.support.evening import TELEGRAMS_LIMITS
from tests.support.people import last
from tests.support.shown import stale_chats, stored_snapshot
from tgbot.matches.commands import Reopen
from tgbot.matches.pace import DAY, HOUR, PACES
from tgbot.sandbox.faults import Drop, FloodWait

NEARLY_AN_HOUR = 3500  # a longer step forward looks like a long outage, which slows a live match down
STEPS = [-400 * DAY, -HOUR, -45, -3, 3, 14, 45, NEARLY_AN_HOUR]
NOTICED_WITHIN = 10  # seconds, between two polls


async def times_out_after(table, seconds, *, slack=NOTICED_WITHIN + 1):
    moves = len(table.moves)
    await table.evening.advance(seconds - 1)
    assert len(table.moves) == moves
    await table.evening.advance(1 + slack)
    assert len(table.moves) > moves


@pytest.mark.parametrize("step", STEPS)
async def test_the_time_left_is_kept(pudim, step):
    table = await pudim.deal("/cafe")
    await pudim.advance(111)

    pudim.clock.step(step)

    await times_out_after(table, 9, slack=NOTICED_WITHIN if step < 0 else 120)
    assert await stale_chats(table) == []


@pytest.mark.parametrize("step", [-HOUR, -45, 45, NEARLY_AN_HOUR])
@pytest.mark.parametrize("begins", ["just before", "just after"])
async def test_a_turn_that_begins_with_it_has_its_whole_time(pudim, step, begins):
    table = await pudim.deal("/cafe")
    pudim.clock.step(step if begins == "just after" else 0)
    await table.move("discard pudim")
    pudim.clock.step(step if begins == "just before" else 0)

    await times_out_after(table, 120)


@pytest.mark.parametrize("step", [-HOUR, 45])
async def test_a_question_still_on_its_way_has_its_whole_time(pudim, step):
    table = await pudim.deal("/cafe")
    pudim.sandbox.fail(FloodWait(80), "sendMessage", table.people[1].chat)
    await table.move("discard pudim")
    await pudim.advance(50)

    pudim.clock.step(step)

    await times_out_after(table, 30 + 120)


async def test_replies_go_on_under_telegrams_limits_after_a_step_back(pudim):
    ana = await pudim.person("Ana")
    await pudim.restart(**TELEGRAMS_LIMITS)
    await ana.say("/ajuda")
    before = ana.last
    pudim.clock.step(-45)

    await ana.say("/regras")
    await pudim.advance(2)

    assert ana.last is not before


@pytest.mark.parametrize("step", [-HOUR, -45, 45, HOUR])
@pytest.mark.parametrize("when", ["before its turn", "while it waits"])
async def test_a_computer_plays_on(pudim, step, when):
    table = await pudim.deal("/cafe sempressa", 1, "/robo", "/robo")
    if when == "before its turn":
        pudim.clock.step(step)
    await table.move("discard pudim")
    if when == "while it waits":
        pudim.clock.step(step)

    await pudim.advance(NOTICED_WITHIN + pudim.app.config.computer_pause)

    assert [seat for seat, _ in table.moves][:2] == [0, 1]


@pytest.mark.parametrize("step", [-HOUR, 100])
async def test_a_pause_just_after_it_keeps_the_time_left(pudim, step):
    table = await pudim.deal("/cafe")
    await pudim.advance(10)
    pudim.clock.step(step)
    for command in ("/pausar", "/continuar"):
        await table.say(table.people[1], command)

    await times_out_after(table, 110)


@pytest.mark.parametrize("step", [-2 * DAY, -HOUR, -45, 45, NEARLY_AN_HOUR])
async def test_a_step_while_the_bot_is_stopped(pudim, step):
    table = await pudim.deal("/cafe")
    await pudim.advance(60)
    await pudim.stop()
    await pudim.advance(20)
    pudim.clock.step(step)

    await pudim.start()

    await times_out_after(table, 60, slack=0 if step < 150 else 60)


async def test_an_outage_after_a_step_back_is_given_back_and_an_earlier_one_is_not_given_twice(pudim):
    table = await pudim.deal("/cafe")
    await pudim.restart(down_for=100)
    pudim.clock.step(-HOUR)
    await table.move("discard pudim")
    pudim.sandbox.fail(Drop(), times=None)
    await pudim.advance(130)
    pudim.sandbox.heal()

    await times_out_after(table, 120)


@pytest.mark.parametrize("step", [-3 * DAY - 5 * HOUR, 3 * DAY + 5 * HOUR])
async def test_a_slow_match_keeps_its_waking_hours(pudim, step):
    table = await pudim.deal("/cafe sempressa")
    await pudim.advance(hours=1)
    await pudim.advance(NOTICED_WITHIN)
    pudim.clock.step(step)
    await table.say(table.people[1], "/ajuda")
    start, calendar = pudim.clock.now(), (await stored_snapshot(table)).venue.calendar

    await times_out_after(table, calendar.after(start, 3 * HOUR - NOTICED_WITHIN) - start)


async def test_nothing_expires_by_a_step_forward(pudim):
    lobby, paused, cancelled = await pudim.gather(), await pudim.deal("/cafe"), await pudim.deal("/cafe")
    await lobby.open("/cafe sempressa")
    await paused.say(paused.people[0], "/pausar")
    await cancelled.say(cancelled.people[0], "/cancelar")

    pudim.clock.step(60 * DAY)
    await pudim.advance(minutes=50)
    await cancelled.people[1].tap(Reopen(), cancelled.message)

    statuses = [(await stored_snapshot(table)).status for table in (lobby, paused, cancelled)]
    assert statuses == ["lobby", "running", "running"]


async def test_the_table_can_be_called_for_after_a_step_back(pudim):
    table = await pudim.deal("/cafe")
    await table.say(table.people[0], "/mesa")
    old = table.message
    await pudim.advance(30)
    pudim.clock.step(-HOUR)

    await table.say(table.people[0], "/mesa")

    assert not old.visible
    assert last(table.group) is table.message


@pytest.mark.parametrize("step", [2 * HOUR, 400 * DAY])
async def test_a_long_step_forward_may_be_a_suspended_machine_so_a_live_match_slows_down(pudim, step):
    table = await pudim.deal("/cafe")

    pudim.clock.step(step)
    await pudim.advance(minutes=10)

    assert (table.moves, (await stored_snapshot(table)).pace) == ([], PACES["unhurried"])
