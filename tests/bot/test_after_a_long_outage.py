"""A long outage meets the commands that Telegram kept, the computers, the offer to go live, and a new bot."""

from locales import Words
from tests.support.alone import until_asked
from tests.support.people import button_data
from tests.support.shown import stored_snapshot
from tgbot.matches.pace import HOUR, PACES
from tgbot.screens.kit.times import rough_duration

WORDS = Words("pt-BR")


async def test_a_live_match_that_a_new_bot_could_not_reach_for_hours_comes_back_unhurried(pudim):
    table = await pudim.deal("/cafe")
    await pudim.stop()
    table.group.bot_status = "left"
    pudim.sandbox.change_bot(started=False)
    await pudim.start()
    await pudim.advance(hours=15)

    pudim.sandbox.add_bot(table.people[0].user, table.group)
    await pudim.advance(minutes=30)

    assert table.moves == []


async def test_a_pause_that_was_typed_early_in_the_outage_counts_as_long(pudim):
    table = await pudim.deal("/cafe")
    await pudim.stop()
    await table.say(table.people[0], "/pausar")
    await pudim.advance(hours=15)
    await pudim.start()
    assert (await stored_snapshot(table)).paused

    await table.say(table.people[0], "/continuar")

    assert (await stored_snapshot(table)).pace == PACES["unhurried"]


async def test_a_lobby_that_was_asked_for_just_before_the_bot_came_back_stays_open(pudim):
    table = await pudim.gather()
    await pudim.stop()
    await pudim.advance(hours=2)
    await table.say(table.people[0], "/cafe")
    await pudim.advance(5)

    await pudim.start()

    assert any(":start" in data for data in button_data(table.messages[-1]))


async def test_the_table_still_says_why_once_the_computers_have_moved(pudim):
    table = await pudim.deal("/cafe", 2, *["/robo"] * 4)
    for _ in table.people:
        await table.move("discard pudim")

    await pudim.restart(down_for=2 * HOUR)
    await until_asked(table)

    assert WORDS.plain("fact-slowed_after_an_outage", time=rough_duration(WORDS, 2 * HOUR)) in table.text


async def test_it_goes_live_when_the_last_who_had_not_agreed_leaves(pudim):
    table = await pudim.deal("/cafe")
    ana, *others = table.people
    await pudim.restart(down_for=2 * HOUR)
    for person in others:
        await person.press(table.message, f"a:{table.id}:pace:live")

    await table.say(ana, "/sair")

    assert (await stored_snapshot(table)).pace == PACES["live"]
