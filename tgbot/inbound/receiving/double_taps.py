"""Recognises the second half of a double tap, whose refusal would read as if the first half had failed."""

from cachetools import TTLCache

from tgbot.common.clock import Clock
from tgbot.inbound.incoming import Command, Incoming
from tgbot.matches.refusal import Refusal, Why

KEPT, WINDOW_SECONDS = 10_000, 3
# These refusals can mean that the first tap has done it already. Any other is news.
_ALREADY_DONE = (
    Why.ALREADY_KEPT_OUT,
    Why.ALREADY_LEFT,
    Why.ALREADY_SEATED,
    Why.ALREADY_STARTED,
    Why.CALLED_ALREADY,
    Why.HINT_SHOWN,
    Why.ILLEGAL_MOVE,
    Why.MATCH_OVER,
    Why.NOBODY_TO_KICK,
    Why.NOT_AWAY,
    Why.NOT_PAUSED,
    Why.NOT_SEATED,
    Why.NOT_YOUR_TURN,
    Why.PAUSED,
    Why.REVIEW_UNDER_WAY,
    Why.TIME_TAKEN_ALREADY,
    Why.TOO_LATE,
)


class DoubleTaps:
    def __init__(self, clock: Clock) -> None:
        self._latest: TTLCache[int, Command] = TTLCache(KEPT, WINDOW_SECONDS, clock.monotonic)

    def note_success(self, user_id: int, command: Command) -> None:
        self._latest[user_id] = command

    def explains(self, incoming: Incoming, refusal: Refusal) -> bool:
        is_repeat = incoming.tap and incoming.who and self._latest.get(incoming.who.id) == incoming.command
        return bool(is_repeat) and refusal.why in _ALREADY_DONE
