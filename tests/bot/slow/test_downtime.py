"""Time during which the bot was down, or cut off, is given back."""

from unittest.mock import ANY

import pytest

from tests.support.people import button_data
from tests.support.shown import stale_chats
from tests.support.traffic import SENDS, Traffic
from tests.support.wording import says
from tgbot.matches.commands import BrowseMoves
from tgbot.matches.pace import DAY, HOUR
from tgbot.sandbox.faults import Drop, Hang


@pytest.mark.parametrize("outage", [5, HOUR, 7 * DAY])
async def test_nobody_loses_time_and_no_stale_reminder_comes(pudim, outage):
    table = await pudim.deal("/cafe sempressa")
    await table.say(table.people[0], "/config silencio 0-0")
    await pudim.advance(hours=2, minutes=30)
    traffic = Traffic(pudim)

    await pudim.restart(down_for=outage)
    await pudim.advance(minutes=29)
    assert [call for call in traffic.calls if call.method in SENDS] == []
    await pudim.advance(59, minutes=60)
    assert table.moves == []
    assert len([message for message in table.people[0].messages if says(message, "reminder")]) == 1
    await pudim.advance(2)

    assert len(table.moves) == 1


async def test_a_tap_that_telegram_kept_is_taken_before_any_timer_fires(pudim):
    table = await pudim.deal("/cafe")
    ana = table.people[0]
    await pudim.advance(119)
    await pudim.crash()
    await pudim.advance(60)

    await ana.tap(BrowseMoves(ANY, "discard"))
    await table.move("discard pudim")
    await pudim.start()

    assert table.moves == [(0, "discard pudim")]


async def test_after_an_outage_longer_than_telegram_keeps_a_tap_a_live_match_asks_afresh(pudim):
    table = await pudim.deal("/cafe")
    ana = table.people[0]
    old = table.hand(ana)
    await pudim.stop()
    await table.move("discard pudim")
    await pudim.advance(minutes=10)

    await pudim.start()
    await pudim.advance(119)

    assert table.moves == []
    assert not old.visible
    assert button_data(table.hand(ana), "m:")


@pytest.mark.parametrize("fault", [Drop(), Hang(100)])
async def test_no_clock_runs_out_while_telegram_cannot_be_reached(pudim, fault):
    table = await pudim.deal("/cafe")
    await pudim.advance(60)
    pudim.sandbox.fail(fault, "getUpdates", times=None)
    pudim.sandbox.fail(Drop(), times=None)

    await pudim.advance(100)
    assert table.moves == []
    pudim.sandbox.heal()
    await pudim.advance(55)
    assert table.moves == []
    await pudim.advance(30)

    assert len(table.moves) == 1


async def test_a_two_week_match_that_is_restarted_every_night(evening):
    table = await evening.deal("/cafe correspondencia", 4)
    pressed, days = [], 0

    while table.waited:
        for _ in range(8):
            if table.waited:
                length = len(table.moves)
                await table.move()
                pressed.append(table.moves[length])
            await evening.advance(hours=1)
        assert await stale_chats(table) == []
        await evening.advance(hours=7)
        await (evening.crash if days % 2 else evening.stop)()
        await evening.advance(hours=1)
        await evening.start()
        await evening.advance(hours=8)
        days += 1

    assert days >= 13
    assert [move for move in table.moves if move[1] != "yield"] == [move for move in pressed if move[1] != "yield"]
    assert len([message for message in table.messages if says(message, "result")]) == 1
    assert len([message for message in table.messages if message.buttons]) == 1


async def test_a_suspended_process_gives_the_time_back(pudim):
    table = await pudim.deal("/cafe")
    pudim.clock.jump(3600)  # no poll and no heartbeat for an hour
    await pudim.advance(119)
    assert table.moves == []
    await pudim.advance(2)
    assert len(table.moves) == 1


async def test_a_tap_made_in_time_is_taken_before_the_timer_though_the_poll_is_stuck(pudim):
    table = await pudim.deal("/cafe")
    await pudim.advance(108)
    pudim.sandbox.fail(Hang(15), "getUpdates")
    await pudim.advance(4)
    await table.move("discard pudim")
    assert table.moves == []
    await pudim.advance(20)
    assert table.moves == [(0, "discard pudim")]
