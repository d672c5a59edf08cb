"""Paces, pauses, more time and votes."""

from unittest.mock import ANY

import pytest

from tests.support.buttons import ForMatch, buttons_for, label_of
from tests.support.people import Table, labels, last
from tests.support.shown import stored_snapshot
from tests.support.wording import day_in_march, says, words
from tgbot.matches.commands import Cancel, ChangePace, GiveTime, OpenHandMenu, PlayMove, Reopen, Resume, Vote


@pytest.mark.parametrize(("word", "turn", "answer"), [("sempressa", 4, 2), ("correspondencia", 24, 12)])
async def test_a_slow_pace_gives_its_hours(pudim, word, turn, answer):
    table = await pudim.deal(f"/cafe {word}")
    await table.say(table.people[0], "/config silencio 0-0")
    await table.move("pair pudim pudim")
    await table.move("steal 0 pudim")

    for hours in (answer, turn):
        moves = len(table.moves)
        await pudim.advance(-1, hours=hours)
        assert len(table.moves) == moves
        await pudim.advance(1)
        assert len(table.moves) == moves + 1


async def test_a_live_match_is_switched_to_a_slow_pace(pudim):
    table = await pudim.deal("/cafe")
    for command in (OpenHandMenu("options"), OpenHandMenu("pace"), ChangePace("unhurried")):
        await table.people[2].tap(command)

    await pudim.advance(hours=3)

    assert table.moves == []
    assert f"{day_in_march(1)}, 16:00" in table.text


async def test_anyone_seated_pauses_and_resumes_and_nothing_moves_in_between(pudim):
    table = await pudim.deal("/cafe")
    ana, bruno, carla = table.people
    await table.say(bruno, "/pausar")

    assert says(await table.move("discard pudim"), "refusal-paused")
    await pudim.advance(days=3)
    await carla.tap(Resume(), table.message)
    await pudim.advance(119)

    assert table.moves == []
    assert says(table.hand(ana), "hand-turn")


async def test_more_time_is_given_once_for_a_double_tap(pudim):
    table = await pudim.deal("/cafe")
    bruno = table.people[1]
    await bruno.tap(OpenHandMenu("options"))
    assert label_of(bruno.last, GiveTime) == words("button-more-time", name="Ana")
    [more] = [button["callback_data"] for button in buttons_for(bruno.last, GiveTime)]

    for _ in range(2):
        await bruno.press(bruno.last, more)

    await pudim.advance(239)
    assert table.moves == []
    await pudim.advance(2)
    assert len(table.moves) == 1


async def test_in_a_family_nobody_is_timed_out_until_most_of_the_others_vote(pudim):
    table = await pudim.deal("/cafe familia", 4)
    ana, bruno, carla, _ = table.people
    await pudim.advance(days=1)
    assert ana.last.text.startswith("⏰")
    await pudim.advance(days=9)

    assert says(await ana.tap(Vote, table.message), "refusal-cannot-vote")
    for _ in range(2):
        assert says(await bruno.tap(Vote, table.message), "toast-voted", missing=1)
    assert table.moves == []
    await carla.tap(Vote, table.message)

    assert [seat for seat, _ in table.moves] == [0]
    assert not says(table, "votes")


async def test_a_slow_match_and_a_live_one_share_a_group_and_a_command_asks_which(pudim):
    slow = await pudim.deal("/cafe sempressa")
    live = Table(pudim, slow.group, slow.people)
    await live.deal("/trio")
    ana = slow.people[0]

    await slow.say(ana, "/cancelar")
    question = last(slow.group)
    assert labels(question) == [
        words("button-which", emoji=words(f"{game}-emoji"), name=words("table-number", number=number), pace=words(pace))
        for game, number, pace in (("cafe", 1, "pace-unhurried"), ("trio", 2, "pace-live"))
    ]
    await ana.tap(ForMatch(live.id, Cancel()), question)

    assert (slow.stored().status, live.stored().status) == ("running", "cancelled")


async def test_an_admin_cancels_and_a_button_undoes_it_for_a_day(pudim):
    table = await pudim.gather()
    ana, bruno, carla = table.people
    table.people = [bruno, carla]
    await table.deal("/cafe", "/robo")
    await table.move("pair pudim pudim")

    await table.say(ana, "/cancelar")
    await pudim.advance(hours=23)
    assert says(await (await pudim.person("Zé")).tap(Reopen(), table.message), "refusal-not-seated")
    await carla.tap(Reopen(), table.message)
    await carla.tap(PlayMove(ANY, "pair pudim pudim"))
    assert len(table.moves) == 2

    await table.say(bruno, "/cancelar")
    await pudim.advance(hours=25)
    assert says(await bruno.tap(Reopen(), table.message), "refusal-match-over")


async def test_a_slow_match_that_nobody_touches_ends_after_a_month(pudim):
    table = await pudim.deal("/cafe familia")
    await pudim.advance(days=29)
    assert table.stored().status == "running"
    await pudim.advance(days=2)
    assert table.stored().status == "cancelled"


@pytest.mark.parametrize("how", ["outage", "pause", "opens the private chat"])
async def test_time_that_was_given_is_kept(pudim, how):
    ana = await pudim.person("Ana", greets=how != "opens the private chat")
    table = await pudim.deal("/cafe", [ana, "Bruno", "Carla"])
    bruno = table.people[1]
    for _ in range(3):
        await bruno.tap(OpenHandMenu("options"))
        await bruno.tap(GiveTime)
    left = (await stored_snapshot(table)).deadline - pudim.clock.now()
    assert left == 480
    if how == "outage":
        await pudim.restart(down_for=151)
    elif how == "pause":
        await table.say(bruno, "/pausar")
        await bruno.tap(Resume(), table.message)
    else:
        await ana.say("/start")
    assert (await stored_snapshot(table)).deadline - pudim.clock.now() >= left


async def test_a_slow_match_goes_live_once_everyone_agrees_and_the_running_deadline_stays(pudim):
    table = await pudim.deal("/cafe sempressa")
    ana, bruno, carla = table.people
    await table.move("discard pudim")
    old_hand, go_live = table.hand(bruno), f"a:{table.id}:pace:live"

    assert says(await carla.press(table.message, go_live), "toast-pace-proposed")
    for person in (bruno, ana):
        await person.tap(ChangePace("live"))
    await pudim.advance(hours=3)

    assert not old_hand.visible
    assert table.waited is bruno
    await table.move("discard pudim")
    await pudim.advance(121)
    assert len(table.moves) == 3
