"""A person's clock runs from when their question was delivered."""

import re

import pytest

from tests.support.people import button_data
from tests.support.traffic import EDITS, Traffic
from tests.support.wording import says
from tgbot.sandbox.faults import Drop, FloodWait, Refuse

TURN = 120  # seconds, at the live pace


def deadline_on(message):
    return int(re.search(r'<tg-time unix="([0-9]+)"', message.html)[1])


async def runs_out_after(table, seconds):
    moves = len(table.moves)
    await table.evening.advance(seconds - 1)
    was_early = len(table.moves) > moves
    await table.evening.advance(2)
    return not was_early and len(table.moves) > moves


async def ask_late(evening, seconds):
    table = await evening.deal("/cafe")
    evening.sandbox.fail(FloodWait(seconds), "sendMessage", table.people[1].chat)
    await table.move("discard pudim")
    return table


@pytest.mark.parametrize("late", [1, 30, 100, 400])
async def test_a_late_question_has_its_whole_time_and_says_so_with_no_second_edit(pudim, late):
    table = await ask_late(pudim, late)
    bruno, traffic = table.people[1], Traffic(pudim)
    await pudim.advance(late)
    question = bruno.last
    assert button_data(question, "m:")
    assert 0 <= question.sent_at + TURN - deadline_on(question) < 2
    assert deadline_on(table.message) <= deadline_on(question)

    await pudim.advance(60)
    assert [call for call in traffic.calls if call.method in EDITS] == []
    assert bruno.last is question
    await pudim.advance(31)

    assert says(bruno.last, "reminder")
    assert deadline_on(bruno.last) == deadline_on(question)
    assert await runs_out_after(table, TURN - 91)


async def test_it_holds_across_a_kill_between_the_commit_and_the_send(pudim):
    table = await ask_late(pudim, 30)
    await pudim.advance(20)
    await pudim.crash()
    await pudim.advance(100)
    await pudim.start()

    assert deadline_on(table.people[1].last) == pudim.clock.now() + TURN
    assert await runs_out_after(table, TURN)


async def test_the_buttons_that_give_time_work_once_whichever_deadline_they_showed(pudim):
    for order in (1, -1):
        table = await ask_late(pudim, 30)
        ana, bruno, _ = table.people
        await pudim.advance(30)
        deadlines = [deadline_on(table.message), deadline_on(bruno.last)][::order]
        assert len(set(deadlines)) == 2

        for deadline in (*deadlines, *deadlines):
            await ana.press(table.message, f"a:{table.id}:time:{deadline}")

        assert await runs_out_after(table, 2 * TURN)


async def test_a_closed_chat_has_its_clock_run_from_the_attempt(pudim):
    table = await pudim.deal("/cafe")
    pudim.sandbox.block_bot(table.people[1].user)
    await table.move("discard pudim")
    assert await runs_out_after(table, TURN)


async def test_opening_a_closed_chat_gives_the_whole_time_once(pudim):
    table = await pudim.deal("/cafe")
    bruno = table.people[1].user
    pudim.sandbox.block_bot(bruno)
    await table.move("discard pudim")

    for _ in range(2):
        await pudim.advance(50)
        pudim.sandbox.block_bot(bruno)
        await pudim.settle()
        pudim.sandbox.unblock_bot(bruno)
        await table.people[1].say("/start")

    assert await runs_out_after(table, TURN - 50)


async def test_blocking_and_unblocking_after_the_question_came_gains_nothing(pudim):
    table = await pudim.deal("/cafe")
    await table.move("discard pudim")
    await pudim.advance(50)

    pudim.sandbox.block_bot(table.people[1].user)
    await pudim.settle()
    pudim.sandbox.unblock_bot(table.people[1].user)
    await table.people[1].say("/start")

    assert await runs_out_after(table, TURN - 50)


@pytest.mark.parametrize("fault", [Drop(), Refuse(500, "Internal Server Error")], ids=repr)
async def test_a_chat_that_fails_for_ever_does_not_stop_the_match(pudim, fault):
    table = await pudim.deal("/cafe")
    pudim.sandbox.fail(fault, chat=table.people[1].chat, times=None)
    await table.move("discard pudim")

    await pudim.advance(minutes=10)
    assert len(table.moves) == 1
    await pudim.advance(minutes=3)

    assert len(table.moves) > 1
