"""Retries a request, so that a moment's trouble is not reported as a fault of the set-up."""

from collections.abc import Awaitable, Callable
from typing import TypeVar

from telegram.error import TelegramError

from tgbot.botapi.connections import NotSent
from tgbot.botapi.errors import Failure, classify, told_to_wait
from tgbot.common.clock import Clock

T = TypeVar("T")
LONGEST_WAIT_SECONDS = 60


async def patiently(request: Callable[[], Awaitable[T]], clock: Clock, *, outlast_401: bool = True) -> T:
    """Tries once more after a flood wait or a 401, which both mean that the request had no effect."""
    try:
        return await request()
    except TelegramError as error:
        failure = classify(error)
        is_401 = failure is Failure.NOT_SENT and not isinstance(error, NotSent)
        if not (failure is Failure.FLOOD or (is_401 and outlast_401)) or told_to_wait(error) > LONGEST_WAIT_SECONDS:
            raise
        await clock.sleep(told_to_wait(error) or 1)
    return await request()
