"""Whether the bot may act in a chat, and Telegram's reason when it may not."""

import math

from tgbot.sandbox.errors import BadContent, BadRequest, Forbidden, Json, TooManyRequests
from tgbot.sandbox.model import Chat
from tgbot.sandbox.rich_text import RichText
from tgbot.sandbox.world import World


def reachable_chat(world: World, params: Json) -> Chat:
    if "chat_id" not in params:
        raise BadContent("chat_id is empty")
    chat = world.chats.get(params["chat_id"])
    if chat is None:
        raise BadRequest("chat not found")
    if chat.is_private:
        _check_person(chat)
    else:
        _check_group(chat)
    return chat


def check_not_migrated(chat: Chat) -> None:
    """Edits skip this check: they keep succeeding in a group that nobody reads any more."""
    if chat.migrated_to:
        raise BadRequest("group chat was upgraded to a supergroup chat", {"migrate_to_chat_id": chat.migrated_to.id})


def check_may_send(chat: Chat, topic: int | None, what: str) -> None:
    if chat.bot_status == "restricted":
        raise BadRequest(f"not enough rights to send {what} to the chat")
    state = chat.topics.get(topic, "open" if topic is None else "deleted")
    # The General topic has id 1, but must be addressed without an id.
    if state == "deleted" or (chat.forum and topic == 1):
        raise BadRequest("message thread not found")
    if state == "closed":
        raise BadRequest("TOPIC_CLOSED")


def check_takes_photos(chat: Chat) -> None:
    if chat.bans_photos and chat.bot_status != "administrator":
        raise BadRequest("not enough rights to send photos to the chat")


def check_slow_mode(chat: Chat, now: float) -> None:
    """Slow mode is reported to hold back a bot's new messages, and leaves its edits alone."""
    if chat.slow_mode and chat.bot_status != "administrator" and now < chat.bot_may_send_at:
        raise TooManyRequests(math.ceil(chat.bot_may_send_at - now))


def check_may_edit(chat: Chat) -> None:
    if chat.bot_status == "restricted":
        raise BadRequest("CHAT_WRITE_FORBIDDEN")


def check_mentions(world: World, content: RichText) -> None:
    for entity in content.entities:
        user = world.users.get(entity.user_id or 0)
        if user and not user.mentionable:
            raise BadRequest("ENTITY_MENTION_USER_INVALID")


def _check_person(chat: Chat) -> None:
    if chat.members[0].deactivated:
        raise Forbidden("user is deactivated")
    if chat.bot_status == "kicked":
        raise Forbidden("bot was blocked by the user")
    if chat.bot_status == "left":
        raise Forbidden("bot can't initiate conversation with a user")


def _check_group(chat: Chat) -> None:
    if chat.deleted:
        raise Forbidden("the group chat was deleted")
    if chat.bot_status == "kicked":
        raise Forbidden(f"bot was kicked from the {chat.kind} chat")
    if chat.bot_status == "left":
        raise Forbidden(f"bot is not a member of the {chat.kind} chat")
