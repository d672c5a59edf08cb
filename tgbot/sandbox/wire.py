"""Writes the sandbox's objects as the Bot API's JSON."""

from tgbot.sandbox.documents import Document
from tgbot.sandbox.errors import Json
from tgbot.sandbox.model import Chat, Message, User
from tgbot.sandbox.rich_text import Entity
from tgbot.sandbox.world import World

_CHANNEL_OFFSET = 1_000_000_000  # A channel's id is this far below the id of the group that holds its comments.
_ADMIN_RIGHTS = (
    "can_manage_chat can_delete_messages can_manage_video_chats can_restrict_members can_promote_members "
    "can_change_info can_invite_users can_post_stories can_edit_stories can_delete_stories"
)
_MEMBER_RIGHTS = (
    "can_send_messages can_send_audios can_send_documents can_send_photos can_send_videos can_send_video_notes "
    "can_send_voice_notes can_send_polls can_send_other_messages can_add_web_page_previews can_change_info "
    "can_invite_users can_pin_messages can_manage_topics can_edit_tag can_react_to_messages"
)
_GIFT_TYPES = "unlimited_gifts limited_gifts unique_gifts premium_subscription gifts_from_channels"
_STATUS_DETAILS: dict[str, Json] = {
    "creator": {"is_anonymous": False},
    "administrator": {"is_anonymous": False, "can_be_edited": False} | dict.fromkeys(_ADMIN_RIGHTS.split(), True),
    "restricted": {"is_member": True, "until_date": 0} | dict.fromkeys(_MEMBER_RIGHTS.split(), False),
    "kicked": {"until_date": 0},
}


def user_json(user: User) -> Json:
    known = {"language_code": user.language, "username": user.username}
    return {"id": user.id, "is_bot": user.is_bot, "first_name": user.name} | _present(known)


def chat_json(chat: Chat) -> Json:
    name = "first_name" if chat.is_private else "title"
    flags = {"is_forum": chat.forum or None, "is_direct_messages": chat.direct_messages or None}
    return {"id": chat.id, "type": chat.kind, name: chat.title} | _present(flags)


def full_chat_json(chat: Chat) -> Json:
    gifts = dict.fromkeys(_GIFT_TYPES.split(), False)
    details = {"accent_color_id": 0, "max_reaction_count": 11, "accepted_gift_types": gifts}
    return chat_json(chat) | details | _present({"has_hidden_members": chat.hides_members or None})


def member_json(user: User, status: str) -> Json:
    return {"user": user_json(user), "status": status} | _STATUS_DETAILS.get(status, {})


def envelope_json(chat: Chat, message_id: int, sender: User, moment: float, topic: int | None = None) -> Json:
    """Returns the fields that every message has, service messages included."""
    envelope = {"message_id": message_id, "from": user_json(sender), "chat": chat_json(chat), "date": int(moment)}
    if chat.direct_messages and topic is not None:
        person = next((user_json(member) for member in chat.members if member.id == topic), None)
        envelope["direct_messages_topic"] = _present({"topic_id": topic, "user": person})
    elif topic is not None:
        envelope["message_thread_id"] = topic
        if chat.forum or chat.is_private:  # In other chats the id only names a thread of replies.
            envelope["is_topic_message"] = True
    return envelope


def message_json(world: World, message: Message) -> Json:
    result = _message_alone(world, message)
    if message.reply_to and message.reply_to.visible:
        result["reply_to_message"] = _message_alone(world, message.reply_to)
    return result


def _message_alone(world: World, message: Message) -> Json:
    result = envelope_json(message.chat, message.id, message.author or world.bot, message.sent_at, message.topic)
    entities = [_entity_json(world, entity) for entity in message.content.entities] or None
    if message.photo:
        result["photo"] = world.photos.sizes(message.photo)
    if message.caption_above:
        result["show_caption_above_media"] = True
    if message.document:
        result["document"] = _document_json(message.document)
    if message.photo or message.document:
        result |= _present({"caption": message.text or None, "caption_entities": entities})
    else:
        result |= _present({"text": message.text, "entities": entities})
    if message.keyboard:
        result["reply_markup"] = {"inline_keyboard": message.keyboard}
    if message.edited_at is not None:
        result["edit_date"] = int(message.edited_at)
    if message.receiver:
        result |= {"ephemeral_message_id": message.ephemeral_id, "receiver_user": user_json(message.receiver)}
    if message.id in message.chat.channel_posts:
        result |= _channel_post_json(message)
    return result


def _document_json(document: Document) -> Json:
    ids = {"file_id": document.id, "file_unique_id": f"unique-{document.id}"}
    return ids | {"file_name": document.name, "file_size": len(document.data)}


def _channel_post_json(post: Message) -> Json:
    channel = {"id": post.chat.id - _CHANNEL_OFFSET, "type": "channel", "title": post.chat.title}
    origin = {"type": "channel", "chat": channel, "message_id": post.id, "date": int(post.sent_at)}
    return {"sender_chat": channel, "forward_origin": origin, "is_automatic_forward": True}


def _entity_json(world: World, entity: Entity) -> Json:
    result = {"type": entity.type, "offset": entity.offset, "length": entity.length}
    if entity.user_id is not None:
        result["user"] = user_json(world.users.get(entity.user_id) or User(entity.user_id, ""))
    details = {"url": entity.url, "unix_time": entity.unix_time, "date_time_format": entity.date_time_format}
    return result | _present(details)


def _present(fields: Json) -> Json:
    return {name: value for name, value in fields.items() if value is not None}
