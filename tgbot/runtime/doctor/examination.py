"""Runs the checks in order, each only if those that it depends on have passed."""

from collections.abc import AsyncIterator, Iterator
from dataclasses import replace

from telegram.error import TelegramError

from engine.core import BadInput
from storage.checkup import bot_of_database, check_database
from storage.errors import CannotOpen, NewerSchema, WrongDatabase
from tgbot.botapi.tokens import MalformedToken, clean_token, log_in
from tgbot.botapi.transport import AiohttpRequest
from tgbot.common.clock import Clock
from tgbot.runtime.doctor import server
from tgbot.runtime.doctor.finding import Finding, fault, note, ok
from tgbot.runtime.doctor.messages import MessageTrial
from tgbot.runtime.doctor.patience import patiently
from tgbot.runtime.doctor.touch_table import check_touch_table
from tgbot.runtime.env_file import env_file_leak
from tgbot.runtime.files import read_deck
from tgbot.runtime.settings import Settings, read_settings, slips, unknown_variables

LONGEST_TEXT = 400  # A server's error may be a whole page.
CORRECT_THE_SETTING = "Correct it in the environment or in .env; docs/settings.md lists them."


async def examine(clock: Clock, chat_id: int | None = None) -> AsyncIterator[Finding]:
    try:
        settings = read_settings()
    except BadInput as error:
        yield fault("settings", str(error), CORRECT_THE_SETTING)
        return
    for finding in _check_this_machine(settings):
        yield finding
    if settings.token is None:
        yield fault("token", "TELEGRAM_BOT_TOKEN is not set", "Send /newbot to @BotFather, and put the token in .env.")
        return
    try:
        token = clean_token(settings.token.get_secret_value())
    except MalformedToken as error:
        yield fault("token", error.message, server.COPY_THE_TOKEN)
        return
    async for finding in _check_telegram(settings, token, clock, chat_id):
        text = finding.text.replace(token.partition(":")[2], "<token>")
        yield replace(finding, text=" ".join(text.split())[:LONGEST_TEXT])


def _check_this_machine(settings: Settings) -> Iterator[Finding]:
    for slip in slips():
        yield fault("settings", slip, CORRECT_THE_SETTING)
    if leak := env_file_leak():
        yield note("settings", leak)
    for name in unknown_variables():
        yield note("settings", f"{name} is not a setting, and is ignored")
    try:
        yield ok("database", check_database(settings.database_url))
    except NewerSchema as error:
        yield fault("database", str(error), "Install the newer release, or restore a backup made by this one.")
    except WrongDatabase as error:
        yield fault("database", str(error), "Point DATABASE_URL at the bot's own database, or at a new one.")
    except CannotOpen as error:
        remedy = "Point DATABASE_URL at a database that this user can write to. For a damaged one, restore a backup."
        yield fault("database", str(error), remedy)
    try:
        cards = sum(card["copies"] for card in read_deck(settings.deck))
        yield ok("deck", f"{settings.deck or 'the built-in one'}, with {cards} cards")
    except BadInput as error:
        yield fault("deck", str(error), "Correct the file, or unset CARTEADO_DECK to use the built-in deck.")


async def _check_telegram(settings: Settings, token: str, clock: Clock, chat_id: int | None) -> AsyncIterator[Finding]:
    try:
        request = AiohttpRequest(settings.api_url)
    except BadInput as error:
        yield fault("proxy", str(error), "Correct the variable, or unset it to connect directly.")
        return
    bot = request.bot(token)
    try:
        try:
            await patiently(lambda: log_in(bot, clock), clock, outlast_401=False)
        except TelegramError as error:
            yield server.failed_login(error, settings.api_url, request.proxy)
            return
        yield server.connection(settings.api_url, request.proxy)
        yield server.check_clock(request.server_date, clock.now())
        yield ok("token", f"it is @{bot.username}'s")
        if (owner := bot_of_database(settings.database_url)) not in (None, bot.id):
            yield note("owner", f"the database is another bot's ({owner}); a start moves its matches to this one")
        yield server.check_botfather(bot.bot)
        yield await server.check_webhook(bot, settings.webhook_url, clock)
        yield await server.check_ephemeral_messages(bot, clock)
        async for finding in check_touch_table(settings, bot.bot, clock):
            yield finding
        if chat_id is not None:
            async for finding in MessageTrial(bot, chat_id, clock, 1 / settings.chat_per_second).run():
                yield finding
    finally:
        await bot.shutdown()
