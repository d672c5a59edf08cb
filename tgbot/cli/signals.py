"""Makes SIGTERM a clean stop at any moment, from a server's first import on."""

import asyncio
import contextlib
import signal
import sys
from collections.abc import Callable, Iterator


@contextlib.contextmanager
def holding_sigterm() -> Iterator[None]:
    """A SIGTERM that arrives meanwhile waits for `stop_on_signals`."""
    _hold(True)
    try:
        yield
    finally:
        _hold(False)


def stop_on_signals(stop: Callable[[], None]) -> None:
    if sys.platform != "win32":
        for number in (signal.SIGTERM, signal.SIGINT):
            asyncio.get_running_loop().add_signal_handler(number, stop)
    _hold(False)


def _hold(is_held: bool) -> None:
    if sys.platform != "win32":
        signal.pthread_sigmask(signal.SIG_BLOCK if is_held else signal.SIG_UNBLOCK, [signal.SIGTERM])
