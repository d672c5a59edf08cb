"""Logs that hold neither the token nor a hidden card."""

import logging
import traceback
from typing import Any

_OURS = ("tgbot", "storage")
_NEVER = logging.CRITICAL + 1


class RedactingFormatter(logging.Formatter):
    def __init__(self, token: str) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._secret = token.rpartition(":")[2]

    def format(self, record: logging.LogRecord) -> str:
        record.exc_text = None  # Another handler may have cached a traceback here, with the error's text in it.
        line = super().format(record)
        return line.replace(self._secret, "<token>") if self._secret else line

    def formatMessage(self, record: logging.LogRecord) -> str:  # noqa: N802
        """Keeps only the first line, because asyncio puts a failed task's error on the next ones."""
        return super().formatMessage(record).partition("\n")[0]

    def formatException(self, ei: Any) -> str:  # noqa: N802
        """Gives the traceback and the error's type, but not its text, which may quote a card."""
        kind, _, trace = ei
        name = kind.__name__ if kind else ""
        return "".join(["Traceback (most recent call last):\n", *traceback.format_tb(trace), name])


def set_up_logging(token: str, level: str = "INFO") -> None:
    """`level` is for our own loggers. What libraries say below a warning holds requests, rows and addresses."""
    handler = logging.StreamHandler()
    handler.setFormatter(RedactingFormatter(token))
    handler.setLevel(level)
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    for name in _OURS:
        logging.getLogger(name).setLevel(level)
    # The library's errors quote Telegram's reply, which may hold a hand.
    logging.getLogger("telegram").setLevel(_NEVER)
