"""Only the Bot API's own JSON is Telegram's answer. Any other reply is an outage."""

import pytest

from tests.support.postgres import free_port
from tests.support.shown import stale_chats, stored_snapshot
from tgbot.sandbox import Sandbox
from tgbot.sandbox.faults import Intercept
from tgbot.scheduler.system_clock import SystemClock

FOREIGN = [Intercept(400), Intercept(403), Intercept(404, '{"message": "no route"}'), Intercept(200, '{"ok": true}')]


@pytest.mark.parametrize("reply", FOREIGN, ids=repr)
async def test_a_question_that_meets_one_waits_with_its_clock_and_is_asked_afterwards(pudim, reply):
    table = await pudim.deal("/cafe prazo=30s")
    for method in ("sendMessage", "editMessageText"):
        pudim.sandbox.fail(reply, method, times=None)
    await table.move("discard pudim")
    await pudim.advance(40)
    assert (await stored_snapshot(table)).question.person.reachable

    pudim.sandbox.heal()
    await pudim.advance(30)

    assert len(table.moves) == 1
    assert await stale_chats(table) == []


@pytest.mark.parametrize("reply", FOREIGN, ids=repr)
async def test_while_they_last_the_clocks_stop_and_the_bot_stays(pudim, reply):
    table = await pudim.deal("/cafe prazo=30s")
    pudim.sandbox.fail(reply, times=None)
    await pudim.advance(60)
    pudim.sandbox.heal()
    await pudim.advance(20)
    assert table.moves == []
    await pudim.advance(30)
    assert len(table.moves) == 1


@pytest.mark.parametrize("reply", FOREIGN, ids=repr)
@pytest.mark.parametrize("method", ["getMe", "setWebhook", "getWebhookInfo"])
async def test_a_start_waits_them_out(unstarted, reply, method):
    unstarted.sandbox.fail(reply, method, times=None)
    await unstarted.start(port=(port := free_port()), webhook_url=f"http://127.0.0.1:{port}/hook")
    await unstarted.advance(20)
    unstarted.sandbox.heal()
    await unstarted.advance(20)
    assert unstarted.app.worker.outages.in_touch.is_set()


async def test_a_reminder_that_a_proxy_turned_away_is_sent_again(pudim):
    table = await pudim.deal("/cafe prazo=2min")
    ana = table.people[0]
    before = len(ana.messages)
    pudim.sandbox.fail(Intercept(403), "sendMessage")
    await pudim.advance(100)
    assert len(ana.messages) == before + 1


async def test_where_a_proxy_refuses_only_uploads_the_messages_go_as_text(pudim):
    await pudim.restart(pictures=True)
    for method in ("sendPhoto", "editMessageMedia"):
        pudim.sandbox.fail(Intercept(413), method, times=None)
    table = await pudim.deal("/cafe")
    await pudim.advance(10)
    assert table.hand(table.people[0]).buttons


@pytest.mark.parametrize("method", ["getMe", "getUpdates"])
async def test_a_redirect_is_named_in_the_log_and_the_token_goes_nowhere_else(unstarted, caplog, method):
    async with Sandbox(SystemClock()) as elsewhere:
        location = f"{elsewhere.url}/bot{elsewhere.token}/getMe"
        unstarted.sandbox.fail(Intercept(307, location=location), method, times=None)
        await unstarted.start()
        await unstarted.advance(5)
    assert elsewhere.calls == []
    assert f"TELEGRAM_API_URL redirects to {elsewhere.url}," in caplog.text
    assert elsewhere.token not in caplog.text
