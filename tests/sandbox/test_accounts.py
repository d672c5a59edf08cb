from email.utils import parsedate_to_datetime

import aiohttp
import pytest
from telegram import Bot
from telegram.error import BadRequest, Forbidden, InvalidToken

from tgbot.sandbox.faults import UNAUTHORIZED


async def test_the_bot_reads_back_what_it_says_of_itself(bot):
    await bot.set_my_description("Cartas", language_code="pt")
    await bot.set_my_short_description("Cards")
    await bot.set_my_commands([("cafe", "Café")])
    assert (await bot.get_my_description("pt")).description == "Cartas"
    assert (await bot.get_my_description("en")).description == ""
    assert (await bot.get_my_short_description()).short_description == "Cards"
    assert [command.command for command in await bot.get_my_commands()] == ["cafe"]
    with pytest.raises(BadRequest, match="too long"):
        await bot.set_my_short_description("x" * 121)


async def test_botfathers_settings_show_and_take_effect(sandbox, bot, ana, group):
    sandbox.profile.can_join_groups, sandbox.profile.can_read_all_group_messages = False, True
    me = await bot.get_me()
    assert (me.can_join_groups, me.can_read_all_group_messages) == (False, True)
    sandbox.say(ana, group, "bom dia")
    assert [update.message.text for update in await bot.get_updates()] == ["bom dia"]


async def test_replies_are_dated_by_the_sandboxs_clock(sandbox, clock):
    async with aiohttp.ClientSession() as http, http.get(f"{sandbox.url}/bot{sandbox.token}/getMe") as response:
        assert parsedate_to_datetime(response.headers["Date"]).timestamp() == int(clock.now())


async def test_a_401_can_pass(sandbox, bot):
    sandbox.fail(UNAUTHORIZED)
    with pytest.raises(InvalidToken):
        await bot.get_me()
    assert (await bot.get_me()).id == sandbox.bot.id


async def test_another_bot_reuses_message_ids_and_knows_no_file(sandbox, bot, ana, group):
    sandbox.say(ana, ana.chat, "/start")
    old = await bot.send_document(ana.id, b"{}", filename="a.json")
    table = await bot.send_message(group.id, "mesa")
    sandbox.change_bot()
    with pytest.raises(InvalidToken):
        await bot.get_me()
    async with Bot(sandbox.token, base_url=f"{sandbox.url}/bot") as other:
        assert other.id != bot.id
        assert other.username != bot.username
        assert await other.get_updates() == ()
        sandbox.say(ana, ana.chat, "/start")
        assert sandbox.say(ana, ana.chat, "oi").id == old.id
        with pytest.raises(BadRequest, match="rong file identifier"):
            await other.send_document(ana.id, old.document.file_id)
        with pytest.raises(BadRequest, match="can't be edited"):
            await other.edit_message_text("minha", group.id, table.id)


async def test_a_language_may_be_missing(sandbox, bot, ana):
    ana.language = None
    sandbox.say(ana, ana.chat, "/start")
    (update,) = await bot.get_updates()
    assert update.message.from_user.language_code is None


async def test_a_refused_mention_fails_the_whole_send(bot, ana, group):
    ana.mentionable = False
    with pytest.raises(BadRequest, match=r"(?i)ENTITY_MENTION_USER_INVALID"):
        await bot.send_message(group.id, f'<a href="tg://user?id={ana.id}">Ana</a>', parse_mode="HTML")
    assert not group.messages


async def test_a_deleted_account_takes_no_message(sandbox, bot, ana):
    sandbox.say(ana, ana.chat, "/start")
    sandbox.deactivate(ana)
    with pytest.raises(Forbidden, match="user is deactivated"):
        await bot.send_message(ana.id, "oi")


async def test_hidden_members_leave_the_admins_in_view(bot, ana, group):
    group.hides_members = True
    with pytest.raises(BadRequest, match=r"(?i)CHAT_ADMIN_REQUIRED"):
        await bot.get_chat_member(group.id, ana.id)
    admins = await bot.get_chat_administrators(group.id)
    assert [(admin.user.id, admin.status) for admin in admins] == [(ana.id, "creator")]
    chat = await bot.get_chat(group.id)
    assert (chat.title, chat.has_hidden_members) == ("Família", True)
