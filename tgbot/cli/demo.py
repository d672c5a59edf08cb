"""`carteado demo`."""

import contextlib
import tempfile
from functools import partial
from pathlib import Path

import click
from pydantic import SecretStr

from locales import DEFAULT_LANGUAGE, languages
from tgbot.cli.run import serve
from tgbot.common.event_loop import run_loop
from tgbot.matches.config import MatchConfig
from tgbot.runtime.app import App
from tgbot.runtime.files import read_deck
from tgbot.runtime.logs import set_up_logging
from tgbot.runtime.settings import Settings, read_settings
from tgbot.sandbox import Sandbox
from tgbot.sandbox.chat import Room, mount
from tgbot.scheduler.skipping_clock import SkippingClock
from tgbot.scheduler.system_clock import SystemClock

_NO_FLOOD_LIMIT = 100_000
_LONGEST_THOUGHT_SECONDS = 10
_CALM_SECONDS = 0.3  # After this many seconds with no request, the bot has done what fell due.


@click.command()
@click.option("--port", type=click.IntRange(0, 65535), default=8765, show_default=True, help="0 takes any free one.")
@click.option("--language", type=click.Choice(languages(), case_sensitive=False), default=DEFAULT_LANGUAGE)
def demo(port: int, language: str) -> None:
    """Play in a browser, with no token and no network. Its matches last until it stops."""
    with tempfile.TemporaryDirectory(prefix="carteado-demo-") as folder:
        run_loop(_demo(port, language, Path(folder)))


async def _demo(port: int, language: str, folder: Path) -> None:
    clock = SkippingClock(SystemClock())
    async with contextlib.AsyncExitStack() as stack:
        try:
            sandbox = await stack.enter_async_context(Sandbox(clock.with_skippable_alarms(), port=port))
        except OSError as error:
            raise click.ClickException(f"cannot listen on port {port} ({error.strerror}); try --port") from None
        room = mount(sandbox, language=language)
        set_up_logging(sandbox.token, "WARNING")
        app = App(_settings(sandbox, folder), clock, _config(language))
        room.skip_time = partial(_skip, clock, app, room)
        await serve(app, f"Open {sandbox.url} in a browser. Ctrl-C stops the demo.")


async def _skip(clock: SkippingClock, app: App, room: Room, seconds: float) -> None:
    def warn(jump: float) -> None:
        if app.worker:
            app.worker.outages.expect_silence(jump)

    async def settle() -> None:
        """A computer that is thinking shows nothing in the chat, and has yet to set the next alarm."""
        seen, was_due, give_up_at = None, False, clock.now() + _LONGEST_THOUGHT_SECONDS
        while seen != room.version or (was_due and clock.now() < give_up_at):
            seen = room.version
            was_due = bool(app.worker and await app.worker.count_overdue_timers(by=0))
            await clock.sleep(_CALM_SECONDS)

    await clock.skip(seconds, warn, settle)


def _config(language: str) -> MatchConfig:
    """Takes from the real settings only how a table plays and looks, and nothing that could reach the real bot."""
    real = read_settings()
    return MatchConfig(read_deck(real.deck), real.robot_pause, real.pictures, language=language)


def _settings(sandbox: Sandbox, folder: Path) -> Settings:
    return Settings.model_construct(
        token=SecretStr(sandbox.token),
        api_url=sandbox.url,
        database_url=f"sqlite:///{folder / 'demo.db'}",
        host="127.0.0.1",
        port=0,
        global_per_second=_NO_FLOOD_LIMIT,
        group_per_minute=_NO_FLOOD_LIMIT,
        chat_per_second=_NO_FLOOD_LIMIT,
        person_per_minute=_NO_FLOOD_LIMIT,
    )
