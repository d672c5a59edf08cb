"""Nobody stalls or hurries the others. tests/matches/test_stalling_and_hurrying.py tries every mix of these."""

import pytest

from tests.support.buttons import offers
from tests.support.people import Table, last
from tests.support.shown import stored_snapshot
from tests.support.wording import day_in_march, says
from tgbot.matches.commands import ChangePace, Join, KeepPace, Reopen, Vote
from tgbot.matches.journal import Agent
from tgbot.matches.pace import HOUR, PACES


async def ask_for(table, person, pace):
    return await person.press(table.message, f"a:{table.id}:pace:{pace}")


async def give_time(table, person):
    return await person.press(table.message, f"a:{table.id}:time:{int((await stored_snapshot(table)).deadline)}")


async def clock_of(table):
    snapshot = await stored_snapshot(table)
    return snapshot.pace.name, snapshot.deadline - table.evening.clock.now()


async def test_a_yes_to_the_old_pace_waits_for_everyone_and_keeps_the_deadline(pudim):
    table = await pudim.deal("/cafe")
    _, bruno, carla = table.people
    for pace in ("unhurried", "live"):
        await ask_for(table, bruno, pace)

    await carla.tap(ChangePace("live"))
    assert await clock_of(table) == ("unhurried", 4 * HOUR)
    await table.people[0].tap(ChangePace("live"))
    assert await clock_of(table) == ("live", 4 * HOUR)


async def test_proposing_the_old_pace_does_not_shield_a_slowdown_from_being_undone(pudim):
    table = await pudim.deal("/cafe")
    ana, bruno, _ = table.people
    for pace in ("unhurried", "live"):
        await ask_for(table, ana, pace)
    await bruno.tap(KeepPace())

    assert says(await ask_for(table, ana, "live"), "refusal-pace-overruled")
    await ask_for(table, bruno, "live")

    assert await clock_of(table) == ("live", 120)


@pytest.mark.parametrize("extra", [0, 120])
async def test_undoing_a_slowdown_restores_the_clock_even_after_a_restart(pudim, extra):
    table = await pudim.deal("/cafe")
    ana, bruno, _ = table.people
    if extra:
        await give_time(table, bruno)
    await pudim.advance(70)
    await ask_for(table, ana, "family")
    await pudim.restart(down_for=30)

    await ask_for(table, bruno, "live")

    assert await clock_of(table) == ("live", 50 + extra)


async def test_whoever_was_overruled_can_still_undo_somebody_elses_slowdown(pudim):
    table = await pudim.deal("/cafe", 2, "/robo")
    ana, bruno = table.people

    for person, pace in ((bruno, "unhurried"), (ana, "live"), (ana, "family"), (bruno, "live"), (ana, "family")):
        await ask_for(table, person, pace)

    assert await clock_of(table) == ("live", 120)


async def test_someone_asked_since_the_slowdown_gets_a_whole_turn_when_it_is_undone(pudim):
    table = await pudim.deal("/cafe")
    ana, _, carla = table.people
    await pudim.advance(100)
    await ask_for(table, ana, "unhurried")
    await table.move("discard pudim")

    await ask_for(table, carla, "live")

    assert await clock_of(table) == ("live", 120)


@pytest.mark.parametrize(("pace", "away", "back"), [("", "/sair", "/entrar"), ("sempressa", "/viagem 2d", "/voltei")])
async def test_going_and_coming_back_again_and_again_does_not_hold_the_turn(pudim, pace, away, back):
    table = await pudim.deal(f"/cafe {pace}")
    ana = table.people[0]
    await pudim.advance((await clock_of(table))[1] - 4)

    for _ in range(4):
        await (ana.say(away) if pace else table.say(ana, away))
        await (ana.say(back) if pace else table.say(ana, back))
        await pudim.advance(1.5)

    snapshot = await stored_snapshot(table)
    assert snapshot.journal.agents() == {0: Agent.STAND_IN}
    assert snapshot.players[0].is_playing


async def test_nobody_keeps_the_table_waiting_by_giving_an_absent_player_time(pudim):
    table = await pudim.deal("/cafe")
    for _ in range(3):
        await give_time(table, table.people[1])
        await pudim.advance(120)

    assert says(await give_time(table, table.people[1]), "refusal-time-given-enough")
    await give_time(table, table.people[2])

    assert await clock_of(table) == ("live", 240)


async def test_an_admin_who_plays_cannot_keep_it_night_for_ever(pudim):
    table = await pudim.deal("/cafe sempressa")

    for hour in range(12, 12 + 24 * 4, 8):
        await table.say(table.people[0], f"/config silencio {hour % 24}-{(hour + 9) % 24}")
        await pudim.advance(hours=8)

    assert table.moves


async def test_taking_the_clock_away_opens_no_vote_before_the_time_that_it_gave(pudim):
    table = await pudim.deal("/cafe correspondencia", 2, "/robo", "/config silencio 0-0")
    await ask_for(table, table.people[1], "family")

    await pudim.advance(-1, hours=24)
    assert not offers(table.message, Vote)
    await pudim.advance(1)
    assert offers(table.message, Vote)


async def test_a_challenge_between_two_people_with_no_clock_can_be_voted_on_and_is_defended(pudim):
    table = await pudim.deal("/cafe familia", 2, "/robo")
    await table.move("pair pudim pudim")
    await table.move("steal 0 pudim")
    await pudim.advance(days=1)

    await table.people[1].tap(Vote)

    assert table.moves[2] == (0, "play pudim")


async def two_tables(evening, first="/cafe", second="/trio"):
    everyone = await evening.gather(4)
    playing = Table(evening, everyone.group, everyone.people[:3])
    await playing.deal(first)
    lobby = Table(evening, everyone.group, everyone.people[3:])
    await lobby.open(second)
    return playing, lobby


async def test_nobody_sits_at_two_live_tables_of_a_group(pudim):
    playing, lobby = await two_tables(pudim)
    bruno = playing.people[1]

    assert says(await bruno.tap(Join(), lobby.message), "refusal-at-another-live-table")
    await lobby.say(bruno, "/entrar")
    assert says(last(lobby.group), "refusal-at-another-live-table")
    assert not (await stored_snapshot(lobby)).player_of(bruno.id)

    await playing.say(bruno, "/sair")
    await bruno.tap(Join(), lobby.message)
    assert (await stored_snapshot(lobby)).player_of(bruno.id)
    assert says(await bruno.tap(Join(), playing.hand(bruno)), "refusal-at-another-live-table")


@pytest.mark.parametrize("paces", [("sempressa", ""), ("", "sempressa"), ("sempressa", "familia")])
async def test_a_slow_table_is_no_obstacle_to_joining_another(pudim, paces):
    playing, lobby = await two_tables(pudim, f"/cafe {paces[0]}", f"/trio {paces[1]}")
    await playing.people[1].tap(Join(), lobby.message)
    assert (await stored_snapshot(lobby)).player_of(playing.people[1].id)


@pytest.mark.parametrize("trip", ["/viagem 5d esperar", "/viagem 5d"])
@pytest.mark.parametrize(("hours_home", "status"), [(23, "running"), (25, "cancelled")])
async def test_a_match_cancelled_during_a_trip_can_be_reopened_for_a_day_after_it(pudim, trip, hours_home, status):
    table = await pudim.deal("/cafe sempressa")
    ana, _, carla = table.people
    await carla.say(trip)
    await table.say(ana, "/cancelar")
    assert day_in_march(7) in table.hand(carla).text

    await pudim.advance(days=5)
    assert table.hand(carla).sent_at == pudim.clock.now()
    await pudim.advance(hours=hours_home)
    hand = table.hand(carla)
    await carla.say("/partidas")
    assert offers(carla.last, Reopen()) == (status == "running")
    await carla.tap(Reopen(), hand)

    assert table.stored().status == status
    assert (await stored_snapshot(table)).pace == PACES["unhurried"]
