"""Commands and links go on working when an admin or the operator changes something under a running bot."""

import pytest

from tests.support.people import Table, last
from tests.support.shown import stale_chats, stored_snapshot
from tests.support.traffic import Traffic
from tgbot.sandbox.faults import BadGateway

NEW_NAME = "baralho_bot"


def linked_bots(message):
    return {button["url"].split("/")[3].partition("?")[0] for button in message.buttons if "url" in button}


@pytest.mark.parametrize(("before", "after"), [(7, None), (None, None)], ids=["off", "on"])
@pytest.mark.parametrize(("command", "status"), [("/mesa", "running"), ("/cancelar", "cancelled")])
async def test_commands_find_the_match_after_topics_are_switched(pudim, before, after, command, status):
    table = await pudim.deal("/cafe", topic=before)
    old = table.message
    pudim.sandbox.switch_topics(table.group, on=before is None)
    table.topic = after
    traffic = Traffic(pudim)

    await table.say(table.people[0], command)

    assert (table.stored().status, traffic.errors) == (status, [])
    assert table.messages == [table.message] != [old]
    assert await stale_chats(table) == []


async def test_the_tables_of_several_topics_are_numbered_once_they_share_the_chat(pudim):
    kitchen = await pudim.deal("/cafe", topic=7)
    porch = Table(pudim, kitchen.group, kitchen.people, topic=9)
    await porch.deal("/trio")
    pudim.sandbox.switch_topics(kitchen.group, on=False)

    await kitchen.people[0].press(kitchen.message, f"a:{kitchen.id}:peek")

    snapshots = [await stored_snapshot(table) for table in (kitchen, porch)]
    assert {(one.number, one.venue.address.thread) for one in snapshots} == {(1, None), (2, None)}


async def test_the_table_of_a_closed_topic_is_still_edited(pudim):
    table = await pudim.deal("/cafe", topic=7)
    pudim.sandbox.close_topic(table.group, 7)
    await pudim.advance(61)  # so that it is due to be posted afresh

    await table.move("discard pudim")

    assert await stale_chats(table) == []


async def test_a_renamed_group_is_called_by_its_new_name(pudim):
    table = await pudim.deal("/cafe")
    pudim.sandbox.rename_group(table.group, "Primos")
    await pudim.settle()
    assert "Primos" in table.hand(table.people[0]).text


@pytest.mark.parametrize("text", [f"/cancelar@{NEW_NAME}", f"@{NEW_NAME} /cancelar"])
async def test_a_command_to_the_bots_new_name_acts_and_one_to_its_old_name_does_not(pudim, text):
    table = await pudim.deal("/cafe")
    ana, old_name = table.people[0], pudim.sandbox.username
    pudim.sandbox.promote_bot(table.group)
    pudim.sandbox.rename_bot(NEW_NAME)

    await table.say(ana, text)
    await table.say(ana, f"/trio@{old_name}")

    assert table.stored().status == "cancelled"
    assert table.messages == [table.message]


async def test_the_first_reply_after_a_rename_links_to_the_new_name(evening):
    evening.sandbox.rename_bot(NEW_NAME)
    ana = await evening.person("Ana")
    assert [linked_bots(message) for message in ana.messages] == [{NEW_NAME}]


async def test_the_first_tap_after_a_rename_opens_the_new_name(evening):
    await evening.restart(hand_in_group=False)  # Joining opens the private chat only if they cannot play without it.
    table = await evening.gather(["Ana", await evening.person("Bruno", greets=False)])
    await table.open("/cafe")
    evening.sandbox.rename_bot(NEW_NAME)

    tap = await table.people[1].press(table.message, f"a:{table.id}:join")

    assert tap.url.startswith(f"https://t.me/{NEW_NAME}?")


@pytest.mark.parametrize("then", ["someone writes elsewhere", "an hour passes", "a restart"])
async def test_a_standing_table_links_to_the_new_name(evening, then):
    table = await evening.deal("/cafe sempressa")
    await evening.advance(60)
    evening.sandbox.rename_bot(NEW_NAME)

    if then == "a restart":
        await evening.restart()
    else:
        await (evening.advance(hours=1) if then == "an hour passes" else evening.person("Zé"))

    assert linked_bots(table.message) == {NEW_NAME}


async def test_commands_to_other_bots_cost_few_requests(evening):
    table = await evening.gather()
    evening.sandbox.promote_bot(table.group)
    traffic = Traffic(evening)

    for _ in range(3):
        await table.say(table.people[0], "/ajuda@other_bot")
        await table.say(table.people[0], "/weather@third_bot")
    assert len(traffic.calls) == 1
    for number in range(30):
        await table.say(table.people[0], f"/ajuda@other{number}_bot")

    assert {call.method for call in traffic.calls} == {"getMe"}
    assert len(traffic.calls) <= 10


async def test_a_failed_question_about_the_name_is_asked_again(evening):
    table = await evening.gather()
    evening.sandbox.rename_bot(NEW_NAME)
    evening.sandbox.fail(BadGateway(), "getMe")

    await table.say(table.people[0], f"/trio@{NEW_NAME}")

    assert last(table.group).buttons
