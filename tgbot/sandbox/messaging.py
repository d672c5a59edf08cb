"""The methods that send, edit and delete messages."""

from tgbot.sandbox import access
from tgbot.sandbox.content import read_caption, read_keyboard, read_text
from tgbot.sandbox.errors import BadRequest, Json
from tgbot.sandbox.flood import FloodControl
from tgbot.sandbox.markup import RichText
from tgbot.sandbox.model import Chat, Message
from tgbot.sandbox.wire import message_json
from tgbot.sandbox.world import World

_DELETABLE_FOR = 48 * 3600
_NOT_MODIFIED = (
    "message is not modified: specified new message content and reply markup are exactly the same as a current "
    "content and reply markup of the message"
)


class Messaging:
    def __init__(self, world: World, flood: FloodControl) -> None:
        self._world = world
        self._flood = flood

    def send_message(self, params: Json) -> Json:
        content = read_text(params, "message is too long")
        return self._send(self._destination(params, "text messages"), params, content, params["text"], None)

    def send_photo(self, params: Json) -> Json:
        content = read_caption(params, "message caption is too long")
        chat = self._destination(params, "photos")
        photo = self._world.photos.resolve(params.get("photo"), params)
        return self._send(chat, params, content, params.get("caption", ""), photo)

    def edit_text(self, params: Json) -> Json:
        content = read_text(params, "MESSAGE_TOO_LONG")
        message = self._editable(params)
        if message.photo:
            raise BadRequest("there is no text in the message to edit")
        return self._edit(message, params, content, params["text"], None)

    def edit_caption(self, params: Json) -> Json:
        content = read_caption(params, "MEDIA_CAPTION_TOO_LONG")
        message = self._editable(params)
        if not message.photo:
            raise BadRequest("there is no caption in the message to edit")
        return self._edit(message, params, content, params.get("caption", ""), message.photo)

    def edit_media(self, params: Json) -> Json:
        media = params.get("media", {})
        content = read_caption(media, "MEDIA_CAPTION_TOO_LONG")
        message = self._editable(params)
        photo = self._world.photos.resolve(media.get("media"), params)
        return self._edit(message, params, content, media.get("caption", ""), photo)

    def edit_keyboard(self, params: Json) -> Json:
        message = self._editable(params)
        return self._edit(message, params, message.content, message.html, message.photo)

    def delete(self, params: Json) -> bool:
        chat = access.reachable_chat(self._world, params)
        access.check_not_migrated(chat)
        message = chat.history.get(params.get("message_id", 0))
        if message is None:
            raise BadRequest("message to delete not found")
        if message.author and not (chat.is_private or chat.bot_status == "administrator"):
            raise BadRequest("message can't be deleted")
        if self._world.clock.now() - message.sent_at >= _DELETABLE_FOR:
            raise BadRequest("message can't be deleted for everyone")
        del chat.history[message.id]
        return True

    def _destination(self, params: Json, what: str) -> Chat:
        chat = access.reachable_chat(self._world, params)
        access.check_may_send(chat, params.get("message_thread_id"), what)
        reply = params.get("reply_parameters")
        if reply and reply.get("message_id") not in chat.history and not reply.get("allow_sending_without_reply"):
            raise BadRequest("message to be replied not found")
        self._flood.spend(chat.id, self._world.clock.now())
        return chat

    def _send(self, chat: Chat, params: Json, content: RichText, html: str, photo: str | None) -> Json:
        message = Message(
            keyboard=read_keyboard(params),
            id=chat.next_message_id(),
            chat=chat,
            sent_at=self._world.clock.now(),
            content=content,
            html=html,
            topic=params.get("message_thread_id"),
            photo=photo,
            silent=params.get("disable_notification", False),
            editable="keyboard" not in params.get("reply_markup", {}),
        )
        chat.history[message.id] = message
        chat.other_bot_spoke_last = False
        return message_json(self._world, message)

    def _editable(self, params: Json) -> Message:
        chat = access.reachable_chat(self._world, params)
        message = chat.history.get(params.get("message_id", 0))
        if message is None:
            raise BadRequest("message to edit not found")
        if message.author or not message.editable:
            raise BadRequest("message can't be edited")
        access.check_may_edit(chat)
        self._flood.spend(chat.id, self._world.clock.now())
        return message

    def _edit(self, message: Message, params: Json, content: RichText, html: str, photo: str | None) -> Json:
        keyboard = read_keyboard(params)  # so an edit that names no keyboard removes it
        if (content, keyboard, photo) == (message.content, message.keyboard, message.photo):
            raise BadRequest(_NOT_MODIFIED)
        message.content, message.html, message.keyboard, message.photo = content, html, keyboard, photo
        message.edited_at = self._world.clock.now()
        return message_json(self._world, message)
