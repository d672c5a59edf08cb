"""Mentions that Telegram refuses. One of them fails its whole message, which is then sent with the plain name."""

import re

from cachetools import TTLCache

from tgbot.common.clock import Clock
from tgbot.matches.pace import HOUR

KEPT = 1000
_MENTION = re.compile(r'<a href="tg://user\?id=([0-9]+)">(.*?)</a>')


class RefusedMentions:
    def __init__(self, clock: Clock) -> None:
        self._people: TTLCache[str, bool] = TTLCache(KEPT, HOUR, clock.monotonic)

    def left_out_of(self, text: str) -> str:
        return _MENTION.sub(lambda mention: mention[2] if mention[1] in self._people else mention[0], text)

    def note(self, text: str) -> str:
        """Returns the text without mentions. Only a lone one is remembered, as Telegram does not say which failed."""
        if len(people := {user_id for user_id, _ in _MENTION.findall(text)}) == 1:
            self._people[people.pop()] = True
        return _MENTION.sub(r"\2", text)
