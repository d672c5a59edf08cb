"""Telling everyone with an open match something."""

import asyncio

import pytest
from sqlalchemy import func, select

from storage.tables import AnnouncementRow, RecipientRow
from tests.support.club import Club
from tests.support.wording import ENGLISH, says
from tgbot.common.tasks import Tasks
from tgbot.delivery.budget import Budget, Rank
from tgbot.sandbox.faults import FloodWait, LoseReply

TEXT = "⏰ We stop at 15.30 <b>&</b> see example.com/status"


def copies(person):
    return [message for message in person.messages if TEXT in message.text]


def counts(people):
    return [len(copies(person)) for person in people]


async def test_it_counts_asks_and_tells_each_player_and_entrant_once(evening, operator):
    table = await evening.deal("/trio", ["Ana", "Bruno", "Carla", await evening.person("Ed", language="en")])
    ana, _, leaver, ed = table.people
    await evening.deal("/cafe sempressa", [ana, ed], "/robo")
    await table.say(leaver, "/sair")
    club, bystander = await Club.signed_up(evening, 2), await evening.person("Zé")

    for answer in ("n\n", ""):
        declined = operator.tries("announce", TEXT, typing=answer)
        assert (declined.exit_code, "5 people" in declined.output, "--yes" in declined.output) == (1, True, True)
    assert "no announcements" in operator.runs("announcements")
    operator.runs("announce", TEXT, typing="y\n")
    assert "waiting for the bot" in operator.runs("announcements")
    await evening.advance(11)
    await evening.restart()

    assert counts([*table.people, *club.people, bystander]) == [1, 1, 0, 1, 1, 1, 0]
    assert says(copies(ana)[0], "announcement")
    assert ENGLISH.says(copies(ed)[0], "announcement")
    assert copies(ana)[0].text.startswith("📣")
    assert copies(ana)[0].rings(ana.user)
    assert "sent to 5 of 5" in operator.runs("announcements")


@pytest.mark.parametrize(("lasts", "is_told"), [("12h", True), ("2h", False)])
async def test_a_sleeper_is_told_in_the_morning_if_it_still_holds(evening, operator, lasts, is_told):
    slow = await evening.deal("/cafe sempressa")
    await evening.advance(hours=12)
    live = await evening.deal("/trio", [slow.people[0], "Davi"], "/robo")

    output = await operator.has_done("announce", TEXT, "--yes", "--for", lasts)
    assert "2 will be told now" in output
    assert ("2 will be told when their night ends" if is_told else "2 will not be told") in output
    assert [copies(person)[0].silent for person in live.people] == [True, True]
    await live.say(live.people[0], "/cancelar")
    await evening.restart()
    await evening.advance(hours=7, minutes=55)
    assert counts(slow.people) == [1, 0, 0]
    await evening.advance(minutes=10)
    assert counts(slow.people) == [1, is_told, is_told]


async def test_a_closed_chat_is_told_when_it_opens_unless_that_is_too_late(evening, operator):
    shy = [await evening.person(name, greets=False) for name in ("Bruno", "Carla")]
    await evening.deal("/cafe sempressa", ["Ana", *shy])
    assert "2 will be told only if" in await operator.has_done("announce", TEXT, "--yes")
    await shy[0].say("/start")
    await operator.has_done("announcements", "--withdraw")
    await shy[1].say("/start")
    assert counts(shy) == [1, 0]


async def test_a_stopped_bot_sends_it_at_its_start_and_a_crash_repeats_nothing(evening, operator):
    people = [person for _ in range(4) for person in (await evening.deal("/cafe sempressa")).people]
    await evening.stop()
    operator.runs("announce", TEXT, "--yes")
    await evening.start(global_per_second=1)
    await evening.advance(4)
    assert 0 < sum(counts(people)) <= 5
    await evening.crash()
    await evening.start()
    await evening.advance(60)
    assert counts(people) == [1] * 12


async def test_it_is_tried_again_only_if_it_surely_did_not_arrive(evening, operator):
    table = await evening.deal("/cafe sempressa")
    evening.sandbox.fail(FloodWait(3), "sendMessage", table.people[0].chat)
    evening.sandbox.fail(LoseReply(), "sendMessage", table.people[1].chat)
    await operator.has_done("announce", TEXT, "--yes")
    await evening.advance(60)
    assert counts(table.people) == [1, 1, 1]


async def test_it_gets_no_write_while_a_live_question_waits(unstarted):
    budget, order = Budget(unstarted.clock, 1, tasks := Tasks()), []

    async def write(chat_id, rank):
        await budget.take(chat_id, rank)
        order.append(rank)

    budget.take_if_free()
    ranks = [Rank.ANNOUNCEMENT] + [Rank.LIVE_QUESTION] * 60
    writes = asyncio.gather(*(write(chat_id, rank) for chat_id, rank in enumerate(ranks)))
    await unstarted.advance(62)
    await writes
    await tasks.cancel()
    assert order[-1] is Rank.ANNOUNCEMENT


async def test_erasing_and_tidying_leave_nothing_of_it(evening, operator):
    def count(table):
        with evening.reading() as connection:
            return connection.scalar(select(func.count()).select_from(table))

    table = await evening.deal("/cafe sempressa")
    await operator.has_done("announce", TEXT, "--yes")
    await table.say(table.people[0], "/cancelar")
    await table.people[0].press(table.people[0].last, "p:erase:now")
    assert (count(AnnouncementRow), count(RecipientRow)) == (1, 2)
    await evening.restart(down_for=31 * 24 * 3600)
    assert (count(AnnouncementRow), count(RecipientRow)) == (0, 0)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [([" \u200b"], "empty"), (["x" * 3501], "3501"), (["a\x1bb"], r"\x1b"), (["hello", "--for", "soon"], "soon")],
)
async def test_bad_input_is_named(operator, arguments, cause):
    result = operator.tries("announce", "--yes", *arguments)
    assert (result.exit_code, cause in result.output) == (2, True)
