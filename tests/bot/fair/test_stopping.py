"""Nobody ends a match for the others, holds it up against their will, or stops it unnoticed."""

import pytest

from tests.support.shown import stored_snapshot
from tests.support.traffic import SENDS, Traffic
from tests.support.wording import says
from tgbot.matches.commands import GiveTime, OpenHandMenu, Reopen


async def seconds_left(table):
    return (await stored_snapshot(table)).deadline - table.evening.clock.now()


async def test_a_host_whose_cancelling_was_undone_can_only_leave(pudim):
    table = await pudim.deal("/cafe")
    ana, bruno, _ = table.people  # she is an admin too
    await table.say(ana, "/cancelar")
    await bruno.tap(Reopen(), table.message)
    await table.move("discard pudim")

    await table.say(ana, "/cancelar")
    await table.say(ana, "/cancelar", anonymous=True)
    assert says(await ana.press(ana.last, f"a:{table.id}:cancel"), "refusal-cancel-overruled")
    for command in ("/sair", "/cancelar", "/entrar", "/cancelar"):
        await table.say(ana, command)

    assert table.stored().status == "running"
    assert (await stored_snapshot(table)).host_id == bruno.id


async def test_an_admin_who_plays_gains_nothing_by_cancelling_anonymously(pudim):
    table = await pudim.deal("/cafe")
    ana, bruno, _ = table.people
    await table.say(ana, "/cancelar", anonymous=True)
    assert table.stored().status == "cancelled"
    await bruno.tap(Reopen(), table.message)

    await table.say(ana, "/cancelar", anonymous=True)

    assert table.stored().status == "running"


async def test_a_host_cannot_prevent_the_reopening_by_opening_another_table(pudim):
    table = await pudim.deal("/cafe")
    ana, bruno, _ = table.people
    for command in ("/cancelar", "/trio"):
        await table.say(ana, command)

    await bruno.tap(Reopen())

    assert table.stored().status == "running"


@pytest.mark.parametrize("way", ["pause", "cancel", "leave"])
@pytest.mark.parametrize("extra", [0, 120])
async def test_a_short_stop_of_any_kind_keeps_the_time_left(pudim, way, extra):
    table = await pudim.deal("/cafe")
    ana, bruno, _ = table.people
    if extra:
        await bruno.tap(OpenHandMenu("options"))
        await bruno.tap(GiveTime)
    await pudim.advance(100)

    stop, start = {"pause": ("pause", "resume"), "cancel": ("cancel", "undo"), "leave": ("leave", "join")}[way]
    await ana.press(table.message, f"a:{table.id}:{stop}")
    await pudim.advance(1)
    await ana.press(table.message, f"a:{table.id}:{start}")

    assert await seconds_left(table) == 20 + extra


async def test_a_stop_longer_than_the_allowance_gives_a_fresh_one(pudim):
    table = await pudim.deal("/cafe")
    await pudim.advance(100)
    await table.say(table.people[0], "/pausar")
    await pudim.advance(121)
    await table.say(table.people[0], "/continuar")

    assert await seconds_left(table) == 120


async def test_blocking_the_bot_and_opening_it_again_gains_no_time(pudim):
    table = await pudim.deal("/cafe")
    ana = table.people[0]
    await pudim.advance(100)

    for verbs, left in (((), 15), (("cancel", "undo"), 10)):
        for verb in verbs:
            await ana.press(table.message, f"a:{table.id}:{verb}")
        await pudim.advance(5)
        pudim.sandbox.block_bot(ana.user)
        await pudim.settle()
        pudim.sandbox.unblock_bot(ana.user)
        await ana.say("/start")
        assert await seconds_left(table) == left


async def test_a_player_takes_more_time_once_and_then_it_is_for_the_others_to_give(pudim):
    table = await pudim.deal("/cafe")
    ana, bruno, _ = table.people

    for person, left in ((ana, 240), (ana, 240), (bruno, 360)):
        await person.press(table.message, f"a:{table.id}:time:{int((await stored_snapshot(table)).deadline)}")
        assert await seconds_left(table) == left


async def test_a_pause_that_another_ended_is_not_made_again_before_the_next_move(pudim):
    table = await pudim.deal("/cafe")
    ana, bruno, _ = table.people
    for person, command in ((ana, "/pausar"), (bruno, "/continuar"), (ana, "/pausar")):
        await table.say(person, command)
    assert not (await stored_snapshot(table)).paused

    await table.move("discard pudim")
    await table.say(ana, "/pausar")

    assert (await stored_snapshot(table)).paused


async def test_someone_who_lost_their_seat_cannot_hold_up_the_last_player(pudim):
    table = await pudim.deal("/cafe", 2, "/robo")
    ana, bruno = table.people
    while (await stored_snapshot(table)).players[0].is_playing:
        await (table.move("discard pudim") if table.waited is bruno else pudim.advance(61))

    for person, command in ((ana, "/pausar"), (bruno, "/continuar"), (ana, "/pausar")):
        await table.say(person, command)

    assert not (await stored_snapshot(table)).paused


@pytest.mark.parametrize(("stop", "start"), [("pause", "resume"), ("cancel", "undo")])
async def test_stopping_and_starting_cannot_ring_the_others_without_end(pudim, stop, start):
    table = await pudim.deal("/cafe sempressa")
    ana, bruno, _ = table.people
    sent = []

    for _ in range(6):
        traffic = Traffic(pudim)
        for verb in (stop, start):
            await ana.press(table.message, f"a:{table.id}:{verb}")
        sent.append(bool(traffic.to(bruno.chat, SENDS)))

    assert sent == [True] * 3 + [False] * 3


@pytest.mark.parametrize(("command", "key"), [("/pausar", "fact-paused"), ("/cancelar", "fact-cancelled")])
async def test_whoever_stops_a_slow_match_rings_every_other_player(pudim, command, key):
    table = await pudim.deal("/cafe correspondencia")
    await pudim.advance(60)

    await table.say(table.people[0], command)

    for person in table.people[1:]:
        assert person.last.sent_at == pudim.clock.now()
        assert person.last.rings(person.user)
        assert says(person.last, key, name="Ana")


@pytest.mark.parametrize("paused", [False, True])
async def test_the_bot_warns_every_player_before_it_ends_a_slow_match_and_tells_them_after(pudim, paused):
    table = await pudim.deal("/cafe familia")
    if paused:
        await table.say(table.people[0], "/pausar")

    for days, status in ((27.5, "running"), (1, "running"), (2, "cancelled")):
        traffic = Traffic(pudim)
        await pudim.advance(days=days)
        assert table.stored().status == status
        assert days > 2 or all(traffic.to(person.chat, SENDS) for person in table.people)
