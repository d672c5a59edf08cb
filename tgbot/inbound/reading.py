"""Reads an update. None of it is trusted: a client can send any command and any button's data."""

import re
from functools import partial
from typing import Any

from telegram import Chat, ChatMember, ChatMemberUpdated, Message, MessageEntity, Update, User

from locales import spoken_language
from storage.states import ThreadKind
from tgbot.inbound import incoming
from tgbot.inbound.command_names import command_named, nearest_command
from tgbot.inbound.incoming import ChatEvent, Command, Incoming, NotUnderstood, Tap
from tgbot.inbound.text import clean
from tgbot.matches.people import Who
from tgbot.matches.venues import Address, Thread
from tgbot.screens.button_data import Prefix, unpack

Json = dict[str, Any]
WANTED_UPDATES = [Update.MESSAGE, Update.CALLBACK_QUERY, Update.MY_CHAT_MEMBER]
# As Telegram marks a command, and with accents too. A second slash makes it a path.
_COMMAND = re.compile(r"/(?P<name>[\w\u0300-\u036f]+)(?:@(?P<bot>\w+))?(?![\w/@])[!?.,;:…]*(?P<rest>.*)", re.DOTALL)
_QUOTING = (MessageEntity.CODE, MessageEntity.PRE, MessageEntity.BLOCKQUOTE, MessageEntity.EXPANDABLE_BLOCKQUOTE)
_ABSENT = (ChatMember.LEFT, ChatMember.BANNED)


def read(data: Json, bot: User) -> Incoming | None:
    if Update.CALLBACK_QUERY in data:
        return _tap(data["update_id"], data[Update.CALLBACK_QUERY])
    update = Update.de_json(data)
    if update.my_chat_member and update.my_chat_member.chat.type != Chat.CHANNEL:
        return _membership(update.update_id, update.my_chat_member)
    if (message := update.message) is None:
        return None
    arrived = partial(
        Incoming, update.update_id, address=_address(data[Update.MESSAGE]), title=clean(message.chat.title)
    )
    if event := _event(message, bot):
        return arrived(None, command=event)
    if (command := _command(message, bot)) is None:
        return None
    sender = None if message.sender_chat else message.from_user
    is_admin = bool(message.sender_chat and message.sender_chat.id == message.chat_id)
    return arrived(_who(sender) if sender else None, command=command, is_admin=is_admin)


def _tap(update_id: int, query: Json) -> Incoming:
    """From the raw data: a tap brings its whole message back, which takes as long to parse as a move takes to play."""
    who, message, data = _who(User.de_json(query["from"])), query.get("message"), query.get("data", "")
    if message is None:
        return Incoming(update_id, who, Address(who.id), "", NotUnderstood(), Tap(query["id"]))
    pressed = unpack(data)
    closes = pressed and pressed.prefix in (Prefix.PAGE, Prefix.ANSWER) and _carries(message, data)
    tap = Tap(query["id"], message["message_id"] if closes else None)
    command = pressed.command if pressed else NotUnderstood()
    return Incoming(update_id, who, _address(message), clean(message["chat"].get("title")), command, tap)


def _carries(message: Json, data: str) -> bool:
    """Or a forged tap could have a page written over the table."""
    rows = message.get("reply_markup", {}).get("inline_keyboard", ())
    return any(button.get("callback_data") == data for row in rows for button in row)


def _membership(update_id: int, change: ChatMemberUpdated) -> Incoming | None:
    is_private = change.chat.type == Chat.PRIVATE
    event: ChatEvent = incoming.SignOfLife()
    if change.new_chat_member.status in _ABSENT:
        if not is_private:
            return None
        event = incoming.BotBlocked()
    elif change.old_chat_member.status in _ABSENT and not is_private:
        event = incoming.BotAdded()
    return Incoming(update_id, _who(change.from_user), Address(change.chat.id), clean(change.chat.title), event)


def _event(message: Message, bot: User) -> ChatEvent | None:
    if message.migrate_to_chat_id:
        return incoming.GroupMoved(message.chat_id, message.migrate_to_chat_id)
    if message.migrate_from_chat_id:
        return incoming.GroupMoved(message.migrate_from_chat_id, message.chat_id)
    if message.left_chat_member and message.left_chat_member.id != bot.id:
        return incoming.MemberLeft(message.left_chat_member.id)
    if message.group_chat_created or any(member.id == bot.id for member in message.new_chat_members):
        return incoming.BotAdded()
    if message.forum_topic_reopened or message.general_forum_topic_unhidden or message.new_chat_title:
        return incoming.SignOfLife()
    return None


def _command(message: Message, bot: User) -> Command | None:
    unclear = NotUnderstood() if message.chat.type == Chat.PRIVATE and message.text else None
    if not _is_their_own_word(message) or not (typed := _COMMAND.match(message.text or "")):
        return unclear
    if typed["bot"] and typed["bot"].lower() != (bot.username or "").lower():
        return None
    answered = message.reply_to_message
    # In a topic, every message answers the one that opened it.
    author = answered.from_user if answered and not answered.forum_topic_created else None
    if command := command_named(typed["name"], tuple(clean(typed["rest"]).split()), author.id if author else None):
        return command
    nearest = nearest_command(typed["name"])
    return NotUnderstood(nearest) if nearest or typed["bot"] else unclear


def _is_their_own_word(message: Message) -> bool:
    """Not a command that is passed on, quoted, or written by another bot."""
    is_quoted = any(entity.offset == 0 and entity.type in _QUOTING for entity in message.entities)
    return not (is_quoted or message.forward_origin or message.is_automatic_forward or message.via_bot)


def _who(user: User) -> Who:
    return Who(user.id, clean(user.first_name), spoken_language(user.language_code))


def _address(message: Json) -> Address:
    chat_id, thread_id = message["chat"]["id"], message.get("message_thread_id")
    if direct := message.get("direct_messages_topic"):
        return Address(chat_id, Thread(direct["topic_id"], ThreadKind.DIRECT))
    if thread_id and message.get("is_topic_message"):
        return Address(chat_id, Thread(thread_id))
    # Outside forums a thread is the replies to one message, such as the comments under a channel's post.
    is_comment = thread_id and not message["chat"].get("is_forum")
    return Address(chat_id, Thread(thread_id, ThreadKind.COMMENTS) if thread_id and is_comment else None)
