"""The methods that delete messages."""

import contextlib

from tgbot.sandbox import access, ephemeral
from tgbot.sandbox.errors import BadContent, BadRequest, Json
from tgbot.sandbox.model import Chat
from tgbot.sandbox.world import World

_DELETABLE_FOR = 48 * 3600
_MAX_AT_ONCE = 100


class Deleting:
    def __init__(self, world: World) -> None:
        self._world = world

    def one(self, params: Json) -> bool:
        self._delete(self._chat(params), params.get("message_id", 0))
        return True

    def many(self, params: Json) -> bool:
        message_ids = params.get("message_ids", [])
        if not message_ids:
            raise BadContent("message identifiers are not specified")
        if len(message_ids) > _MAX_AT_ONCE:
            raise BadContent("too many message identifiers specified")
        chat = self._chat(params)
        for message_id in message_ids:
            with contextlib.suppress(BadRequest):
                self._delete(chat, message_id)
        return True

    def ephemeral(self, params: Json) -> bool:
        chat = self._chat(params)
        message = ephemeral.find(chat, params)
        if message is None:
            raise BadRequest("message to delete not found")
        chat.ephemeral.remove(message)
        return True

    def _chat(self, params: Json) -> Chat:
        chat = access.reachable_chat(self._world, params)
        access.check_not_migrated(chat)
        return chat

    def _delete(self, chat: Chat, message_id: int) -> None:
        message = chat.history.get(message_id)
        if message is None:
            raise BadRequest("message to delete not found")
        if message.author and not (chat.is_private or chat.bot_status == "administrator"):
            raise BadRequest("message can't be deleted")
        if self._world.clock.now() - message.sent_at >= _DELETABLE_FOR:
            raise BadRequest("message can't be deleted for everyone")
        del chat.history[message.id]
