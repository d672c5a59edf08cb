import asyncio

import pytest
from aiohttp import web
from aiohttp.test_utils import RawTestServer
from telegram.error import BadRequest, Conflict

from tgbot.sandbox.webhook import is_loopback


class Endpoint:
    """This webhook replies as it is told to, and then with 200. None stands for silence."""

    def __init__(self, clock):
        self.clock = clock
        self.replies = []
        self.updates = []
        self.moments = []
        self.secret = None

    async def __call__(self, request):
        self.updates.append(await request.json())
        self.moments.append(self.clock.now())
        self.secret = request.headers.get("X-Telegram-Bot-Api-Secret-Token")
        reply = self.replies.pop(0) if self.replies else web.Response()
        return await asyncio.Future() if reply is None else reply


@pytest.fixture
async def endpoint(bot, clock):
    endpoint = Endpoint(clock)
    async with RawTestServer(endpoint) as server:
        await bot.set_webhook(str(server.make_url("/hook")), secret_token="s3cret")
        yield endpoint


def alarm_in(clock, seconds):
    return any(due == clock.now() + seconds for due, _ in clock.alarms.values())


async def test_updates_are_posted_with_the_secret(sandbox, endpoint, ana, group, until):
    sandbox.say(ana, group, "/cafe")
    sandbox.say(ana, group, "/comecar")
    await until(lambda: not sandbox.pending_updates)
    assert [update["message"]["text"] for update in endpoint.updates] == ["/cafe", "/comecar"]
    assert endpoint.secret == "s3cret"


async def test_polling_is_refused_until_the_webhook_is_deleted(bot, endpoint):
    with pytest.raises(Conflict, match="while webhook is active"):
        await bot.get_updates()
    await bot.delete_webhook()
    assert await bot.get_updates() == ()


async def test_retries_back_off_and_obey_retry_after(sandbox, bot, endpoint, ana, group, clock, until):
    endpoint.replies = [web.Response(status=503) for _ in range(3)]
    endpoint.replies.append(web.Response(status=429, headers={"Retry-After": "30"}))
    start = clock.now()
    sandbox.say(ana, group, "/cafe")
    for pause in (2, 4, 30):
        await until(lambda pause=pause: alarm_in(clock, pause))
        assert (await bot.get_webhook_info()).pending_update_count == 1
        clock.jump(pause)
    await until(lambda: not sandbox.pending_updates)
    assert [moment - start for moment in endpoint.moments] == [0, 0, 2, 6, 36]
    assert "429" in (await bot.get_webhook_info()).last_error_message


async def test_silence_blocks_only_its_own_queue_and_for_a_minute(sandbox, endpoint, ana, group, clock, until):
    endpoint.replies = [None]
    sandbox.say(ana, group, "/cafe")
    await until(lambda: endpoint.updates)
    sandbox.say(ana, group, "/comecar")
    sandbox.say(ana, ana.chat, "/start")
    await until(lambda: sandbox.pending_updates == 2)
    clock.jump(60)
    await until(lambda: not sandbox.pending_updates)
    assert [update["message"]["text"] for update in endpoint.updates] == ["/cafe", "/start", "/cafe", "/comecar"]


async def test_an_address_that_is_not_loopback_is_never_registered(bot):
    with pytest.raises(BadRequest, match="loopback addresses only"):
        await bot.set_webhook("nowhere")
    assert (await bot.get_webhook_info()).url == ""


def test_what_counts_as_loopback():
    assert all(map(is_loopback, ["http://127.0.0.1:80/x", "http://localhost/x", "https://[::1]/x"]))
    assert not any(
        map(is_loopback, ["https://bot.invalid", "http://127.0.0.1.invalid", "http://192.0.2.1", "http://["])
    )
