"""The sandbox's things as the Bot API spells them."""

from tgbot.sandbox.errors import Json
from tgbot.sandbox.markup import Entity
from tgbot.sandbox.model import Chat, Message, User
from tgbot.sandbox.world import World

_ADMIN_RIGHTS = (
    "can_manage_chat can_delete_messages can_manage_video_chats can_restrict_members can_promote_members "
    "can_change_info can_invite_users can_post_stories can_edit_stories can_delete_stories"
)
_MEMBER_RIGHTS = (
    "can_send_messages can_send_audios can_send_documents can_send_photos can_send_videos can_send_video_notes "
    "can_send_voice_notes can_send_polls can_send_other_messages can_add_web_page_previews can_change_info "
    "can_invite_users can_pin_messages can_manage_topics can_edit_tag can_react_to_messages"
)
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
    return {"id": chat.id, "type": chat.kind, name: chat.title} | ({"is_forum": True} if chat.forum else {})


def member_json(user: User, status: str) -> Json:
    return {"user": user_json(user), "status": status} | _STATUS_DETAILS.get(status, {})


def envelope_json(chat: Chat, message_id: int, sender: User, moment: float, topic: int | None = None) -> Json:
    """What every message has, service messages included."""
    envelope = {"message_id": message_id, "from": user_json(sender), "chat": chat_json(chat), "date": int(moment)}
    if topic is not None:
        envelope["message_thread_id"] = topic
        if chat.forum:  # elsewhere the id only names a thread of replies
            envelope["is_topic_message"] = True
    return envelope


def message_json(world: World, message: Message) -> Json:
    result = envelope_json(message.chat, message.id, message.author or world.bot, message.sent_at, message.topic)
    entities = [_entity_json(world, entity) for entity in message.content.entities] or None
    if message.photo:
        result |= {"photo": world.photos.sizes(message.photo)}
        result |= _present({"caption": message.text or None, "caption_entities": entities})
    else:
        result |= _present({"text": message.text, "entities": entities})
    if message.keyboard:
        result["reply_markup"] = {"inline_keyboard": message.keyboard}
    if message.edited_at is not None:
        result["edit_date"] = int(message.edited_at)
    return result


def _entity_json(world: World, entity: Entity) -> Json:
    result = {"type": entity.type, "offset": entity.offset, "length": entity.length}
    if entity.user_id is not None:
        result["user"] = user_json(world.users.get(entity.user_id) or User(entity.user_id, ""))
    details = {"url": entity.url, "unix_time": entity.unix_time, "date_time_format": entity.date_time_format}
    return result | _present(details)


def _present(fields: Json) -> Json:
    return {name: value for name, value in fields.items() if value is not None}
