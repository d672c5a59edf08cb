"""Reads the `.env` file, and keeps it private. A line of ours that python-dotenv would skip is refused."""

import io
import os
import re
import stat
from collections.abc import Iterator
from pathlib import Path

from dotenv.parser import parse_stream

from engine.core import BadInput
from storage import private_files
from tgbot.runtime.files import read_text

ENV_FILE = Path(".env")
MAX_ENV_BYTES = 64 * 1024
_OUR_NAME = re.compile(r"\b(CARTEADO_[A-Z_]+|TELEGRAM_(BOT_TOKEN|API_URL)|DATABASE_URL|PORT)\b", re.IGNORECASE)
_SECRET = re.compile(r"\A[^=]*(TOKEN|PASSWORD)[^=]*=.|://[^/@]*:[^/@]+@|password=.")


def read_env_file(path: Path) -> dict[str, str]:
    if not path.is_file():
        return {}
    try:
        return dict(_assignments(read_text(path, MAX_ENV_BYTES)))
    except BadInput as error:
        raise BadInput(f"{path}: {error}") from None


def tighten_env_file() -> None:
    """Only the bot's own user may call this: anyone else could shut that user out of the file."""
    if os.name == "posix" and _holds_a_secret():
        user = os.geteuid()
        # Root may be trying the bot out in the folder of the user who usually runs it.
        if ENV_FILE.stat().st_uid == user and (user != 0 or Path.cwd().stat().st_uid == 0):
            private_files.tighten(ENV_FILE)


def env_file_leak() -> str | None:
    """Returns a warning for the operator if every user of the machine can read a secret in the file."""
    if os.name != "posix" or not _holds_a_secret():
        return None
    if ENV_FILE.stat().st_mode & stat.S_IROTH and Path.cwd().stat().st_mode & stat.S_IXOTH:
        return f"other users can read the secrets in {ENV_FILE}; give it to the bot's user, and chmod 600 it"
    return None


def _holds_a_secret() -> bool:
    return any(_SECRET.search(f"{name}={value}") for name, value in read_env_file(ENV_FILE).items())


def _assignments(text: str) -> Iterator[tuple[str, str]]:
    """Other programs' lines are their own business, but skipping one of ours could leave a private bot open."""
    for name, value, (written, first_line), _ in parse_stream(io.StringIO(text)):
        if name and value is not None and re.fullmatch(r"[\w-]+", name, re.ASCII):
            yield name.upper(), value.strip().removeprefix("“").removesuffix("”").removeprefix("‘").removesuffix("’")
        elif not written.lstrip().startswith(("#", ";")) and (ours := _OUR_NAME.search(written)):
            number = first_line + written.count("\n", 0, ours.start())
            raise BadInput(f"line {number} must look like {ours[0].upper()}=value")
