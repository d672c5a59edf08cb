"""Telegram's menu of commands, in every language."""

import logging
from collections.abc import Iterable
from itertools import product

from telegram import Bot, BotCommand, BotCommandScopeAllPrivateChats
from telegram.error import TelegramError

from engine.registry import GAMES
from locales import DEFAULT_LANGUAGE, Words, languages
from tgbot.botapi.errors import PASSING, classify, told_to_wait
from tgbot.common.backoff import Backoff
from tgbot.common.clock import Clock
from tgbot.inbound.incoming import Verb

log = logging.getLogger(__name__)


# The menu has only the few commands that a newcomer needs. The help lists the rest, and nearly all are buttons too.
IN_A_GROUP = (Verb.JOIN, Verb.TABLE, Verb.TOURNAMENT, Verb.RANKING, Verb.RULES, Verb.DECK, Verb.CONFIG, Verb.HELP)
IN_PRIVATE = (Verb.TUTORIAL, Verb.INVITE, Verb.DAILY, Verb.MATCHES, Verb.DECK, Verb.CONFIG, Verb.HELP)


def command_menu(words: Words, verbs: Iterable[Verb]) -> list[BotCommand]:
    games = [BotCommand(game_id, words.plain(f"{game_id}-about")) for game_id in GAMES]
    return games + [BotCommand(words.plain(f"command-{verb}"), words.plain(f"command-{verb}-about")) for verb in verbs]


async def publish_command_menu(bot: Bot, clock: Clock) -> None:
    scopes = ((None, IN_A_GROUP), (BotCommandScopeAllPrivateChats(), IN_PRIVATE))
    backoff, waiting = Backoff(), list(product(languages(), scopes))
    while waiting:
        language, (scope, verbs) = waiting[0]
        code = None if language == DEFAULT_LANGUAGE else language.partition("-")[0]
        try:
            await bot.set_my_commands(command_menu(Words(language), verbs), scope, code)
        except TelegramError as error:
            if classify(error) in PASSING:
                await clock.sleep(told_to_wait(error) or backoff.next())
                continue
            log.error("Telegram refused the command menu in %s: %s", language, error.message)
        del waiting[0]
