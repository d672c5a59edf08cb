"""All that one person's screen shows, in the form that the page's script reads."""

from dataclasses import asdict

from locales import Words, closest_language, languages
from tgbot.sandbox import Chat, Message, User
from tgbot.sandbox.chat.room import Room
from tgbot.sandbox.errors import Json
from tgbot.sandbox.links import find_links
from tgbot.sandbox.markup import parse_plain
from tgbot.sandbox.rich_text import Entity, RichText

_MESSAGES_SHOWN = 100
_LABELS = (
    "demo-add",
    "demo-add-person",
    "demo-back",
    "demo-cancel",
    "demo-chats",
    "demo-close",
    "demo-commands",
    "demo-copied",
    "demo-failed",
    "demo-group",
    "demo-language",
    "demo-large-text",
    "demo-limits",
    "demo-message",
    "demo-name",
    "demo-no-answer",
    "demo-now",
    "demo-offline",
    "demo-ok",
    "demo-only-you",
    "demo-outside-link",
    "demo-passed-on",
    "demo-picture",
    "demo-playing-as",
    "demo-private",
    "demo-rings",
    "demo-send",
    "demo-share",
    "demo-shared-with",
    "demo-skip",
    "demo-skip-day",
    "demo-skip-hour",
    "demo-start",
    "demo-tagline",
    "demo-title",
    "demo-unread",
    "demo-unread-silent",
)


def snapshot(room: Room, me: User) -> Json:
    sandbox, words = room.sandbox, Words(closest_language(me.language))
    members = words.plain("demo-members", count=len(room.people) + 1)
    private = _chat(room, me.chat, me, sandbox.bot.name, words.plain("demo-only-for", name=me.name))
    if not me.chat.has_bot:
        private["intro"] = words.plain("demo-intro")
    return {
        "run": room.run,
        "version": room.version,
        "now": sandbox.clock.now(),
        "me": me.id,
        "bot": {"name": sandbox.bot.name, "username": sandbox.username},
        "language": words.language,
        "languages": {language: Words(language).plain("demo-language-name") for language in languages()},
        "words": {key: words.plain(key) for key in _LABELS},
        "people": [{"id": one.id, "name": one.name, "inbox": _inbox(room, one)} for one in room.people],
        "full": room.full,
        "limits": sandbox.flood_limits,
        "can_skip": room.skip_time is not None,
        "skipping": room.is_skipping,
        "chats": {"group": _chat(room, room.group, me, room.group.title, members), "private": private},
    }


def _inbox(room: Room, person: User) -> list[Json]:
    received = [message for message in room.seen_by(person, person.chat) if message.author is not person]
    return [{"id": message.serial, "rings": message.rings(person)} for message in received[-_MESSAGES_SHOWN:]]


def _chat(room: Room, chat: Chat, me: User, title: str, subtitle: str) -> Json:
    return {
        "id": chat.id,
        "title": title,
        "subtitle": subtitle,
        "commands": room.sandbox.profile.menu(chat.is_private, me.language),
        "messages": [_message(room, message, me) for message in room.seen_by(me, chat)[-_MESSAGES_SHOWN:]],
    }


def _message(room: Room, message: Message, me: User) -> Json:
    content, photo = _displayed(message), room.sandbox.photos.by_id.get(message.photo or "")
    document = message.document
    return {
        "id": message.serial,
        "author": message.author and message.author.id,
        "sent_at": message.sent_at,
        "text": content.text,
        "entities": [asdict(entity) for entity in _entities(content)],
        "keyboard": message.keyboard,
        "photo": photo and {"url": f"/photo/{message.photo}", "width": photo.width, "height": photo.height},
        "caption_above": message.caption_above,
        "document": document and {"url": f"/document/{document.id}", "name": document.name},
        "rings": message.rings(me),
        "ephemeral": message.receiver is not None,
        "passed_on": message.chat.is_private and message.author not in (None, me),
    }


def _entities(content: RichText) -> list[Entity]:
    """Puts outer entities first. The parser lists the inner one first when two cover the same text."""
    styles = [entity for entity in content.entities if entity.type != "bot_command"]
    return sorted([*reversed(styles), *find_links(content)], key=lambda entity: (entity.offset, -entity.length))


def _displayed(message: Message) -> RichText:
    """Telegram's apps hide the payload that a link puts after /start."""
    return parse_plain("/start") if message.author and message.text.startswith("/start ") else message.content
