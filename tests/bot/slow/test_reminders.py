"""Reminders and quiet hours. The clock starts on a Monday, at noon in São Paulo."""

from unittest.mock import ANY

from tests.support.traffic import SENDS, Traffic
from tests.support.wording import day_in_march, says
from tgbot.sandbox.faults import FloodWait, LoseReply
from tgbot.screens.kit.page_commands import Configure


def reminders(chat):
    return [message for message in chat.messages.values() if says(message, "reminder", "reminder-in-group")]


async def test_one_reminder_comes_at_three_quarters_of_the_time(pudim):
    table = await pudim.deal("/cafe sempressa")
    await pudim.advance(-1, hours=3)
    traffic = Traffic(pudim)

    await pudim.advance(1)
    await pudim.crash()
    await pudim.start()
    await pudim.advance(minutes=59)

    [reminder] = reminders(table.people[0].chat)
    assert "Família" in reminder.text
    assert not reminder.silent
    assert len([call for call in traffic.calls if call.method in SENDS]) == 1


async def test_a_reminder_that_may_have_arrived_is_not_sent_again(pudim):
    table = await pudim.deal("/cafe")
    pudim.sandbox.fail(LoseReply(), "sendMessage")
    await pudim.advance(119)
    assert len(reminders(table.people[0].chat)) == 1


async def test_a_reminder_held_up_until_after_the_move_is_dropped(pudim):
    table = await pudim.deal("/cafe")
    pudim.sandbox.fail(FloodWait(20), "sendMessage")
    await pudim.advance(95)

    await table.move("discard pudim")
    await pudim.advance(30)

    assert reminders(table.people[0].chat) == []


async def test_reminders_that_are_due_together_are_one_message(pudim):
    family = await pudim.deal("/cafe sempressa", title="Família")
    await pudim.advance(minutes=5)
    await pudim.deal("/trio sempressa", family.people, title="Firma")

    await pudim.advance(hours=3, minutes=30)

    [reminder] = reminders(family.people[0].chat)
    assert "Família" in reminder.text
    assert "Firma" in reminder.text


async def test_someone_whose_private_chat_is_closed_is_mentioned_in_the_group(pudim):
    for tells_the_bot in (True, False):
        table = await pudim.deal("/cafe sempressa")
        ana = table.people[0]
        pudim.sandbox.block_bot(ana.user)
        if not tells_the_bot:
            pudim.sandbox.updates.clear()

        await pudim.advance(hours=3, minutes=30)

        assert [message.mentions for message in reminders(table.group)] == [[ana.id]]


async def test_reminders_can_be_turned_off(pudim):
    table = await pudim.deal("/cafe")
    ana = table.people[0]
    await ana.say("/config")
    await ana.tap(Configure("reminders", "off"))
    await pudim.advance(119)
    assert reminders(ana.chat) == []


async def test_a_slow_clock_stops_overnight_and_what_is_sent_then_is_silent(pudim):
    table = await pudim.deal("/cafe familia")
    ana, bruno, carla = table.people
    await pudim.advance(hours=10)
    for person in (ana, bruno, carla):
        await person.press(table.message, f"a:{table.id}:pace:unhurried")
    assert f"{day_in_march(2)}, 11:00" in table.text
    await table.move("discard pudim")
    assert not bruno.last.silent

    await pudim.advance(hours=4)
    await table.move("discard pudim")

    assert carla.last.silent
    assert table.message.silent
    assert f"{day_in_march(2)}, 12:00" in carla.last.text


async def test_a_live_clock_runs_all_night(pudim):
    await pudim.advance(hours=14)
    table = await pudim.deal("/cafe")
    await pudim.advance(121)
    assert len(table.moves) == 1
    assert not table.hand(table.people[1]).silent


async def test_a_group_chooses_its_zone_its_weekends_and_its_pace(pudim):
    table = await pudim.gather()
    ana, bruno, _ = table.people
    await table.say(ana, "/config fuso lisbon")
    settings = table.messages[-1]
    assert says(await bruno.tap(Configure("pace", "unhurried"), settings), "refusal-admin-only")
    for setting in ("pace", "pace", "quiet_weekends"):
        await ana.tap(Configure(setting, ANY), settings)
    await pudim.advance(days=4)

    await table.deal("/cafe")

    assert f"{day_in_march(9)}, 09:00" in table.text  # 8 hours on Friday, 15 on Monday and 1 on Tuesday


async def test_changing_the_quiet_hours_keeps_the_time_that_is_left(pudim):
    table = await pudim.deal("/cafe sempressa")
    await pudim.advance(hours=1)
    await table.say(table.people[0], "/config silencio 14-18")
    assert f"{day_in_march(1)}, 20:00" in table.text


async def test_a_reminder_comes_however_short_the_deadline(pudim):
    await pudim.restart(chat_per_second=1)
    table = await pudim.deal("/cafe prazo=1s")
    await pudim.advance(4)
    assert len(reminders(table.people[1].chat)) == 1
