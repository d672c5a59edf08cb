"""The `carteado` program."""

import io
import sys
from importlib import import_module
from typing import Any

import click

from engine.core import BadInput
from storage.errors import CannotOpen
from tgbot.cli.signals import holding_sigterm
from tgbot.runtime.settings import load_env_file

COMMANDS = (
    *("run", "doctor", "status", "matches", "timeline", "announce", "announcements", "block", "unblock", "blocks"),
    *("demo", "replay", "export", "simulate", "backup", "restore", "transfer"),
)
SERVERS = ("run", "demo")


class Program(click.Group):
    """Imports only the command that is asked for, and turns a foreseen failure into one line."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return getattr(import_module(f"tgbot.cli.{cmd_name}"), cmd_name) if cmd_name in COMMANDS else None

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if args[0] in SERVERS:
            ctx.with_resource(holding_sigterm())
        return super().resolve_command(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(errors="replace")  # A Windows pipe cannot encode emoji.
        try:
            load_env_file()
            return super().invoke(ctx)
        except (BadInput, CannotOpen) as error:
            raise click.ClickException(str(error)) from None
        except BrokenPipeError:  # Click ends quietly on this error, as in `carteado export | head`.
            raise
        except OSError as error:
            raise click.ClickException(str(error)) from None


@click.group(cls=Program)
@click.version_option(package_name="carteado")
def main() -> None:
    """Café da Tarde and Trio, on Telegram."""
