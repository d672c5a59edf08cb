"""How this bot runs its matches."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass

from engine.core import Deck
from locales import DEFAULT_LANGUAGE


@dataclass(frozen=True, slots=True)
class MatchConfig:
    deck: Deck
    computer_pause: float
    pictures: bool
    new_seed: Callable[[], str] = lambda: secrets.token_hex(16)
    language: str = DEFAULT_LANGUAGE  # A group has this language until it chooses one.
    hand_in_group: bool = True
