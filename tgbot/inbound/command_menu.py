"""Telegram's menu of commands, in every language."""

import logging

from telegram import Bot, BotCommand
from telegram.error import TelegramError

from engine.registry import GAMES
from locales import DEFAULT_LANGUAGE, Words, languages
from tgbot.botapi.errors import PASSING, classify, told_to_wait
from tgbot.common.backoff import Backoff
from tgbot.common.clock import Clock
from tgbot.inbound.incoming import Verb

log = logging.getLogger(__name__)


def command_menu(words: Words) -> list[BotCommand]:
    games = [BotCommand(game_id, words.plain(f"{game_id}-about")) for game_id in GAMES]
    return games + [BotCommand(words.plain(f"command-{verb}"), words.plain(f"command-{verb}-about")) for verb in Verb]


async def publish_command_menu(bot: Bot, clock: Clock) -> None:
    backoff, waiting = Backoff(), list(languages())
    while waiting:
        code = None if waiting[0] == DEFAULT_LANGUAGE else waiting[0].partition("-")[0]
        try:
            await bot.set_my_commands(command_menu(Words(waiting[0])), language_code=code)
        except TelegramError as error:
            if classify(error) in PASSING:
                await clock.sleep(told_to_wait(error) or backoff.next())
                continue
            log.error("Telegram refused the command menu in %s: %s", waiting[0], error.message)
        del waiting[0]
