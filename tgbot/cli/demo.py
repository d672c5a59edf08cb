"""`carteado demo`."""

import contextlib
import socket
import tempfile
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
from tgbot.sandbox.chat import Room, mount, origins
from tgbot.scheduler.skipping_clock import SkippingClock
from tgbot.scheduler.system_clock import SystemClock

_HOST = "127.0.0.1"
_NO_FLOOD_LIMIT = 100_000
_LONGEST_THOUGHT_SECONDS = 10
_CALM_SECONDS = 0.3  # After this many seconds with no request, the bot has done what fell due.
_SECONDS_BETWEEN_GROUP_WRITES = 3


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
        bot = _DemoBot(room, clock, folder, _config(language))
        room.skip_time, room.on_limits = bot.skip, bot.restart
        await serve(bot, f"Open {sandbox.url} in a browser. Ctrl-C stops the demo.")


class _DemoBot:
    """The bot reads its limits when it starts, so a change of limits restarts it on the same database."""

    def __init__(self, room: Room, clock: SkippingClock, folder: Path, config: MatchConfig) -> None:
        self._room, self._clock, self._folder, self._config = room, clock, folder, config
        self._port = _free_port()  # It outlasts a restart, because the buttons already sent lead to it.
        self._app = self._new_app()
        self._is_stopping = False

    async def run(self) -> None:
        await self._app.run()
        while not self._is_stopping:
            self._app = self._new_app()
            await self._app.run()

    def restart(self) -> None:
        self._app.stop()

    def stop(self) -> None:
        self._is_stopping = True
        self._app.stop()

    async def skip(self, seconds: float) -> None:
        await self._settle()  # A question whose delivery is not yet stored would be given back all the skipped time.
        await self._clock.skip(seconds, self._expect_jump, self._settle)

    def _new_app(self) -> App:
        sandbox = self._room.sandbox
        return App(_settings(sandbox, self._folder, self._port), self._clock, self._config, framed_by=origins(sandbox))

    def _expect_jump(self, seconds: float) -> None:
        if self._app.worker:
            self._app.worker.outages.expect_silence(seconds)

    async def _settle(self) -> None:
        """A computer that is thinking shows nothing in the chat, and has yet to set the next alarm."""
        room, clock = self._room, self._clock
        seen, was_due, give_up_at = None, False, clock.now() + _LONGEST_THOUGHT_SECONDS
        while seen != room.version or (was_due and clock.now() < give_up_at):
            may_be_held_back = room.sandbox.flood_limits and seen is not None
            seen = room.version
            was_due = bool(self._app.worker and await self._app.worker.count_overdue_timers(by=0))
            await clock.sleep(_CALM_SECONDS + (_SECONDS_BETWEEN_GROUP_WRITES if may_be_held_back else 0))


def _config(language: str) -> MatchConfig:
    """Takes from the real settings only how a table plays and looks, and nothing that could reach the real bot."""
    real = read_settings()
    return MatchConfig(read_deck(real.deck), real.robot_pause, real.pictures, language=language)


def _free_port() -> int:
    with socket.create_server((_HOST, 0)) as server:
        return int(server.getsockname()[1])


def _settings(sandbox: Sandbox, folder: Path, port: int) -> Settings:
    """They are not validated, since a real bot's public address must be HTTPS."""
    settings = Settings.model_construct(
        token=SecretStr(sandbox.token),
        api_url=sandbox.url,
        database_url=f"sqlite:///{folder / 'demo.db'}",
        host=_HOST,
        port=port,
        public_url=f"http://{_HOST}:{port}",
        person_per_minute=_NO_FLOOD_LIMIT,
    )
    if sandbox.flood_limits:  # The default limits are Telegram's.
        return settings
    limits = ("global_per_second", "group_per_minute", "chat_per_second")
    return settings.model_copy(update=dict.fromkeys(limits, _NO_FLOOD_LIMIT))
