"""Reads a `.env` file. A line of ours that python-dotenv would skip is refused."""

import io
import logging
import re
from collections.abc import Iterator
from pathlib import Path

from dotenv import dotenv_values

from engine.core import BadInput
from tgbot.runtime.files import read_text

MAX_ENV_BYTES = 64 * 1024
_OUR_NAME = re.compile(r"\b(CARTEADO_[A-Z_]+|TELEGRAM_(BOT_TOKEN|API_URL)|DATABASE_URL|PORT)\b", re.IGNORECASE)
# A line, or several when a quoted value runs over them.
_STATEMENT = re.compile(r"""(?:[^\n=#]*=[ \t]*(?:"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'))?[^\n]*""", re.DOTALL)


def read_env_file(path: Path) -> dict[str, str]:
    logging.getLogger("dotenv").setLevel(logging.ERROR)  # it would warn of other programs' lines
    try:
        return dict(_assignments(read_text(path, MAX_ENV_BYTES)))
    except BadInput as error:
        raise BadInput(f"{path}: {error}") from None


def _assignments(text: str) -> Iterator[tuple[str, str]]:
    """Other programs' lines are their own business, but skipping one of ours could leave a private bot open."""
    for statement in _STATEMENT.finditer(text):
        written = statement[0]
        if not written.strip() or written.lstrip().startswith(("#", ";")):
            continue
        name, value = next(iter(dotenv_values(stream=io.StringIO(written), interpolate=False).items()), ("", None))
        if value is not None and re.fullmatch(r"\w+", name, re.ASCII) and "\0" not in value:
            yield name.upper(), value.strip().removeprefix("“").removesuffix("”").removeprefix("‘").removesuffix("’")
        elif ours := _OUR_NAME.search(written):
            number = 1 + text.count("\n", 0, statement.start() + ours.start())
            raise BadInput(f"line {number} must look like {ours[0].upper()}=value")
