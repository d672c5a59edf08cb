"""Each way in which Telegram refuses or fails a request."""

import logging
import re
from unittest.mock import ANY

import pytest
from telegram import Bot
from telegram.error import InvalidToken

from tests.support.people import button_data, last
from tests.support.shown import stale_chats
from tests.support.traffic import Traffic
from tests.support.wording import says
from tgbot.matches.commands import PlayMove
from tgbot.sandbox.faults import BadGateway, Drop, FloodWait, Hang, Late, LoseReply, Refuse

PASSING = [
    FloodWait(20),
    Refuse(429, "Too Many Requests: retry after 7"),
    Refuse(429, "Too Many Requests"),
    Refuse(500, "Internal Server Error"),
    BadGateway(),
    Drop(),
    LoseReply(),
    Late(5),
    Hang(8),
]


@pytest.mark.parametrize("fault", PASSING, ids=repr)
@pytest.mark.parametrize(
    "method", ["getUpdates", "answerCallbackQuery", "sendMessage", "editMessageText", "deleteMessage"]
)
async def test_a_passing_failure_loses_nothing(pudim, fault, method):
    table = await pudim.deal("/cafe")
    pudim.sandbox.fail(fault, method)

    await table.people[0].tap(PlayMove(ANY, "pair pudim pudim"))
    await pudim.advance(60)

    assert table.moves == [(0, "pair pudim pudim")]
    assert await stale_chats(table) == []


async def test_an_edit_that_lands_on_top_of_a_later_one_is_written_over(pudim):
    table = await pudim.deal("/cafe")
    pudim.sandbox.fail(Late(10), "editMessageText", table.group)
    await table.move("discard pudim")
    await table.move("discard pudim")

    await pudim.advance(11)
    assert await stale_chats(table) == ["Família"]
    await pudim.advance(30)

    assert await stale_chats(table) == []


@pytest.mark.parametrize(
    "description",
    [
        "message to edit not found",
        "MESSAGE_ID_INVALID",
        "message can't be edited",
        "there is no text in the message to edit",
        "canceled by new edit message request",
    ],
)
async def test_a_message_that_cannot_be_edited_is_shown_all_the_same(pudim, description):
    table = await pudim.deal("/cafe")
    pudim.sandbox.fail(Refuse(400, f"Bad Request: {description}"), "editMessageText", times=2)
    await table.move("pair pudim pudim")
    await pudim.advance(5)
    assert await stale_chats(table) == []


async def test_a_deleted_table_and_deleted_hands_come_back(pudim):
    table = await pudim.deal("/cafe")
    ana = table.people[0]
    hand = table.hand(ana)
    for message in (table.message, *(table.hand(person) for person in table.people[:2])):
        pudim.sandbox.delete_message(message)

    await ana.tap(PlayMove(ANY, "pair pudim pudim"), hand)

    assert len(table.moves) == 1
    assert await stale_chats(table) == []


SHUT_OUT = {
    "muted": (lambda box, t: box.mute_bot(t.group), lambda box, t: box.unmute_bot(t.group)),
    "kicked": (
        lambda box, t: box.kick_bot(t.people[0].user, t.group),
        lambda box, t: box.add_bot(t.people[0].user, t.group),
    ),
    "topic closed": (
        lambda box, t: box.close_topic(t.group, t.topic),
        lambda box, t: box.reopen_topic(t.group, t.topic),
    ),
}


@pytest.mark.parametrize("how", SHUT_OUT)
async def test_a_match_goes_on_in_private_and_its_result_waits_for_the_group(evening, how):
    shut_out, let_in = SHUT_OUT[how]
    table = await evening.deal("/trio", topic=7)
    shut_out(evening.sandbox, table)

    await table.play()
    traffic = Traffic(evening)
    await evening.advance(days=2)
    assert (table.result, traffic.calls) == (None, [])
    await evening.restart()
    let_in(evening.sandbox, table)
    await evening.settle()

    assert table.position.setup.seed in table.result.text
    assert await stale_chats(table) == []


@pytest.mark.parametrize(
    "refusal",
    [
        Refuse(403, "Forbidden: bot is not a member of the supergroup chat"),
        Refuse(403, "Forbidden: the group chat was deleted"),
        Refuse(400, "Bad Request: chat not found"),
        Refuse(400, "Bad Request: have no write access to the chat"),
    ],
    ids=repr,
)
async def test_a_group_that_is_gone_is_not_hammered(pudim, refusal):
    table = await pudim.deal("/cafe")
    pudim.sandbox.fail(refusal, chat=table.group, times=None)
    traffic = Traffic(pudim)

    await table.move("discard pudim")
    await pudim.advance(80)

    assert len(traffic.to(table.group)) == 1
    assert says(table.people[1].last, "hand-turn")


@pytest.mark.parametrize("refusal", [None, Refuse(400, "Bad Request: TOPIC_DELETED")], ids=repr)
async def test_a_match_whose_topic_is_deleted_goes_on_in_general(pudim, refusal):
    table = await pudim.deal("/cafe", topic=7)
    pudim.sandbox.delete_topic(table.group, 7)
    if refusal:
        pudim.sandbox.fail(refusal, "sendMessage", table.group)

    await table.move("discard pudim")

    assert last(table.group).topic is None
    assert says(last(table.group), "wait-turn", name="Bruno")


async def test_a_reply_in_an_ordinary_group_is_not_taken_for_a_topic(evening):
    table = await evening.gather()
    await table.people[0].say("/cafe", table.group, topic=55)
    assert last(table.group).topic is None


@pytest.mark.logs_errors
async def test_a_message_refused_for_its_content_is_not_retried_and_the_next_one_is_sent(pudim):
    table = await pudim.deal("/cafe")
    pudim.sandbox.fail(Refuse(400, "Bad Request: can't parse entities: x"), "editMessageText", table.group)
    traffic = Traffic(pudim)
    await table.move("discard pudim")
    await pudim.advance(30)
    assert len(traffic.to(table.group)) == 1

    await table.move("discard pudim")

    assert await stale_chats(table) == []


async def test_a_tap_too_old_to_answer_still_counts(pudim):
    table = await pudim.deal("/cafe")
    await pudim.stop()
    tap = await table.move("discard pudim")
    await pudim.advance(100)
    await pudim.start()
    assert (tap.answered, len(table.moves)) == (False, 1)


@pytest.mark.logs_errors
async def test_a_second_instance_polling_is_reported_and_outlasted(pudim, caplog):
    table = await pudim.deal("/cafe")
    async with Bot(pudim.sandbox.token, base_url=f"{pudim.sandbox.url}/bot") as other:
        await other.get_updates()
    await pudim.advance(1)

    await table.move("discard pudim")

    assert "another program is polling" in caplog.text
    assert len(table.moves) == 1


async def test_a_webhook_left_by_an_earlier_run_is_removed(unstarted):
    unstarted.sandbox.webhook.url = f"{unstarted.sandbox.url}/left-over"
    await unstarted.start()
    await unstarted.advance(1)
    assert (await unstarted.person("Ana")).messages


async def test_a_start_waits_out_a_telegram_that_is_down(unstarted):
    unstarted.sandbox.fail(BadGateway(), times=None)
    await unstarted.start()
    await unstarted.advance(60)
    unstarted.sandbox.heal()
    await unstarted.advance(60)

    assert (await unstarted.person("Ana")).messages
    assert unstarted.sandbox.profile.commands


async def test_a_token_revoked_mid_match_stops_the_bot(pudim):
    table = await pudim.deal("/cafe")
    pudim.sandbox.fail(Refuse(401, "Unauthorized"), times=None)
    with pytest.raises(InvalidToken):
        await pudim.advance(20)
    assert table.stored().status == "running"


async def test_our_logs_hold_no_token_and_no_card_even_at_debug_level(evening, caplog):
    caplog.set_level(logging.DEBUG, "tgbot")
    table = await evening.deal("/cafe curto")
    for fault in PASSING[:7]:
        evening.sandbox.fail(fault)
        await table.move()
        await evening.advance(25)
    evening.sandbox.block_bot(table.people[1].user)
    await table.play()

    ours = " ".join(record.getMessage() for record in caplog.records if record.name.startswith("tgbot")).lower()
    cards = [card[key] for card in evening.deck for key in ("id", "name")]
    secrets = [evening.sandbox.token.partition(":")[2], table.position.setup.seed, *cards]
    assert "refused a message" in ours
    assert [secret for secret in secrets if re.search(rf"(?<!\w){re.escape(secret.lower())}(?!\w)", ours)] == []


async def test_a_delete_that_keeps_failing_does_not_hold_back_the_hand(pudim):
    table = await pudim.deal("/cafe sempressa")
    bruno = table.people[1]
    pudim.sandbox.fail(Refuse(500, "Internal Server Error"), "deleteMessage", bruno.chat, times=None)
    for _ in range(4):
        await table.move("discard pudim")
    await bruno.say("/ajuda")
    await pudim.advance(minutes=10)
    assert table.waited is bruno
    assert await stale_chats(table) == []


async def test_nobody_is_timed_out_of_a_question_that_could_not_be_sent(pudim):
    table = await pudim.deal("/cafe")
    ana = table.people[0]
    await table.move("pair pudim pudim")
    pudim.sandbox.fail(FloodWait(60), "sendMessage", ana.chat)
    await table.move("steal 0 pudim")
    await pudim.advance(59)
    assert not button_data(table.hand(ana), "m:")
    assert (0, "yield") not in table.moves
