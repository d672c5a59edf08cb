"""Asks Telegram for the updates that it holds."""

import warnings
from typing import Any

from telegram import Bot
from telegram.warnings import PTBUserWarning

from tgbot.inbound.reading.updates import WANTED_UPDATES


async def fetch_updates(bot: Bot, offset: int | None, seconds: int) -> list[dict[str, Any]]:
    """The call is raw, since `Bot.get_updates` keeps failing a whole batch for one update that it cannot parse."""
    # The library would advise that method all the same.
    warnings.filterwarnings("ignore", r"Please use 'Bot\.getUpdates'", PTBUserWarning)
    parameters = {"offset": offset, "timeout": seconds, "allowed_updates": WANTED_UPDATES}
    updates: list[dict[str, Any]] = await bot.do_api_request("getUpdates", parameters, read_timeout=seconds + 10)
    return updates
