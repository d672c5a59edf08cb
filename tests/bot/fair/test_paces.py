"""Nobody is put on a faster clock than the one that they sat down to, or kept on a slower one."""

import pytest

from tests.support.shown import stored_snapshot
from tgbot.matches.pace import PACES, Pace


async def ask_for(table, person, pace):
    return await person.press(table.message, f"a:{table.id}:pace:{pace}")


async def pace_of(table):
    return (await stored_snapshot(table)).pace.name


async def test_a_guest_cannot_turn_a_slow_lobby_live_and_deal_while_the_others_sleep(pudim):
    table = await pudim.gather()
    await table.open("/cafe correspondencia")
    for person in table.people[1:]:
        await table.say(person, "/entrar")
    await pudim.advance(hours=15)

    await ask_for(table, table.people[2], "live")
    await table.say(table.people[2], "/comecar")
    await pudim.advance(hours=5)

    assert (table.stored().status, table.moves) == ("running", [])


async def test_a_lobby_slowed_to_draw_people_in_does_not_turn_live_after_the_deal(pudim):
    table = await pudim.gather()
    ana, bruno, carla = table.people
    await table.open("/cafe")
    await table.say(bruno, "/entrar")
    await ask_for(table, ana, "correspondence")
    await table.say(carla, "/entrar")
    await table.say(ana, "/comecar")

    await ask_for(table, bruno, "live")

    assert await pace_of(table) == "correspondence"


async def test_a_faster_pace_holds_once_everyone_has_agreed_and_one_no_ends_it(pudim):
    table = await pudim.deal("/cafe correspondencia")
    ana, bruno, carla = table.people
    for person in (ana, bruno):
        await ask_for(table, person, "live")
    await carla.press(carla.last, f"a:{table.id}:keep")
    for person in (carla, ana):
        await ask_for(table, person, "live")
    assert await pace_of(table) == "correspondence"

    await ask_for(table, bruno, "live")

    assert await pace_of(table) == "live"


@pytest.mark.parametrize("holdout", ["pace:live", "leave"])
@pytest.mark.parametrize(("minutes", "pace"), [(5, "live"), (15 * 60, "correspondence")])
async def test_a_yes_to_playing_live_does_not_keep_until_the_small_hours(pudim, holdout, minutes, pace):
    table = await pudim.deal("/cafe correspondencia")
    ana, bruno, carla = table.people
    for person in (ana, bruno):
        await ask_for(table, person, "live")
    await pudim.advance(minutes=minutes)

    await carla.press(table.message, f"a:{table.id}:{holdout}")

    snapshot = await stored_snapshot(table)
    assert snapshot.pace.name == pace
    assert not snapshot.proposed_pace or [player.agreed for player in snapshot.players] == [False, False, True]


@pytest.mark.parametrize("steps", [["family"], ["unhurried", "correspondence", "family"]])
async def test_a_slowdown_is_undone_by_any_other_player_and_not_made_again(pudim, steps):
    table = await pudim.deal("/cafe")
    ana, bruno, _ = table.people
    for pace in steps:
        await ask_for(table, ana, pace)

    await ask_for(table, bruno, "live")
    await ask_for(table, ana, "family")

    assert await pace_of(table) == "live"


async def test_a_typed_pace_is_brought_back_too(pudim):
    table = await pudim.deal("/cafe prazo=5min")
    await ask_for(table, table.people[0], "family")

    await ask_for(table, table.people[1], "live")

    assert (await stored_snapshot(table)).pace == Pace(300, PACES["live"].answer)


async def test_a_slow_match_robbed_of_its_clock_gets_it_back_the_next_day(pudim):
    table = await pudim.deal("/cafe correspondencia")
    await ask_for(table, table.people[0], "family")
    await pudim.advance(days=1)

    await ask_for(table, table.people[1], "correspondence")

    assert await pace_of(table) == "correspondence"


async def test_slowing_down_and_going_back_is_no_way_to_a_fresh_turn(pudim):
    table = await pudim.deal("/cafe")
    for pace in ("unhurried", "live"):
        await ask_for(table, table.people[0], pace)

    snapshot = await stored_snapshot(table)
    assert (snapshot.pace.name, snapshot.proposed_pace) == ("unhurried", "live")


@pytest.mark.parametrize("command", ["/config silencio 0-0", "/config fuso Asia/Tokyo"])
@pytest.mark.parametrize("minutes", [50, 5 * 60], ids=["22:50", "03:00"])
async def test_an_admin_who_plays_cannot_time_a_sleeper_out_by_moving_the_quiet_hours(pudim, command, minutes):
    table = await pudim.gather()
    await pudim.advance(hours=10)
    await table.deal("/cafe sempressa")
    await table.move("discard pudim")
    promised = (await stored_snapshot(table)).deadline
    await pudim.advance(minutes=minutes)

    await table.say(table.people[0], command)

    assert (await stored_snapshot(table)).deadline >= promised
