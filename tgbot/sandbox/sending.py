"""The methods that send a message."""

from tgbot.sandbox import access, ephemeral, threads
from tgbot.sandbox.content import read_caption, read_caption_above, read_keyboard, read_text
from tgbot.sandbox.errors import Json
from tgbot.sandbox.flood import FloodControl
from tgbot.sandbox.model import Message
from tgbot.sandbox.rich_text import RichText
from tgbot.sandbox.wire import message_json
from tgbot.sandbox.world import World


class Sending:
    def __init__(self, world: World, flood: FloodControl) -> None:
        self._world = world
        self._flood = flood

    def message(self, params: Json) -> Json:
        content = read_text(params, "message is too long")
        return self._post(self._draft(params, content, params["text"], "text messages"))

    def photo(self, params: Json) -> Json:
        content = read_caption(params, "message caption is too long")
        draft = self._draft(params, content, params.get("caption", ""), "photos")
        access.check_takes_photos(draft.chat)
        draft.photo = self._world.photos.resolve(params.get("photo"), params)
        draft.caption_above = read_caption_above(params)
        return self._post(draft)

    def document(self, params: Json) -> Json:
        content = read_caption(params, "message caption is too long")
        draft = self._draft(params, content, params.get("caption", ""), "documents")
        draft.document = self._world.documents.resolve(params.get("document"), params)
        return self._post(draft)

    def _draft(self, params: Json, content: RichText, html: str, what: str) -> Message:
        world = self._world
        chat = access.reachable_chat(world, params)
        access.check_not_migrated(chat)
        replied = threads.replied_message(chat, params)
        topic = threads.landing_topic(chat, params, replied)
        access.check_may_send(chat, topic, what)
        access.check_slow_mode(chat, world.clock.now())
        self._flood.spend(chat.id, world.clock.now())
        access.check_mentions(world, content)
        receiver = ephemeral.receiver(world, chat, params)
        return Message(
            id=0,
            chat=chat,
            sent_at=world.clock.now(),
            content=content,
            html=html,
            topic=topic,
            keyboard=read_keyboard(params, chat),
            silent=params.get("disable_notification", False) and receiver is None,
            editable="keyboard" not in params.get("reply_markup", {}),
            reply_to=replied,
            receiver=receiver,
        )

    def _post(self, message: Message) -> Json:
        chat = message.chat
        if message.receiver:
            ephemeral.keep(message)
        else:
            message.id = self._world.next_message_id(chat)
            chat.history[message.id] = message
            chat.other_bot_spoke_last = False
            chat.bot_may_send_at = message.sent_at + chat.slow_mode
        return message_json(self._world, message)
