"""Computer players of Trio."""

from functools import partial

from engine.ai.trio import by_memory, hard

EASY_SPAN = 6  # The easy player remembers only this many reveals.

PLAYERS = {
    "easy": partial(by_memory.choose, span=EASY_SPAN),
    "medium": by_memory.choose,
    "hard": hard.choose,
}
