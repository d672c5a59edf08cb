"""A 401 may pass, and only a token that stays rejected ends the service."""

import pytest
from telegram.error import InvalidToken

from tests.support.postgres import free_port
from tgbot.sandbox.faults import Refuse

UNAUTHORIZED = Refuse(401, "Unauthorized")


@pytest.fixture(params=["getUpdates", "getWebhookInfo"])
async def listening_by(request, unstarted):
    port = free_port()
    webhook = {"port": port, "webhook_url": f"http://127.0.0.1:{port}/hook"}
    await unstarted.start(**({} if request.param == "getUpdates" else webhook))
    return request.param


async def test_a_pasted_token_works(unstarted):
    await unstarted.start(token=f"“bot{unstarted.sandbox.token}\u200b”")
    assert (await unstarted.person("Ana")).messages


async def test_a_passing_401_at_the_start_is_outlasted(unstarted):
    unstarted.sandbox.fail(UNAUTHORIZED, "getMe")
    await unstarted.start()
    await unstarted.advance(1)
    assert (await unstarted.person("Ana")).messages


async def test_a_wrong_token_is_reported_within_seconds(unstarted):
    await unstarted.start(token="1:wrong")
    with pytest.raises(InvalidToken):
        await unstarted.advance(3)


async def test_passing_401s_are_outlasted_however_many_come_in_all(unstarted, listening_by):
    for _ in range(8):
        unstarted.sandbox.fail(UNAUTHORIZED, listening_by)
        await unstarted.advance(12)
    assert unstarted.app.worker.outages.in_touch.is_set()


async def test_a_token_that_stays_rejected_ends_the_service(unstarted, listening_by):
    unstarted.sandbox.fail(UNAUTHORIZED, listening_by, times=None)
    with pytest.raises(InvalidToken):
        await unstarted.advance(30)


async def test_a_message_that_meets_a_401_is_sent_again(evening):
    evening.sandbox.fail(UNAUTHORIZED, "sendMessage")
    ana = await evening.person("Ana")
    await evening.advance(5)
    assert len(ana.messages) == 1


async def test_polling_raises_no_warning(unstarted, recwarn):
    await unstarted.start()
    assert [str(warning.message) for warning in recwarn if "getUpdates" in str(warning.message)] == []
