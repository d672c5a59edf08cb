"""A group in slow mode holds messages back, and the world moves on meanwhile."""

from tests.support.wording import says

NAME = "Zuleica"
SLOW_MODE = 900


async def hold_back_new_messages(table, seconds=SLOW_MODE):
    table.group.slow_mode = seconds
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


async def test_the_round_of_a_cancelled_match_goes_out_without_an_erased_name(pudim):
    table = await pudim.deal("/cafe curto melhor3 correspondencia", [NAME, "Bruno", "Carla"])
    zuleica = table.people[0]
    await hold_back_new_messages(table)
    await table.play(until=lambda position: position.view(None).round == 1)
    await table.say(zuleica, "/cancelar")

    await zuleica.press(zuleica.last, "g:erase:now")

    sent = await let_them_through(table)
    assert any(says(message, "round-ended") for message in sent)
    assert [message.text for message in sent if NAME in message.text] == []


async def test_the_table_of_a_cancelled_match_goes_out_without_an_erased_name(pudim):
    table = await pudim.deal("/cafe correspondencia", [NAME, "Bruno", "Carla"])
    zuleica = table.people[0]
    await hold_back_new_messages(table)
    for command in ("/mesa", "/cancelar"):
        await table.say(zuleica, command)

    await zuleica.press(zuleica.last, "g:erase:now")

    [sent] = await let_them_through(table)
    assert says(sent, "ending-reopen")
    assert NAME not in sent.text


async def test_a_waiting_podium_does_not_go_out_with_the_short_form_of_an_erased_name(evening):
    await evening.restart(pictures=True)
    table = await evening.deal("/trio", ["Maria Auxiliadora", "Dona Maricotinha", "João Bartolomeu"])
    await table.finish()
    winner = table.person_at(table.position.view(None).winners[0])
    await hold_back_new_messages(table, 60)  # After a longer wait the answer would be dropped anyway.
    await table.say(table.people[0], "/ranking")

    await winner.press(winner.last, "g:erase:now")

    assert await let_them_through(table) == []
