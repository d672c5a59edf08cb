"""Running `carteado` and the other programs that the tests need."""

import asyncio
import json
import os
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from tgbot.cli import main

CARTEADO = str(Path(sys.executable).with_name("carteado"))
ROOT = Path(__file__).parents[2]


def require(found, name):
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not installed")
    return found


def carteado(*arguments, **variables):
    """A command that does not run the bot, inside this process."""
    return CliRunner().invoke(main, [str(argument) for argument in arguments], env=variables, catch_exceptions=False)


def export_with_seeds(**variables):
    ids = [json.loads(line)["id"] for line in carteado("export", **variables).output.splitlines()]
    return [json.loads(carteado("export", "--match", one, **variables).output) for one in ids]


async def until(condition, within=60):
    """For what another process does, on the real clock."""
    async with asyncio.timeout(within):
        while not (seen := condition()):  # noqa: ASYNC110
            await asyncio.sleep(0.01)
    return seen
