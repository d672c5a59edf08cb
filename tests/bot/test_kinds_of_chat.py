"""Chats and accounts that do not behave as a supergroup of ordinary people does."""

import pytest

from tests.support.people import Table, last
from tests.support.traffic import SENDS, Traffic
from tests.support.wording import says


@pytest.mark.parametrize("basic", [False, True])
async def test_a_silent_group_has_its_table_posted_afresh_less_and_less(pudim, basic):
    pudim.sandbox.shared_message_ids = True
    table = await pudim.deal("/cafe sempressa", basic=basic)
    traffic = Traffic(pudim)
    for _ in range(20):
        await pudim.advance(minutes=10)
        await table.move("discard pudim")
    assert len(traffic.to(table.group, SENDS)) == 4


@pytest.mark.parametrize("pictures", [False, True])
async def test_a_mention_that_is_refused_loses_no_message_and_is_not_tried_at_every_move(pudim, pictures):
    await pudim.restart(pictures=pictures)
    table = await pudim.deal("/cafe")
    _, bruno, carla = table.people
    bruno.user.mentionable = False
    traffic = Traffic(pudim)

    for _ in range(4):
        await table.move("discard pudim")
    assert says(table, "wait-turn", name="Bruno")
    assert (bool(table.message.photo), len(traffic.errors)) == (pictures, 1)
    await table.move("discard pudim")

    assert table.message.mentions == [carla.id]


@pytest.mark.parametrize("when", ["asked", "asked after blocking", "edited", "reminded"])
async def test_a_deleted_account_gets_a_computer_at_once(pudim, when):
    table = await pudim.deal("/cafe sempressa")
    ana, bruno, _ = table.people
    gone = bruno if when.startswith("asked") else ana
    if when == "asked after blocking":
        pudim.sandbox.block_bot(gone.user)
        await pudim.settle()
    if when == "edited":
        pudim.sandbox.tap(ana.user, ana.last, f"m:{table.id}:0:pair pudim pudim")
    pudim.sandbox.deactivate(gone.user)

    await (table.move("discard pudim") if gone is bruno else pudim.advance(hours=3 * (when == "reminded")))
    await pudim.advance(5)
    await table.play(until=lambda position: table.person_at(position.waiting) is gone)
    moves = len(table.moves)
    await pudim.advance(5)

    assert len(table.moves) > moves


async def test_an_account_deleted_after_its_chat_was_closed_is_found_out_at_the_reminder(pudim):
    table = await pudim.deal("/cafe sempressa")
    bruno = table.people[1]
    pudim.sandbox.block_bot(bruno.user)
    await table.move("discard pudim")
    pudim.sandbox.deactivate(bruno.user)

    await pudim.advance(5, hours=3)

    assert len(table.moves) == 2
    assert not any(says(message, "reminder", "reminder-in-group") for message in table.messages)


async def test_a_match_stays_among_the_comments_on_a_channels_post(pudim):
    table = await pudim.gather()
    table.topic = pudim.sandbox.channel_posts(table.group).id
    await table.say(table.people[0], "/cafe x")
    await table.deal("/cafe")
    await table.say(table.people[0], "/mesa")
    await table.play()
    assert table.result
    assert {message.topic for message in table.group.messages.values()} == {table.topic}


async def test_replies_and_a_match_stay_in_a_private_chats_topic(pudim):
    ana = await pudim.person("Ana", greets=False)
    for text in ("/ajuda", "/cafe prazo=2min", "/mao"):
        await ana.say(text, topic=7)
    await pudim.advance(110)
    assert says(ana.last, "reminder")
    assert [message.topic for message in ana.messages] == [7] * 3


async def test_replies_and_a_table_stay_in_a_channels_direct_messages(pudim):
    ana = await pudim.person("Ana")
    chat = pudim.sandbox.add_direct_messages("Canal", [ana.user])
    await ana.say("/cafe x", chat)
    assert last(chat).topic == ana.id

    await ana.say("/cafe", chat)

    assert Table(pudim, chat, [ana], ana.id).messages == list(chat.messages.values())
    assert len(chat.messages) == 2
