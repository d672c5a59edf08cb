"""The tidying leaves alone whatever somebody is still owed, or can still press."""

from tests.support.shown import stale_chats, stored_snapshot
from tests.support.wording import says
from tgbot.matches.commands import Reopen
from tgbot.matches.pace import DAY
from tgbot.sandbox.faults import FloodWait


async def test_a_recap_that_has_waited_for_days_outlasts_a_restart(evening):
    table = await evening.deal("/cafe familia")
    ana = table.people[0]
    await ana.say("/viagem 1h")
    await evening.advance(minutes=59)
    evening.sandbox.fail(FloodWait(3 * DAY), "sendMessage", ana.chat)
    await evening.advance(days=2)
    await evening.advance(11)

    await evening.restart(down_for=2 * DAY)
    await evening.advance(30)

    assert sum(says(message, "welcome-back", "trip-over") for message in ana.messages) == 1


async def test_a_match_that_is_reopened_after_months_of_outage_is_shown_again(evening):
    table = await evening.deal("/cafe familia")
    await table.play(4)
    await table.say(table.people[0], "/cancelar")
    await evening.restart(down_for=70 * DAY)
    await evening.advance(30)

    await table.people[1].tap(Reopen(), table.message)
    await evening.advance(30)

    assert (await stored_snapshot(table)).is_open
    assert await stale_chats(table) == []
