import pytest
from telegram.error import BadRequest, ChatMigrated, Forbidden


async def heard(bot):
    updates = await bot.get_updates()
    if updates:
        await bot.get_updates(updates[-1].update_id + 1)
    return updates


async def test_a_private_chat_opens_and_closes(sandbox, bot, ana):
    with pytest.raises(Forbidden, match="can't initiate conversation"):
        await bot.send_message(ana.id, "hand")
    sandbox.say(ana, ana.chat, "/start")
    await bot.send_message(ana.id, "hand")
    sandbox.block_bot(ana)
    with pytest.raises(Forbidden, match="blocked by the user"):
        await bot.send_message(ana.id, "hand")
    sandbox.unblock_bot(ana)
    sandbox.deactivate(ana)
    with pytest.raises(Forbidden, match="user is deactivated"):
        await bot.send_message(ana.id, "hand")
    assert [update.my_chat_member.new_chat_member.status for update in (await heard(bot))[1:]] == ["kicked", "member"]


async def test_the_bot_is_muted_kicked_and_added_again(sandbox, bot, ana, group):
    sandbox.mute_bot(group)
    with pytest.raises(BadRequest, match="enough rights to send text messages"):
        await bot.send_message(group.id, "table")
    sandbox.kick_bot(ana, group)
    with pytest.raises(Forbidden, match="kicked from the supergroup chat"):
        await bot.send_message(group.id, "table")
    sandbox.add_bot(ana, group)
    await bot.send_message(group.id, "table")
    changes = [update.my_chat_member for update in await heard(bot) if update.my_chat_member]
    assert [change.new_chat_member.status for change in changes] == ["restricted", "kicked", "member"]


async def test_a_chat_may_be_unknown_or_deleted(sandbox, bot, group):
    with pytest.raises(BadRequest, match="Chat not found"):
        await bot.send_message(42, "table")
    sandbox.delete_group(group)
    with pytest.raises(Forbidden, match="group chat was deleted"):
        await bot.send_message(group.id, "table")


async def test_privacy_mode_lets_only_our_commands_and_replies_through(sandbox, bot, ana, group):
    for text in ("chatter", "/cafe", "/café", "/trio@another_bot"):
        sandbox.say(ana, group, text)
    sandbox.other_bot_says(group)
    sandbox.say(ana, group, "/mesa")
    sandbox.say(ana, group, "/mesa@Carteado_bot")
    table = await bot.send_message(group.id, "table")
    sandbox.say(ana, group, "a reply", reply_to=group.messages[table.id])
    assert [update.message.text for update in await heard(bot)] == ["/cafe", "/café", "/mesa@Carteado_bot", "a reply"]
    assert table.id == 8


async def test_an_admin_bot_hears_everything_edits_too(sandbox, bot, ana, group):
    sandbox.promote_bot(group)
    sandbox.edit_own_message(sandbox.say(ana, group, "chatter"), "/cafe")
    _, said, edited = await heard(bot)
    assert (said.message.text, edited.edited_message.text) == ("chatter", "/cafe")


async def test_an_anonymous_admin_speaks_as_the_group(sandbox, bot, ana, group):
    sandbox.say(ana, group, "/cafe", anonymous=True)
    (update,) = await heard(bot)
    assert (update.message.from_user.id, update.message.sender_chat.id) == (1087968824, group.id)


async def test_people_come_and_go(sandbox, bot, ana, group):
    bruno = sandbox.add_user("Bruno", language="en")
    sandbox.join(bruno, group)
    assert [(await bot.get_chat_member(group.id, user.id)).status for user in (ana, bruno)] == ["creator", "member"]
    sandbox.rename(bruno, "Bru")
    sandbox.leave(bruno, group)
    assert (await bot.get_chat_member(group.id, bruno.id)).status == "left"
    joined, left = await heard(bot)
    assert (joined.message.new_chat_members[0].language_code, left.message.left_chat_member.first_name) == ("en", "Bru")


async def test_topics_close_reopen_and_vanish(sandbox, bot, ana):
    forum = sandbox.add_group("Clube", members=[ana], forum=True)
    sandbox.say(ana, forum, "/cafe", topic=11)
    assert (await heard(bot))[0].message.is_topic_message
    sandbox.close_topic(forum, 11)
    with pytest.raises(BadRequest, match="Topic_closed"):
        await bot.send_message(forum.id, "table", message_thread_id=11)
    sandbox.reopen_topic(forum, 11)
    table = await bot.send_message(forum.id, "table", message_thread_id=11)
    assert forum.messages[table.id].topic == 11
    sandbox.delete_topic(forum, 11)
    for topic in (1, 11, 12):
        with pytest.raises(BadRequest, match="thread not found"):
            await bot.send_message(forum.id, "table", message_thread_id=topic)
    assert not forum.messages


async def test_after_a_migration_only_edits_work_in_the_old_chat(sandbox, bot, ana):
    old = sandbox.add_group("Família", members=[ana], basic=True)
    table = await bot.send_message(old.id, "table")
    new = sandbox.migrate(old)
    await table.edit_text("still editable")
    for refused in (bot.send_message(old.id, "table"), table.delete()):
        with pytest.raises(ChatMigrated) as refusal:
            await refused
        assert refusal.value.new_chat_id == new.id
    to, origin, joined = await heard(bot)
    assert (to.message.migrate_to_chat_id, origin.message.migrate_from_chat_id) == (new.id, old.id)
    assert (joined.my_chat_member.chat.id, new.messages) == (new.id, {})
