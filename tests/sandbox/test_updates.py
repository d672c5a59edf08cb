import asyncio

import pytest
from telegram import Bot
from telegram.error import BadRequest, Conflict


@pytest.fixture
async def table(bot, group):
    sent = await bot.send_message(group.id, "table")
    return group.messages[sent.id]


async def test_an_update_comes_again_until_an_offset_confirms_it(sandbox, bot, ana, group):
    sandbox.say(ana, group, "/cafe")
    (update,) = await bot.get_updates()
    assert await bot.get_updates(update.update_id + 1000) == (update,)
    assert sandbox.pending_updates == 1
    assert await bot.get_updates(update.update_id + 1) == ()
    assert sandbox.pending_updates == 0


async def test_a_redelivered_update_gets_past_the_offset_once(sandbox, bot, ana, group):
    sandbox.say(ana, group, "/cafe")
    (update,) = await bot.get_updates()
    sandbox.redeliver()
    assert await bot.get_updates(update.update_id + 1) == (update,)
    assert await bot.get_updates(update.update_id + 1) == ()


async def test_a_long_poll_ends_with_an_update_or_on_the_clock(sandbox, bot, ana, group, clock, until):
    poll = asyncio.create_task(bot.get_updates(timeout=3000))
    await until(lambda: sandbox.polling)
    clock.jump(50)
    assert await poll == ()
    poll = asyncio.create_task(bot.get_updates(timeout=30))
    await until(lambda: sandbox.polling)
    sandbox.say(ana, group, "/cafe")
    assert not sandbox.polling
    assert len(await poll) == 1


async def test_a_poll_goes_when_its_bot_does(sandbox, bot, clock, until):
    poll = asyncio.create_task(bot.get_updates(timeout=30))
    await until(lambda: sandbox.polling)
    poll.cancel()
    await until(lambda: not sandbox.polling)
    assert not clock.alarms


async def test_a_second_poller_ends_the_first(sandbox, bot, until):
    first = asyncio.create_task(bot.get_updates(timeout=30))
    await until(lambda: sandbox.polling)
    async with Bot(sandbox.token, base_url=f"{sandbox.url}/bot") as second:
        await second.get_updates()
    with pytest.raises(Conflict, match="terminated by other getUpdates"):
        await first


async def test_taps_expire_long_before_messages(sandbox, bot, ana, group, table, clock):
    sandbox.tap(ana, table, "play")
    sandbox.say(ana, group, "/mesa")
    clock.jump(151)
    assert [update.message.text for update in await bot.get_updates()] == ["/mesa"]
    clock.jump(24 * 3600)
    assert sandbox.pending_updates == 0


async def test_ids_fall_after_a_quiet_week(sandbox, bot, ana, group, clock):
    sandbox.say(ana, group, "/cafe")
    (before,) = await bot.get_updates()
    clock.jump(8 * 24 * 3600)
    sandbox.say(ana, group, "/trio")
    (after,) = await bot.get_updates(before.update_id + 1)
    assert after.update_id < before.update_id


async def test_allowed_updates_hold_until_they_are_named_again(sandbox, bot, ana, group, table):
    await bot.get_updates(allowed_updates=["callback_query"])
    await bot.get_updates()
    sandbox.say(ana, group, "/cafe")
    sandbox.tap(ana, table, "forged")
    assert [update.callback_query.data for update in await bot.get_updates()] == ["forged"]


async def test_a_tap_is_answered_once_and_soon(sandbox, bot, ana, table, clock):
    prompt, late = sandbox.tap(ana, table, "a"), sandbox.tap(ana, table, "b")
    link = f"https://t.me/{sandbox.username}?start=hand"
    await bot.answer_callback_query(prompt.id, "Your hand", show_alert=True, url=link)
    assert (prompt.answered, prompt.text, prompt.alert, prompt.url) == (True, "Your hand", True, link)
    clock.jump(16)
    for tap in (prompt, late):
        with pytest.raises(BadRequest, match="too old"):
            await bot.answer_callback_query(tap.id)
    assert not late.answered


@pytest.mark.parametrize("answer", [{"text": "x" * 201}, {"url": "https://t.me/another_bot?start=x"}])
async def test_a_bad_answer_is_a_violation(sandbox, bot, ana, table, answer):
    with pytest.raises(BadRequest):
        await bot.answer_callback_query(sandbox.tap(ana, table, "a").id, **answer)
    assert sandbox.violations


async def test_a_tap_on_a_deleted_message_cannot_show_it(sandbox, bot, ana, table):
    sandbox.delete_message(table)
    sandbox.tap(ana, table, "play")
    (update,) = await bot.get_updates()
    assert not update.callback_query.message.is_accessible
