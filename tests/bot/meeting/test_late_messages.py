"""A group in slow mode holds messages back, and the world moves on meanwhile."""

from tests.support.wording import says

SLOW_MODE = 900


async def hold_back_new_messages(table):
    table.group.slow_mode = SLOW_MODE
    await table.say(table.people[1], "/ajuda")


async def let_them_through(table):
    """Returns the messages that the group gets."""
    known = set(table.group.history)
    for _ in range(12):
        await table.evening.advance(SLOW_MODE / 3)
    return [message for number, message in table.group.history.items() if number not in known]


async def test_a_champion_is_announced_however_long_the_group_makes_the_bot_wait(evening):
    table = await evening.deal("/trio")
    await table.finish()
    await evening.advance(days=30, hours=20, minutes=59)  # It is a minute to nine on the first of April.
    await hold_back_new_messages(table)

    assert [says(message, "champion") for message in await let_them_through(table)] == [True]
