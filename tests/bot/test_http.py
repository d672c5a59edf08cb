"""The webhook, the health check and the metrics."""

import aiohttp
import psutil
import pytest

from storage.errors import DatabaseAway
from tests.support.postgres import free_port
from tests.support.programs import until
from tgbot.inbound.receiving.webhook import MAX_BODY_BYTES, SECRET_HEADER
from tgbot.sandbox.faults import FloodWait


@pytest.fixture
async def hooked(unstarted):
    port = free_port()
    await unstarted.start(port=port, webhook_url=f"http://127.0.0.1:{port}/telegram")
    return unstarted


async def post(evening, secret, **body):
    headers = {} if secret is None else {SECRET_HEADER: secret}
    async with aiohttp.request("POST", evening.sandbox.webhook.url, headers=headers, **body) as response:
        return response.status


def command(evening, text):
    """An update that the sandbox itself will not deliver."""
    ana = evening.sandbox.add_user("Ana")
    ana.chat.bot_status = "member"
    sender, chat = {"id": ana.id, "is_bot": False, "first_name": "Ana"}, {"id": ana.id, "type": "private"}
    return ana, {"update_id": 1, "message": {"message_id": 1, "date": 1, "from": sender, "chat": chat, "text": text}}


async def test_only_telegram_is_listened_to_and_a_repeat_acts_once(hooked):
    ana, update = command(hooked, "/ajuda")
    for secret in (None, "", "wrong", hooked.sandbox.token):
        assert await post(hooked, secret, json=update) == 403
    await hooked.settle()
    assert not ana.chat.messages

    for _ in range(2):
        assert await post(hooked, hooked.sandbox.webhook.secret, json=update) == 200
        await hooked.settle()
    assert len(ana.chat.messages) == 1


@pytest.mark.parametrize(
    ("body", "status"), [(b" " * (MAX_BODY_BYTES + 1), 413), (b"{", 400), (b"[]", 400), (b"\xff", 400)], ids=range(4)
)
async def test_a_body_that_is_too_large_or_not_an_update_is_refused(hooked, body, status):
    assert await post(hooked, hooked.sandbox.webhook.secret, data=body) == status


async def test_an_update_is_acknowledged_only_after_its_commit(hooked, monkeypatch):
    ana, update = command(hooked, "/ajuda")

    async def away(work):
        raise DatabaseAway("the disk is full")

    with monkeypatch.context() as patched:
        patched.setattr(hooked.app.database, "run", away)
        assert await post(hooked, hooked.sandbox.webhook.secret, json=update) == 503

    assert await post(hooked, hooked.sandbox.webhook.secret, json=update) == 200
    await until(lambda: ana.chat.messages)


async def test_metrics_count_moves_flood_waits_and_lag_on_this_machine_only(pudim):
    port, metrics_port = free_port(), free_port()
    await pudim.restart(port=port, metrics_port=metrics_port)
    table = await pudim.deal("/cafe")
    pudim.sandbox.fail(FloodWait(5), "editMessageText", table.group)
    await table.move("discard pudim")
    await pudim.advance(5)

    async with aiohttp.ClientSession() as http:
        public = await http.get(f"http://127.0.0.1:{port}/metrics")
        lines = (await (await http.get(f"http://127.0.0.1:{metrics_port}/metrics")).text()).splitlines()

    assert public.status == 404
    assert {one.laddr.ip for one in psutil.Process().net_connections() if one.laddr.port == metrics_port} == {
        "127.0.0.1"
    }
    for figure in ("moves_total 1.0", "flood_waits_total 1.0", "delivery_lag_seconds_sum 5.0", "overdue_timers 0.0"):
        assert f"carteado_{figure}" in lines
