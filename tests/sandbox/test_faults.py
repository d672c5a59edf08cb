import asyncio

import pytest
from telegram.error import Forbidden, NetworkError, RetryAfter

from tgbot.sandbox.faults import BadGateway, Drop, FloodWait, Hang, Late, LoseReply, Refuse


@pytest.mark.parametrize(
    ("fault", "error", "arrives"),
    [
        (Refuse(403, "Forbidden: no"), Forbidden, False),
        (FloodWait(7), RetryAfter, False),
        (BadGateway(), NetworkError, False),
        (Drop(), NetworkError, False),
        (LoseReply(), NetworkError, True),
    ],
)
async def test_a_fault_hits_once(sandbox, bot, group, fault, error, arrives):
    sandbox.fail(fault, "sendMessage")
    with pytest.raises(error):
        await bot.send_message(group.id, "first")
    assert (sandbox.calls[-1].error is None) == arrives
    await bot.send_message(group.id, "second")
    assert len(group.messages) == 1 + arrives


async def test_a_late_request_is_overtaken(sandbox, bot, group, clock, until):
    sandbox.fail(Late(5))
    with pytest.raises(NetworkError):
        await bot.send_message(group.id, "first")
    await bot.send_message(group.id, "second")
    clock.jump(5)
    await until(lambda: not sandbox.held_requests)
    assert [message.text for message in group.messages.values()] == ["second", "first"]


@pytest.mark.parametrize("caller_gives_up", [False, True])
async def test_a_hanging_request_lands_in_the_end(sandbox, bot, group, clock, until, caller_gives_up):
    sandbox.fail(Hang(8))
    sending = asyncio.create_task(bot.send_message(group.id, "slow"))
    await until(lambda: sandbox.held_requests)
    if caller_gives_up:
        sending.cancel()
    await bot.get_me()
    assert not group.messages
    clock.jump(8)
    await until(lambda: group.messages and sending.done())
    assert sending.cancelled() == caller_gives_up


async def test_a_chats_fault_spares_the_rest_and_lasts_until_healed(sandbox, bot, ana, group):
    sandbox.say(ana, ana.chat, "/start")
    sandbox.fail(Drop(), chat=group, times=None)
    for _ in range(2):
        with pytest.raises(NetworkError):
            await bot.send_message(group.id, "table")
    assert await bot.send_message(ana.id, "hand")
    assert await bot.get_updates()
    sandbox.heal()
    assert await bot.send_message(group.id, "table")


async def test_an_outage_reaches_a_poll_that_is_already_waiting(sandbox, bot, until):
    poll = asyncio.create_task(bot.get_updates(timeout=30))
    await until(lambda: sandbox.polling)
    sandbox.fail(BadGateway())
    with pytest.raises(NetworkError):
        await poll
    assert await bot.get_updates() == ()


async def test_chaos_chooses_from_the_request(sandbox, bot, group):
    sandbox.chaos = lambda method, params: Drop() if params.get("text") == "unlucky" else None
    assert await bot.send_message(group.id, "lucky")
    with pytest.raises(NetworkError):
        await bot.send_message(group.id, "unlucky")
