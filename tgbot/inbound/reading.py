"""Reads an update. None of it is trusted: a client can send any command and any button's data."""

import re
from functools import partial
from typing import Any

from telegram import Chat, ChatMember, ChatMemberUpdated, Message, Update, User

from locales import closest_language
from tgbot.inbound.command_menu import verb_of
from tgbot.inbound.intent import Intent, Kind, Where
from tgbot.inbound.text import clean
from tgbot.matches.people import Who
from tgbot.screens.buttons import Prefix

Json = dict[str, Any]
WANTED_UPDATES = [Update.MESSAGE, Update.CALLBACK_QUERY, Update.MY_CHAT_MEMBER]
_COMMAND = re.compile(r"/(?P<name>[^\s@]+)(?:@(?P<bot>\w+))?(?P<rest>.*)", re.DOTALL)
_MOVE_VERBS = {Prefix.MOVE: "move", Prefix.MOVE_MENU: "browse", Prefix.READY: "plan"}
_ABSENT = (ChatMember.LEFT, ChatMember.BANNED)


def read(data: Json, bot: User) -> Intent | None:
    if Update.CALLBACK_QUERY in data:
        return _tap(data["update_id"], data[Update.CALLBACK_QUERY])
    update = Update.de_json(data)
    if update.my_chat_member and update.my_chat_member.chat.type != Chat.CHANNEL:
        return _membership(update.update_id, update.my_chat_member)
    if update.message:
        message, where = update.message, _where(update.message.chat, _topic_of(data[Update.MESSAGE]))
        return _news(update.update_id, where, message, bot) or _command(update.update_id, where, message, bot)
    return None


def _tap(update_id: int, query: Json) -> Intent:
    """From the raw data: a tap brings its whole message back, which takes as long to parse as a move takes to play."""
    user, message, data = User.de_json(query["from"]), query.get("message"), query.get("data", "")
    where = _where(Chat.de_json(message["chat"]), _topic_of(message)) if message else Where(user.id, None, "")
    intent = partial(Intent, update_id, who=_who(user), where=where, tap_id=query["id"])
    match data.split(":") if message and data.isprintable() else []:
        case [Prefix.MOVE | Prefix.MOVE_MENU | Prefix.READY as prefix, match_id, decision, *rest]:
            verb = _MOVE_VERBS[Prefix(prefix)]
            return intent(Kind.MATCH_TAP, verb=verb, arguments=(decision, ":".join(rest)), match_id=match_id)
        case [Prefix.MATCH, match_id, verb, *arguments]:
            return intent(Kind.MATCH_TAP, verb=verb, arguments=tuple(arguments), match_id=match_id)
        case [Prefix.GENERAL | Prefix.PAGE as prefix, verb, *arguments]:
            page_id = message["message_id"] if prefix == Prefix.PAGE and message and _carries(message, data) else None
            return intent(Kind.GENERAL_TAP, verb=verb, arguments=tuple(arguments), page_id=page_id)
    return intent(Kind.GENERAL_TAP, verb="")


def _carries(message: Json, data: str) -> bool:
    """Or a forged tap could have a page written over the table."""
    rows = message.get("reply_markup", {}).get("inline_keyboard", ())
    return any(button.get("callback_data") == data for row in rows for button in row)


def _membership(update_id: int, change: ChatMemberUpdated) -> Intent | None:
    if change.new_chat_member.status in _ABSENT:
        verb = "blocked" if change.chat.type == Chat.PRIVATE else None
    else:
        verb = "added" if change.old_chat_member.status in _ABSENT and change.chat.type != Chat.PRIVATE else "stirred"
    return Intent(update_id, Kind.NEWS, _who(change.from_user), _where(change.chat), verb) if verb else None


def _news(update_id: int, where: Where, message: Message, bot: User) -> Intent | None:
    news = partial(Intent, update_id, Kind.NEWS, None, where)
    if message.migrate_to_chat_id:
        return news("migrated", (str(message.chat_id), str(message.migrate_to_chat_id)))
    if message.migrate_from_chat_id:
        return news("migrated", (str(message.migrate_from_chat_id), str(message.chat_id)))
    if message.left_chat_member and message.left_chat_member.id != bot.id:
        return news("departed", (str(message.left_chat_member.id),))
    if message.group_chat_created or any(member.id == bot.id for member in message.new_chat_members):
        return news("added")
    if message.forum_topic_reopened or message.general_forum_topic_unhidden or message.new_chat_title:
        return news("stirred")
    return None


def _command(update_id: int, where: Where, message: Message, bot: User) -> Intent | None:
    is_private = message.chat.type == Chat.PRIVATE
    typed = _COMMAND.match(message.text or "")
    if typed and typed["bot"] and typed["bot"].lower() != (bot.username or "").lower():
        return None
    verb = verb_of(typed["name"]) if typed else None
    is_for_us = (is_private and message.text) or (typed and typed["bot"])
    if (not verb and not is_for_us) or message.is_automatic_forward:
        return None
    sender = None if message.sender_chat else message.from_user
    return Intent(
        update_id,
        Kind.COMMAND,
        _who(sender) if sender else None,
        where,
        verb or "help",
        tuple(clean(typed["rest"]).split()) if typed and verb else (),
        is_admin=bool(message.sender_chat and message.sender_chat.id == message.chat_id),
    )


def _who(user: User) -> Who:
    return Who(user.id, clean(user.first_name), closest_language(user.language_code))


def _where(chat: Chat, topic: int | None = None) -> Where:
    return Where(chat.id, None if chat.type == Chat.PRIVATE else topic, clean(chat.title))


def _topic_of(message: Json) -> int | None:
    """Outside forums a reply has a thread id too, and sending to it would fail."""
    return message.get("message_thread_id") if message.get("is_topic_message") else None
