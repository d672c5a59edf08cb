"""Why a list makes no deck."""

from enum import StrEnum
from typing import NamedTuple

from engine.cafe.cards import Card


class Flaw(StrEnum):
    """The player reads it as the message `deck-flaw-<value>`."""

    NO_NUMBERS = "no-numbers"
    ONE_NUMBER = "one-number"
    MANY_NUMBERS = "many-numbers"
    WHICH_NUMBER = "which-number"
    FRACTION = "fraction"
    NO_NAME = "no-name"
    LONG_NAME = "long-name"
    MAYBE_WILD = "maybe-wild"
    SHARED_NAME = "shared-name"
    NEAR_NAME = "near-name"
    REPEATED = "repeated"
    OTHER_KIND = "other-kind"
    BAD_VALUE = "bad-value"
    HAS_NO_VALUE = "has-no-value"
    BAD_COPIES = "bad-copies"
    # The rest are flaws of the whole list.
    EMPTY = "empty"
    MANY_ENTRIES = "many-entries"
    MANY_CARDS = "many-cards"
    FEW_CARDS = "few-cards"
    NO_SWEET = "no-sweet"
    LONG_LIST = "long-list"


class Fault(NamedTuple):
    flaw: Flaw
    line: str = ""  # It is empty for a flaw of the whole list.
    limit: int = 0
    found: int = 0
    meant: Card | None = None  # The line was probably meant to give this card.


class BadLine(Exception):
    def __init__(self, flaw: Flaw, limit: int = 0, meant: Card | None = None) -> None:
        super().__init__(flaw.value)
        self.flaw, self.limit, self.meant = flaw, limit, meant


class BadList(Exception):
    def __init__(self, *faults: Fault) -> None:
        super().__init__(faults[0].flaw.value)  # What a person wrote stays out of the message, which a log may show.
        self.faults = faults
