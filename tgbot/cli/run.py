"""`carteado run`."""

import gc
import logging
import os
import sys
from importlib.metadata import version
from typing import Protocol

import click
from telegram.error import InvalidToken

from engine.core import BadInput
from storage.errors import CannotOpen
from tgbot.botapi.tokens import MalformedToken, clean_token
from tgbot.cli.signals import stop_on_signals
from tgbot.common.event_loop import run_loop
from tgbot.runtime.app import App
from tgbot.runtime.endpoints import CannotListen
from tgbot.runtime.env_file import env_file_leak, tighten_env_file
from tgbot.runtime.logs import set_up_logging
from tgbot.runtime.settings import read_settings, slips, unknown_variables
from tgbot.scheduler.system_clock import SystemClock

log = logging.getLogger(__name__)


class Stoppable(Protocol):
    async def run(self) -> None: ...

    def stop(self) -> None: ...


class NoToken(click.ClickException):
    exit_code = 2


@click.command()
def run() -> None:
    """Run the bot. Settings come from the environment or from .env."""
    tighten_env_file()
    if leak := env_file_leak():
        click.echo(f"Warning: {leak}", err=True)
    if found := slips():
        raise BadInput(". ".join(found))
    settings = read_settings()
    if settings.token is None:
        raise NoToken("TELEGRAM_BOT_TOKEN is not set: send /newbot to @BotFather on Telegram to get a token")
    try:
        set_up_logging(clean_token(settings.token.get_secret_value()), settings.log_level)
    except MalformedToken as error:
        raise NoToken(f"TELEGRAM_BOT_TOKEN was rejected: {error.message}. Copy it again from @BotFather") from None
    log.info("Carteado %s is starting", version("carteado"))
    for name in unknown_variables():
        log.warning("%s is not a setting, and is ignored", name)
    try:
        run_loop(serve(App(settings, SystemClock())))
    except InvalidToken:
        raise NoToken("TELEGRAM_BOT_TOKEN was rejected: copy the token again from @BotFather") from None
    except (BadInput, CannotListen, CannotOpen) as error:
        raise click.ClickException(str(error)) from None
    except Exception:  # Python's own traceback would print the error's text, which may hold the token or a card.
        log.exception("stopped by a fault")
        raise SystemExit(1) from None


async def serve(app: Stoppable, greeting: str = "") -> None:
    """Runs until SIGTERM or Ctrl-C. The greeting is printed only once a signal would stop the bot cleanly."""
    os.environ.setdefault("PTB_TIMEDELTA", "true")  # Without this, a flood wait raises a deprecation warning.
    gc.freeze()  # Imported objects live for ever, and having the collector walk them would stall a tap.
    # By default the collector runs at nearly every move, which took 4% of the CPU. Rarer runs would each stall a tap.
    gc.set_threshold(4000)
    # Every SQL statement lets go of the interpreter, and by default may wait 5 ms to get it back.
    sys.setswitchinterval(0.0005)
    stop_on_signals(app.stop)
    if greeting:
        click.echo(greeting)
    await app.run()
