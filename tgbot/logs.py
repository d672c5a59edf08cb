"""Logs that hold neither the token nor a hidden card."""

import logging
import traceback
from typing import Any

_QUIET = ("alembic", "apscheduler", "aiohttp.access", "asyncio", "filelock", "PIL", "sqlalchemy", "telegram")


class Discreet(logging.Formatter):
    def __init__(self, token: str) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._secret = token.rpartition(":")[2]

    def format(self, record: logging.LogRecord) -> str:
        record.exc_text = None  # another handler may have left its own, with the error's text
        return super().format(record).replace(self._secret, "<token>")

    def formatException(self, ei: Any) -> str:  # noqa: N802
        """Where it happened and its type, but not its text, which may quote a card."""
        kind, _, trace = ei
        return "".join(["Traceback (most recent call last):\n", *traceback.format_tb(trace), kind.__name__])


def set_up_logging(token: str, level: str = "INFO") -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(Discreet(token))
    logging.basicConfig(level=level, handlers=[handler], force=True)
    for name in _QUIET:  # at DEBUG, python-telegram-bot logs every hand that it sends
        logging.getLogger(name).setLevel(logging.WARNING)
