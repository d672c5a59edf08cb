"""Recognises the second half of a double tap, whose refusal would read as if the first half had failed."""

from cachetools import TTLCache

from tgbot.common.clock import Clock
from tgbot.inbound.incoming import Command, Incoming
from tgbot.matches.refusal import Refusal, Why

KEPT, WINDOW_SECONDS = 10_000, 3


class DoubleTaps:
    def __init__(self, clock: Clock) -> None:
        self._latest: TTLCache[int, Command] = TTLCache(KEPT, WINDOW_SECONDS, clock.monotonic)

    def note_success(self, incoming: Incoming) -> None:
        if incoming.tap and incoming.who:
            self._latest[incoming.who.id] = incoming.command

    def explains(self, incoming: Incoming, refusal: Refusal) -> bool:
        """Computers are added with one tap after another, so a full table is always told."""
        is_repeat = incoming.tap and incoming.who and self._latest.get(incoming.who.id) == incoming.command
        return bool(is_repeat) and refusal.why is not Why.TABLE_FULL
