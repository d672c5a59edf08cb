"""A live match that has stood still for long: its people may be asleep."""

import pytest

from tests.support.buttons import offers
from tests.support.shown import stored_snapshot
from tests.support.wording import says
from tgbot.matches.commands import ChangePace, Reopen
from tgbot.matches.pace import PACES

WAYS = [("pause", "resume"), ("cancel", "undo"), ("pause cancel", "undo")]


async def stop_and_start(table, stops, start, minutes):
    ana, bruno, _ = table.people
    for stop in stops.split():
        await ana.press(table.message, f"a:{table.id}:{stop}")
        await table.evening.advance(minutes=minutes / len(stops.split()))
    await bruno.press(table.message, f"a:{table.id}:{start}")


async def pace_of(table):
    return (await stored_snapshot(table)).pace


@pytest.mark.parametrize(("stops", "start"), WAYS)
async def test_it_comes_back_slow_and_everyone_is_told_why(pudim, stops, start):
    table = await pudim.deal("/cafe")
    await stop_and_start(table, stops, start, minutes=70)

    for person in (table.people[0], table.people[2]):
        assert says(person.last, "fact-slowed_after_a_stop")
        assert person.last.rings(person.user)
        assert offers(person.last, ChangePace("live"))
    await pudim.advance(minutes=30)
    assert table.moves == []


async def test_it_is_live_again_only_once_everyone_has_agreed(pudim):
    table = await pudim.deal("/cafe")
    ana, _, carla = table.people
    await stop_and_start(table, "pause", "resume", minutes=70)

    await carla.tap(ChangePace("live"))
    assert await pace_of(table) == PACES["unhurried"]
    await ana.tap(ChangePace("live"))
    assert await pace_of(table) == PACES["live"]


@pytest.mark.parametrize(("stops", "start"), WAYS)
async def test_a_shorter_stop_leaves_it_live(pudim, stops, start):
    table = await pudim.deal("/cafe")
    await stop_and_start(table, stops, start, minutes=50)
    assert await pace_of(table) == PACES["live"]


async def test_with_nobody_else_playing_it_stays_live(pudim):
    table = await pudim.deal("/cafe", 1, "/robo", "/robo")
    await table.say(table.people[0], "/pausar")
    await pudim.advance(hours=2)
    await table.say(table.people[0], "/continuar")
    assert await pace_of(table) == PACES["live"]


async def test_taking_a_lost_seat_back_does_not_start_the_last_sleepers_clock(pudim):
    table = await pudim.deal("/cafe")
    await pudim.advance(hours=2)
    paused = await stored_snapshot(table)
    [idle, _] = [table.person_at(player.seat) for player in paused.players if not player.is_playing]

    await table.say(idle, "/entrar")

    assert not (await stored_snapshot(table)).paused
    assert await pace_of(table) == PACES["unhurried"]


async def test_a_lobby_that_expired_is_not_reopened_live_over_its_peoples_heads(pudim):
    table = await pudim.gather()
    ana, bruno, _ = table.people
    await table.open("/cafe")
    await table.say(bruno, "/entrar")
    await pudim.advance(minutes=61)

    await bruno.tap(Reopen(), table.message)

    assert await pace_of(table) == PACES["unhurried"]
    assert offers(ana.last, ChangePace("live"))
