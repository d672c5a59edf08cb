import pytest
from telegram import ReplyParameters
from telegram.error import BadRequest


async def test_only_a_reply_lands_among_a_posts_comments(sandbox, bot, ana, group):
    post = sandbox.channel_posts(group)
    comment = sandbox.say(ana, group, "/cafe", topic=post.id)
    (update,) = await bot.get_updates()
    assert (update.message.message_thread_id, bool(update.message.is_topic_message)) == (post.id, False)
    assert update.message.reply_to_message.is_automatic_forward
    await bot.send_message(group.id, "astray", message_thread_id=post.id)
    await bot.send_message(group.id, "to the post", reply_parameters=ReplyParameters(post.id))
    await bot.send_message(group.id, "to the comment", reply_parameters=ReplyParameters(comment.id))
    landed = [(message.topic, message.reply_to) for message in group.messages.values()]
    assert landed == [(None, None), (post.id, post), (post.id, comment)]


async def test_a_private_chat_has_topics(sandbox, bot, ana):
    sandbox.say(ana, ana.chat, "/start", topic=7)
    (update,) = await bot.get_updates()
    assert (update.message.message_thread_id, update.message.is_topic_message) == (7, True)
    await bot.send_message(ana.id, "inside", message_thread_id=7)
    await bot.send_message(ana.id, "outside")
    assert [message.topic for message in ana.chat.messages.values()] == [7, None]


async def test_a_channels_direct_messages_need_their_topic(sandbox, bot, ana):
    inbox = sandbox.add_direct_messages("Canal", [ana])
    sandbox.say(ana, inbox, "/ajuda")
    (update,) = await bot.get_updates()
    assert update.message.chat.is_direct_messages
    topic = update.message.direct_messages_topic.topic_id
    with pytest.raises(BadRequest, match="topic must be specified"):
        await bot.send_message(inbox.id, "lost", message_thread_id=topic)
    await bot.send_message(inbox.id, "found", direct_messages_topic_id=topic)
    assert [message.topic for message in inbox.messages.values()] == [ana.id]
