"""What this Bot API server can do. One that people host themselves may lag behind Telegram's."""

from telegram import Bot
from telegram.error import BadRequest, Forbidden, TelegramError

from tgbot.botapi.errors import is_unknown_method


async def has_ephemeral_methods(bot: Bot) -> bool:
    """Says whether the server has the ephemeral methods, or raises `TelegramError` if its answer does not tell.

    Having them is not enough: Bot API 10.2 has them, and still ignores the parameter that makes a message ephemeral.

    An old server posts an ephemeral message for all to see, so sending one is no way to ask. This deletes one
    that cannot exist, from the bot to itself: a server with the method refuses, and an old one answers 404.
    """
    nothing = {"chat_id": bot.id, "receiver_user_id": bot.id, "ephemeral_message_id": 1}
    try:
        await bot.do_api_request("deleteEphemeralMessage", nothing)
    except (BadRequest, Forbidden):
        pass
    except TelegramError as error:
        if is_unknown_method(error):
            return False
        raise
    return True
