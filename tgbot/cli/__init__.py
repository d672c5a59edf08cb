"""The `carteado` program: one module a command."""

from tgbot.cli.program import main

__all__ = ["main"]
