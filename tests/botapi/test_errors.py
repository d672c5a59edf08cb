import pytest
from telegram.error import TelegramError

from tgbot.botapi.errors import Failure, classify, is_account_deleted, is_mention_refused
from tgbot.botapi.transport import AiohttpRequest
from tgbot.sandbox.faults import Refuse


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
