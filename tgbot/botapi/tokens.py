"""Cleans up the bot's token as people paste it, and copes when Telegram rejects it."""

import re
import unicodedata
from collections.abc import Sequence

from telegram import Bot
from telegram.error import InvalidToken

from tgbot.common.clock import Clock

# These are the seconds between tries. Telegram has been seen to answer 401 to a good token for a moment.
WAITS_AT_START = (0.5, 1, 1.5)  # At the start somebody is watching, and has probably mistyped the token.
WAITS_AT_WORK = (0.5, 1, 2, 4, 5)
_UNSEEN = ("Cc", "Cf", "Mn", "Zl", "Zp", "Zs")  # These Unicode categories hold the invisible characters.
_QUOTES = "\"'`“”„‟‘’‚‛«»‹›「」『』′<>\\"


class MalformedToken(InvalidToken):
    """The message says what is wrong with the token's form, and quotes none of the token."""


def clean_token(pasted: str) -> str:
    seen = (char for char in unicodedata.normalize("NFKC", pasted) if unicodedata.category(char) not in _UNSEEN)
    token = re.sub(r"^/?bot(?=[0-9])", "", "".join(seen).strip(_QUOTES), flags=re.IGNORECASE)
    if problem := _problem_with(token):
        raise MalformedToken(f"{problem}; a token is digits, a colon, and some 35 letters, digits, - and _")
    return token


def _problem_with(token: str) -> str | None:
    number, colon, secret = token.partition(":")
    if not colon:
        return "it looks like the bot's name" if token.lower().endswith("bot") else "it has no colon"
    if not re.fullmatch("[0-9]+", number):
        return "what comes before its colon is not a number"
    if not secret:
        return "nothing follows its colon"
    if stray := re.search(r"[^\w-]", secret, re.ASCII):
        return f"character {stray.start() + 1} after its colon cannot be in a token"
    return None


class Rejections:
    """Tells a temporary 401 from a token that stays rejected. It counts tries, so a clock step cannot fool it."""

    def __init__(self, clock: Clock, waits: Sequence[float] = WAITS_AT_WORK) -> None:
        self._clock, self._waits = clock, waits
        self._in_a_row = 0

    async def wait_or_give_up(self) -> None:
        """Waits before the next try, or raises `InvalidToken` after too many rejections in a row."""
        if self._in_a_row == len(self._waits):
            raise InvalidToken from None  # The library's own error may quote the token.
        self._in_a_row += 1
        await self._clock.sleep(self._waits[self._in_a_row - 1])

    def reset(self) -> None:
        self._in_a_row = 0


async def log_in(bot: Bot, clock: Clock) -> None:
    """Calls `Bot.initialize`, and retries after a 401 that may be temporary."""
    rejections = Rejections(clock, WAITS_AT_START)
    while True:
        try:
            return await bot.initialize()
        except InvalidToken:
            await rejections.wait_or_give_up()
