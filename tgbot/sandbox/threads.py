"""Finds the thread in which a new message lands. Each kind of chat names its threads in its own way."""

from tgbot.sandbox.errors import BadRequest, Json
from tgbot.sandbox.model import Chat, Message


def replied_message(chat: Chat, params: Json) -> Message | None:
    reply = params.get("reply_parameters")
    if not reply:
        return None
    message = chat.history.get(reply.get("message_id"))
    if message is None and not reply.get("allow_sending_without_reply"):
        raise BadRequest("message to be replied not found")
    return message


def landing_topic(chat: Chat, params: Json, replied: Message | None) -> int | None:
    if chat.direct_messages:
        if "direct_messages_topic_id" not in params:
            raise BadRequest("channel direct messages topic must be specified")
        return int(params["direct_messages_topic_id"])
    topic: int | None = params.get("message_thread_id")
    if topic is not None and topic not in chat.channel_posts:  # Only a reply can land among a post's comments.
        return topic
    if replied is None:
        return None
    return replied.id if replied.id in chat.channel_posts else replied.topic
