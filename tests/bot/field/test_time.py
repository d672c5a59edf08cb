"""Restarts, deadlines, and matches that nobody finishes."""

from unittest.mock import ANY

import pytest

from tests.support.people import button_data
from tests.support.shown import stale_chats, stored_snapshot
from tests.support.traffic import SENDS, Traffic
from tests.support.wording import says
from tgbot.matches.commands import BrowseMoves, PlayMove


@pytest.mark.parametrize("ending", ["stop", "crash"])
async def test_a_restart_keeps_the_position_the_buttons_and_the_time_left(pudim, ending):
    table = await pudim.deal("/cafe prazo=2min")
    ana, bruno, _ = table.people
    await ana.tap(PlayMove(ANY, "pair pudim pudim"))
    hand, moves = table.hand(bruno), table.moves
    await pudim.advance(60)

    await getattr(pudim, ending)()
    await pudim.advance(100)
    await pudim.start()
    await pudim.advance(59)

    assert table.moves == moves
    await bruno.tap(PlayMove(ANY, "pair pudim pudim"), hand)
    assert table.moves == [*moves, (1, "pair pudim pudim")]
    assert await stale_chats(table) == []


async def test_time_running_out_in_a_menu_makes_one_move_and_retires_the_menu(pudim):
    table = await pudim.deal("/cafe prazo=2min")
    ana = table.people[0]
    await ana.tap(BrowseMoves(ANY, "discard"))
    hand = table.hand(ana)
    discard, back = button_data(hand, "m:")[0], button_data(hand, "v:")[0]

    await pudim.advance(121)

    for data in (discard, back):
        assert says(await ana.press(hand, data), "refusal-too-late")
    assert [seat for seat, _ in table.moves] == [0]
    assert not button_data(table.hand(ana), ("m:", "v:"))


async def test_a_match_that_everyone_walks_away_from_ends_by_itself(evening):
    table = await evening.deal("/cafe")

    await evening.advance(days=2)

    assert table.stored().status == "cancelled"
    assert says(table, "ending-abandoned")
    assert not evening.clock.alarms


async def test_a_lobby_that_never_starts_expires_and_frees_the_chat(evening):
    table = await evening.gather()
    await table.open("/cafe")
    lobby, first_id = table.message, table.id

    await evening.advance(minutes=61)
    assert says(lobby, "ending-expired")

    await table.open("/trio")
    assert table.id != first_id


async def test_friends_play_over_days_and_are_reminded_once_a_turn(pudim):
    table = await pudim.deal("/cafe prazo=2d")
    await table.say(table.people[0], "/config silencio 0-0")

    for person in table.people:
        await pudim.advance(hours=47)
        assert table.waited is person
        assert len([message for message in person.messages if says(message, "reminder")]) == 1
        await person.tap(PlayMove(ANY, "pair pudim pudim"))

    assert table.moves == [(seat, "pair pudim pudim") for seat in range(3)]
    assert await stale_chats(table) == []


async def test_a_timer_that_finds_the_process_busy_fires_late(pudim):
    table = await pudim.deal("/cafe prazo=2min")
    await pudim.advance(119)

    pudim.clock.jump(4)
    await pudim.settle()

    assert [seat for seat, _ in table.moves] == [0]


async def test_a_timer_does_not_outlive_its_decision(pudim):
    table = await pudim.deal("/cafe prazo=2min")
    ana, bruno, _ = table.people
    await pudim.advance(80)
    await ana.tap(PlayMove(ANY, "pair pudim pudim"))
    traffic = Traffic(pudim)

    await pudim.advance(60)

    assert table.waited is bruno
    assert len(table.moves) == 1
    assert traffic.to(ana.chat, SENDS) == []


async def test_a_timer_does_not_outlive_its_match(pudim):
    table = await pudim.deal("/cafe prazo=2min")
    await table.say(table.people[0], "/cancelar")
    traffic = Traffic(pudim)

    await pudim.advance(hours=1)

    assert table.moves == []
    assert traffic.calls == []
    assert (await stored_snapshot(table)).deadline is None
