"""Updates that Telegram cannot deliver to the webhook."""

import aiohttp
import pytest

from storage.errors import DatabaseAway
from tests.support.decks import ALL_PUDIM
from tests.support.postgres import free_port
from tgbot.sandbox.faults import Drop, Refuse
from tgbot.sandbox.webhook import SILENCE

FAILURES = pytest.mark.parametrize("failure", [403, SILENCE], ids=["refused", "unanswered"])


@pytest.fixture
async def hooked(unstarted):
    unstarted.deck, port = ALL_PUDIM, free_port()
    await unstarted.start(port=port, webhook_url=f"http://127.0.0.1:{port}/telegram")
    return unstarted


async def webhook_works(evening):
    async with aiohttp.request("GET", f"http://127.0.0.1:{evening.settings['port']}/healthz") as response:
        return (await response.json())["webhook"]


@FAILURES
async def test_one_update_that_never_gets_through_holds_up_no_clock_or_computer(hooked, failure):
    stranger = await hooked.person("Zé", greets=False)
    hooked.sandbox.webhook.front = lambda update: failure if "/ajuda" in str(update) else None
    await stranger.say("/ajuda")
    await hooked.advance(20)
    table = await hooked.deal("/cafe prazo=30s", 2, "/robo")

    await hooked.advance(31)
    assert [seat for seat, _ in table.moves] == [0]
    await table.move("discard pudim")
    await hooked.advance(hooked.app.config.computer_pause)
    assert 2 in [seat for seat, _ in table.moves]
    assert stranger.messages


@FAILURES
async def test_a_tap_that_is_held_at_the_last_moment_is_not_timed_out(hooked, failure):
    table = await hooked.deal("/cafe prazo=2min")
    await hooked.advance(3)
    await table.move("discard pudim")
    await hooked.advance(119)
    hooked.sandbox.webhook.front = lambda update: failure

    await table.move("pair pudim pudim")
    await hooked.advance(8)

    assert table.moves == [(0, "discard pudim"), (1, "pair pudim pudim")]


async def test_the_clocks_stop_while_what_is_held_cannot_be_fetched_either(hooked):
    table = await hooked.deal("/cafe prazo=30s")
    hooked.sandbox.webhook.front = lambda update: 502
    hooked.sandbox.fail(Drop(), "getUpdates", times=None)
    await table.move("discard pudim")
    await hooked.advance(100)
    assert table.moves == []

    hooked.sandbox.heal()
    await hooked.advance(10)
    assert table.moves == [(0, "discard pudim")]


async def test_after_a_minute_down_play_resumes_at_once_and_goes_back_to_the_webhook(hooked, caplog):
    held, url = await hooked.deal("/cafe prazo=10min"), hooked.sandbox.webhook.url
    hooked.sandbox.webhook.front = lambda update: 502
    await held.move("discard pudim")
    await hooked.advance(63)
    assert "cannot deliver to the webhook" in caplog.text
    assert not await webhook_works(hooked)
    hooked.sandbox.webhook.front = None

    table = await hooked.deal("/cafe prazo=10min", 2, "/robo")
    for _ in range(2):
        await table.move("discard pudim")
    await hooked.advance(hooked.app.config.computer_pause)
    assert (len(held.moves), table.moves[2][0]) == (1, 2)

    await hooked.advance(30)
    await held.move("discard pudim")
    assert (hooked.sandbox.webhook.url, len(held.moves), await webhook_works(hooked)) == (url, 2, True)


async def test_a_webhook_that_telegram_refuses_the_second_time_does_not_end_the_bot(hooked):
    table = await hooked.deal("/cafe prazo=10min")
    hooked.sandbox.webhook.front = lambda update: 502
    hooked.sandbox.fail(Refuse(400, "Bad Request: bad webhook: Failed to resolve host"), "setWebhook", times=None)
    for _ in range(3):
        await table.move("discard pudim")
        await hooked.advance(60)
    assert len(table.moves) == 3


async def test_an_update_that_meets_no_database_is_asked_for_again_in_a_second(hooked, monkeypatch):
    async def away(work):
        raise DatabaseAway("the disk is full")

    ana = await hooked.person("Ana", greets=False)
    await hooked.advance(1)
    with monkeypatch.context() as patched:
        patched.setattr(hooked.app.database, "run", away)
        await ana.say("/ajuda")
        await hooked.advance(2.5)
    await hooked.advance(0.5)
    assert ana.messages
