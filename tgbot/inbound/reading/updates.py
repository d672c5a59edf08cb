"""Reads an update. None of it is trusted: a client can send any command and any button's data.

It reads the raw data, and only the fields that it needs. The library refuses a whole update for one field that it
cannot parse, and parsing the message that a tap brings back takes as long as playing a move.
"""

from dataclasses import replace
from typing import Any

from telegram import Chat, ChatMember, Update, User

from locales import spoken_language
from storage.states import ThreadKind
from tgbot.inbound import incoming
from tgbot.inbound.incoming import ChatEvent, Command, Incoming, NotUnderstood, Source, Tap, Typed, Verb
from tgbot.inbound.reading.command_names import command_in_words, command_named, language_named, nearest_command
from tgbot.inbound.reading.command_text import CommandText, bare_words, command_text, list_in_a_reply
from tgbot.inbound.reading.text import clean
from tgbot.matches.people.profiles import Who
from tgbot.matches.venues import Address, Thread
from tgbot.screens.kit.button_data import Prefix, unpack

Json = dict[str, Any]
WANTED_UPDATES = [Update.MESSAGE, Update.EDITED_MESSAGE, Update.CALLBACK_QUERY, Update.MY_CHAT_MEMBER]
_ABSENT = (ChatMember.LEFT, ChatMember.BANNED)
_SIGNS_OF_LIFE = ("forum_topic_reopened", "general_forum_topic_unhidden", "new_chat_title")


def read(data: Json, bot: User) -> Incoming | None:
    if query := data.get(Update.CALLBACK_QUERY):
        return _tap(data["update_id"], query)
    if change := data.get(Update.MY_CHAT_MEMBER):
        return _membership(data["update_id"], change)
    if message := data.get(Update.MESSAGE) or data.get(Update.EDITED_MESSAGE):
        return _message(data["update_id"], message, bot, is_edit=not data.get(Update.MESSAGE))
    return None


def name_for_the_bot(data: Json, bot: User) -> str | None:
    """Returns the @username that the update uses for the bot, if the update may be meant for this bot."""
    try:
        if query := data.get(Update.CALLBACK_QUERY):
            author = query["message"]["from"]
            return str(author["username"]) if author["id"] == bot.id else None
        typed = command_text(data.get(Update.MESSAGE) or data[Update.EDITED_MESSAGE])
    except (LookupError, TypeError, AttributeError, ValueError):  # A malformed update is reported later, by `read`.
        return None
    is_one_of_ours = typed and (command_named(typed.name, (), None) or nearest_command(typed.name))
    return typed.addressees[-1] if typed and typed.addressees and is_one_of_ours else None


def _tap(update_id: int, query: Json) -> Incoming:
    who, message, data = _who(query["from"]), query.get("message"), query.get("data", "")
    if message is None:
        return Incoming(update_id, who, Address(who.id), "", NotUnderstood(), Tap(query["id"]))
    pressed, chat = unpack(data), message["chat"]
    replaces = pressed and pressed.prefix in (Prefix.PAGE, Prefix.ANSWER) and _has_button(message, data)
    tap = Tap(query["id"], message["message_id"] if replaces else None)
    command = pressed.command if pressed else NotUnderstood()
    is_forum = bool(chat.get("is_forum"))
    address = _address(message, is_forum=is_forum)
    return Incoming(update_id, who, address, clean(chat.get("title")), command, tap, is_forum=is_forum)


def _has_button(message: Json, data: str) -> bool:
    """Without this check, a forged tap could have a page written over the table."""
    rows = message.get("reply_markup", {}).get("inline_keyboard", ())
    return any(button.get("callback_data") == data for row in rows for button in row)


def _membership(update_id: int, change: Json) -> Incoming | None:
    chat = change["chat"]
    address, is_absent = Address(chat["id"]), change["new_chat_member"]["status"] in _ABSENT
    event: ChatEvent
    if address.is_private:
        event = incoming.BotBlocked() if is_absent else incoming.SignOfLife()
    elif is_absent or chat.get("type") == Chat.CHANNEL:
        return None
    else:
        was_absent = change.get("old_chat_member", {}).get("status") in _ABSENT
        event = incoming.BotAdded() if was_absent else incoming.RightsChanged()
    who = _who(change["from"]) if "from" in change else None
    return Incoming(update_id, who, address, clean(chat.get("title")), event)


def _message(update_id: int, message: Json, bot: User, *, is_edit: bool) -> Incoming | None:
    chat = message["chat"]
    command = (None if is_edit else _event(message, bot)) or _command(message, bot)
    if command is None:
        return None
    # An old message may still name its topic after the topics were switched off.
    is_forum = bool(chat.get("is_forum") or (message.get("is_topic_message") and not is_edit))
    address = _address(message, is_forum=is_forum)
    arrived = Incoming(update_id, None, address, clean(chat.get("title")), command, is_forum=is_forum)
    if isinstance(command, ChatEvent):
        return arrived
    speaks_as = message.get("sender_chat")
    return replace(
        arrived,
        who=_who(message["from"]) if "from" in message and not speaks_as else None,
        is_admin=bool(speaks_as and speaks_as["id"] == chat["id"]),
        source=Source(message.get("message_id", 0), message.get("date", 0), is_edit),
    )


def _event(message: Json, bot: User) -> ChatEvent | None:
    chat_id = message["chat"]["id"]
    if new_id := message.get("migrate_to_chat_id"):
        return incoming.GroupMoved(chat_id, new_id)
    if old_id := message.get("migrate_from_chat_id"):
        return incoming.GroupMoved(old_id, chat_id)
    if (left := message.get("left_chat_member")) and left["id"] != bot.id:
        was_put_out = (message.get("from") or left)["id"] != left["id"]
        return incoming.MemberLeft(left["id"], was_put_out, _author(message) if was_put_out else None)
    joined = tuple(one["id"] for one in message.get("new_chat_members", ()))
    if message.get("group_chat_created") or bot.id in joined:
        return incoming.BotAdded()
    if joined:
        return incoming.MembersJoined(joined)
    return incoming.SignOfLife() if any(sign in message for sign in _SIGNS_OF_LIFE) else None


def _command(message: Json, bot: User) -> Command | None:
    is_private = Address(message["chat"]["id"]).is_private
    unclear = NotUnderstood() if is_private and message.get("text") else None
    if (typed := command_text(message) or list_in_a_reply(message, bot.id)) is None:
        return unclear and (command_in_words(bare_words(message)) or unclear)
    username = (bot.username or "").lower()
    if any(addressee.lower() != username for addressee in typed.addressees):
        return None
    arguments = tuple(word for word in typed.words if word.lower() != f"@{username}")
    if command := command_named(typed.name, arguments, _replied_to(message)):
        is_deck = isinstance(command, Typed) and command.verb is Verb.DECK
        return Typed(Verb.DECK, _lines_of_a_list(typed, username)) if is_deck else command
    if is_private and (language := language_named(typed.name)):
        return language
    nearest = nearest_command(typed.name)
    return NotUnderstood(nearest) if nearest or typed.addressees else unclear


def _lines_of_a_list(typed: CommandText, username: str) -> tuple[str, ...]:
    """Someone who types the command and then pastes the bot's list has the command twice."""

    def is_the_command(line: str) -> bool:
        name = line.strip().lower().removesuffix(f"@{username}")
        return not name or (name[0] == "/" and command_named(name[1:], (), None) == Typed(Verb.DECK))

    return tuple(line for line in typed.lines() if not is_the_command(line))


def _replied_to(message: Json) -> int | None:
    """In a topic, every message replies to the one that opened it. That does not count as a reply to its author."""
    answered = message.get("reply_to_message", {})
    return None if "forum_topic_created" in answered else _author(answered)


def _author(message: Json) -> int | None:
    """Returns None for a bot, and for someone who writes as the group or as a channel."""
    sender = message.get("from") or {}
    return None if sender.get("is_bot") or message.get("sender_chat") else sender.get("id")


def _who(user: Json) -> Who:
    return Who(user["id"], clean(user.get("first_name")), spoken_language(user.get("language_code")))


def _address(message: Json, *, is_forum: bool) -> Address:
    chat, thread_id = Address(message["chat"]["id"]), message.get("message_thread_id")
    if direct := message.get("direct_messages_topic"):
        return Address(chat.chat_id, Thread(direct["topic_id"], ThreadKind.DIRECT))
    if thread_id and message.get("is_topic_message"):
        return Address(chat.chat_id, Thread(thread_id)) if is_forum or chat.is_private else chat
    # Outside forums a thread is the replies to one message, such as the comments under a channel's post.
    return Address(chat.chat_id, Thread(thread_id, ThreadKind.COMMENTS)) if thread_id and not is_forum else chat
