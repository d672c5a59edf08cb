"""How this bot runs its matches."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from engine.core import Deck
from locales import DEFAULT_LANGUAGE


class TouchAddress(NamedTuple):
    """Where the touch table is served."""

    page_url: str
    has_main_app: bool = False  # BotFather knows the page, so a link can open it over a group.


@dataclass(frozen=True, slots=True)
class MatchConfig:
    deck: Deck
    computer_pause: float
    pictures: bool
    new_seed: Callable[[], str] = lambda: secrets.token_hex(16)
    language: str = DEFAULT_LANGUAGE  # A group has this language until it chooses one.
    hand_in_group: bool = True
    touch_address: TouchAddress | None = None
