"""Messages in a group that only one member sees: who may be sent one, and how they are numbered."""

import itertools

from tgbot.sandbox.errors import BadContent, BadRequest, Json
from tgbot.sandbox.model import Chat, Message, User
from tgbot.sandbox.world import World

_TAP_FRESH_FOR = 15


def receiver(world: World, chat: Chat, params: Json) -> User | None:
    """Returns the one person who is to see a new message, or None if everyone will."""
    wish = params.get("ephemeral_message_parameters")
    if not wish or world.api_version < (10, 3):
        return None
    if chat.is_private:
        raise BadContent("ephemeral messages can be sent only to groups")
    user = world.users.get(wish.get("receiver_user_id"))
    if user is None or user not in chat.members:
        raise BadRequest("USER_NOT_PARTICIPANT")
    tap = world.recent_taps.get(str(wish.get("callback_query_id")))
    invited = tap and (tap.user, tap.chat) == (user, chat) and world.clock.now() - tap.at <= _TAP_FRESH_FOR
    if chat.refuses_ephemeral or not (invited or chat.bot_status == "administrator"):
        raise BadRequest("BOT_NOT_ADMIN")
    return user


def keep(message: Message) -> None:
    """Takes the receiver's lowest free id, so that an id is reused as soon as it can be."""
    chat = message.chat
    taken = {other.ephemeral_id for other in chat.ephemeral if other.receiver is message.receiver}
    message.ephemeral_id = next(number for number in itertools.count(1) if number not in taken)
    chat.ephemeral.append(message)


def find(chat: Chat, params: Json) -> Message | None:
    if "receiver_user_id" not in params or "ephemeral_message_id" not in params:
        raise BadContent("receiver_user_id and ephemeral_message_id must be specified")
    wanted = (params["receiver_user_id"], params["ephemeral_message_id"])
    return next((one for one in chat.ephemeral if one.receiver and (one.receiver.id, one.ephemeral_id) == wanted), None)
