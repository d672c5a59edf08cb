"""Keeps a group from being flooded with the bot's replies."""

from collections.abc import Hashable

from cachetools import TTLCache

from tgbot.common.clock import Clock

KEPT = 10_000
WINDOW_SECONDS = 20
MOST_IN_A_WINDOW = 6  # That is one reply for each seat.


class ReplyLimiter:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._replies: TTLCache[int, list[tuple[float, Hashable]]] = TTLCache(KEPT, WINDOW_SECONDS, clock.monotonic)

    def allows(self, chat_id: int, reply: Hashable) -> bool:
        """Refuses a reply if the group has just had the same one, or too many others."""
        now = self._clock.monotonic()
        recent = [
            (moment, earlier) for moment, earlier in self._replies.get(chat_id) or () if moment > now - WINDOW_SECONDS
        ]
        if len(recent) >= MOST_IN_A_WINDOW or any(earlier == reply for _, earlier in recent):
            return False
        self._replies[chat_id] = [*recent, (now, reply)]
        return True
