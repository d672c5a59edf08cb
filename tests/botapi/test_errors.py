import json

import pytest
from telegram.error import TelegramError

from tgbot.botapi.errors import PASSING, Failure, classify, is_account_deleted, is_mention_refused
from tgbot.botapi.transport import AiohttpRequest
from tgbot.sandbox.faults import Intercept, Refuse


async def error_of(sandbox, call, refusal=None):
    async with AiohttpRequest(sandbox.url).bot(sandbox.token) as bot:
        if refusal:
            sandbox.fail(refusal)
        with pytest.raises(TelegramError) as raised:
            await call(bot)
    return raised.value


@pytest.mark.parametrize(
    ("refusal", "failure", "deleted", "mention"),
    [
        (Refuse(401, "Unauthorized"), Failure.NOT_SENT, False, False),
        (Refuse(403, "Forbidden: user is deactivated"), Failure.SHUT_OUT, True, False),
        (Refuse(403, "Forbidden: bot was blocked by the user"), Failure.SHUT_OUT, False, False),
        (Refuse(400, "Bad Request: ENTITY_MENTION_USER_INVALID"), Failure.REJECTED, False, True),
        (Refuse(400, "Bad Request: message is too long"), Failure.REJECTED, False, False),
    ],
)
@pytest.mark.parametrize(
    "call", [lambda bot: bot.send_message(1, "a"), lambda bot: bot.do_api_request("sendPhoto")], ids=["typed", "raw"]
)
@pytest.mark.filterwarnings("ignore:Please use")
async def test_what_a_refusal_means(sandbox, call, refusal, failure, deleted, mention):
    error = await error_of(sandbox, call, refusal)
    assert (classify(error), is_account_deleted(error), is_mention_refused(error)) == (failure, deleted, mention)


async def test_a_method_that_the_server_lacks_is_not_tried_again(sandbox):
    assert classify(await error_of(sandbox, lambda bot: bot.do_api_request("sendCoffee"))) is Failure.REJECTED


def raw(method):
    return lambda bot: bot.do_api_request(method)


@pytest.mark.parametrize(
    ("status", "body"),
    [
        *((status, "<html>chat not found</html>") for status in (200, 400, 401, 403, 404, 409)),
        (204, ""),
        (302, ""),
        (200, "[]"),
        (200, "null"),
        (200, '{"ok": true}'),
        (200, '{"ok": false}'),
        (200, '{"result": true}'),
        (403, '{"ok": true, "result": true}'),
        (403, '{"description": "Forbidden"}'),
        (403, '{"ok": false, "error_code": 1020, "description": "Access denied"}'),
        (429, '{"ok": false, "error_code": 429, "description": "Wait", "parameters": {"retry_after": "soon"}}'),
    ],
)
@pytest.mark.filterwarnings("ignore:Please use")
async def test_a_reply_that_is_not_the_bot_apis_passes_and_is_not_quoted(sandbox, status, body):
    error = await error_of(sandbox, raw("deleteMessage"), Intercept(status, body))
    assert (classify(error) in PASSING, "not the Bot API's" in error.message) == (True, True)
    assert "chat not found" not in error.message


@pytest.mark.parametrize(
    ("method", "result"),
    [
        ("getMe", {"id": 1, "is_bot": True, "first_name": "No username"}),
        ("getUpdates", None),
        ("getUpdates", {}),
        ("getUpdates", [{"update_id": "1"}]),
        ("getWebhookInfo", True),
        ("getChatMember", {}),
        ("getChatAdministrators", [1]),
        ("getMyDescription", {}),
        ("getMyShortDescription", []),
        ("sendMessage", True),
        ("sendPhoto", {"message_id": 1, "date": 1, "chat": {"id": 1, "type": "private"}, "photo": [{}]}),
        ("editMessageText", "done"),
        ("editEphemeralMessageText", {}),
        ("answerCallbackQuery", False),
        ("setWebhook", None),
    ],
)
@pytest.mark.filterwarnings("ignore:Please use")
async def test_a_result_of_the_wrong_shape_leaves_the_request_in_doubt(sandbox, method, result):
    error = await error_of(sandbox, raw(method), Intercept(200, json.dumps({"ok": True, "result": result})))
    assert classify(error) is Failure.UNSURE


@pytest.mark.filterwarnings("ignore:Please use")
async def test_an_update_with_broken_text_is_still_telegrams(sandbox):
    updates = [{"update_id": 1, "message": {"text": "\ud83d"}}]
    async with AiohttpRequest(sandbox.url).bot(sandbox.token) as bot:
        sandbox.fail(Intercept(200, json.dumps({"ok": True, "result": updates})))
        assert await bot.do_api_request("getUpdates") == updates


async def test_telegrams_refusal_counts_whatever_status_a_relay_gives_it(sandbox):
    refusal = json.dumps({"ok": False, "error_code": 403, "description": "Forbidden: bot was blocked by the user"})
    error = await error_of(sandbox, lambda bot: bot.send_message(1, "a"), Intercept(200, refusal))
    assert classify(error) is Failure.SHUT_OUT


async def test_a_message_counts_as_sent_whatever_else_its_echo_holds(sandbox):
    echo = {"message_id": 7, "date": 1, "chat": {"id": 1, "type": "private"}}
    echo["reply_to_message"] = echo | {"poll": {"id": "of a kind that the library has never seen"}}
    async with AiohttpRequest(sandbox.url).bot(sandbox.token) as bot:
        sandbox.fail(Intercept(200, json.dumps({"ok": True, "result": echo})))
        assert (await bot.send_message(1, "a")).message_id == 7
