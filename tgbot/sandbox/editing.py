"""The methods that edit a message. Ordinary and ephemeral ones differ in how they are found and in the reply."""

from tgbot.sandbox import access, ephemeral
from tgbot.sandbox.content import (
    MAX_EPHEMERAL_EDIT,
    MAX_TEXT,
    read_caption,
    read_caption_above,
    read_keyboard,
    read_text,
)
from tgbot.sandbox.errors import BadRequest, Json
from tgbot.sandbox.flood import FloodControl
from tgbot.sandbox.model import Chat, Message
from tgbot.sandbox.rich_text import RichText
from tgbot.sandbox.wire import message_json
from tgbot.sandbox.world import World

_NOT_MODIFIED = (
    "message is not modified: specified new message content and reply markup are exactly the same as a current "
    "content and reply markup of the message"
)


class Editing:
    _max_text = MAX_TEXT

    def __init__(self, world: World, flood: FloodControl) -> None:
        self._world = world
        self._flood = flood

    def text(self, params: Json) -> object:
        content = read_text(params, "MESSAGE_TOO_LONG", self._max_text)
        message = self._editable(params)
        if message.photo or message.document:
            raise BadRequest("there is no text in the message to edit")
        return self._edit(message, params, content, params["text"], None, above=False)

    def caption(self, params: Json) -> object:
        content = read_caption(params, "MEDIA_CAPTION_TOO_LONG")
        message = self._editable(params)
        if not (message.photo or message.document):
            raise BadRequest("there is no caption in the message to edit")
        above = bool(message.photo) and read_caption_above(params)
        return self._edit(message, params, content, params.get("caption", ""), message.photo, above=above)

    def media(self, params: Json) -> object:
        media = params.get("media", {})
        content = read_caption(media, "MEDIA_CAPTION_TOO_LONG")
        message = self._editable(params)
        access.check_takes_photos(message.chat)
        photo = self._world.photos.resolve(media.get("media"), params)
        return self._edit(message, params, content, media.get("caption", ""), photo, above=read_caption_above(media))

    def keyboard(self, params: Json) -> object:
        message = self._editable(params)
        return self._edit(message, params, message.content, message.html, message.photo, above=message.caption_above)

    def _editable(self, params: Json) -> Message:
        chat = access.reachable_chat(self._world, params)
        message = self._find(chat, params)
        if message is None:
            raise BadRequest("message to edit not found")
        if message.author or not message.editable:
            raise BadRequest("message can't be edited")
        access.check_may_edit(chat)
        self._flood.spend(chat.id, self._world.clock.now())
        return message

    def _edit(
        self, message: Message, params: Json, content: RichText, html: str, photo: str | None, *, above: bool
    ) -> object:
        keyboard = read_keyboard(params, message.chat)  # An edit that gives no keyboard removes the old one.
        if (content, keyboard, photo, above) == (
            message.content,
            message.keyboard,
            message.photo,
            message.caption_above,
        ):
            raise BadRequest(_NOT_MODIFIED)
        access.check_mentions(self._world, content)
        message.content, message.html, message.keyboard, message.photo = content, html, keyboard, photo
        message.caption_above = above
        if photo:
            message.document = None
        message.edited_at = self._world.clock.now()
        return self._reply(message)

    def _find(self, chat: Chat, params: Json) -> Message | None:
        return chat.history.get(params.get("message_id", 0))

    def _reply(self, message: Message) -> object:
        return message_json(self._world, message)


class EphemeralEditing(Editing):
    _max_text = MAX_EPHEMERAL_EDIT

    def _find(self, chat: Chat, params: Json) -> Message | None:
        return ephemeral.find(chat, params)

    def _reply(self, message: Message) -> object:
        return True
