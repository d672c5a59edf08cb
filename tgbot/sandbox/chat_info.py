"""The methods that ask about a chat and its members."""

from tgbot.sandbox import access
from tgbot.sandbox.errors import BadRequest, Json
from tgbot.sandbox.model import Chat, User
from tgbot.sandbox.wire import full_chat_json, member_json
from tgbot.sandbox.world import World


class ChatInfo:
    def __init__(self, world: World) -> None:
        self._world = world

    def chat(self, params: Json) -> Json:
        return full_chat_json(self._chat(params))

    def member(self, params: Json) -> Json:
        chat = self._chat(params)
        if chat.hides_members and chat.bot_status != "administrator":
            raise BadRequest("CHAT_ADMIN_REQUIRED")
        if params.get("user_id") == self._world.bot.id:
            return member_json(self._world.bot, chat.bot_status)
        user = self._world.users.get(params.get("user_id", 0))
        if user is None:
            raise BadRequest("user not found")
        return member_json(user, _status(chat, user))

    def administrators(self, params: Json) -> list[Json]:
        chat = self._chat(params)
        if chat.is_private:
            raise BadRequest("there are no administrators in the private chat")
        people = [member_json(user, _status(chat, user)) for user in chat.admins if user in chat.members]
        return people + ([member_json(self._world.bot, chat.bot_status)] if chat.bot_status == "administrator" else [])

    def _chat(self, params: Json) -> Chat:
        chat = access.reachable_chat(self._world, params)
        access.check_not_migrated(chat)
        return chat


def _status(chat: Chat, user: User) -> str:
    if user not in chat.members:
        return "left"
    if user not in chat.admins:
        return "member"
    return "creator" if user is chat.admins[0] else "administrator"
