"""The kinds of reason in Trio, each with its facts."""

from enum import StrEnum, auto


class Why(StrEnum):
    """`card` is a number. The last three are given only where no trio is likely through this card."""

    WINNING_TRIO = auto()  # card: its trio is certain this turn, and wins the match
    SURE_TRIO = auto()  # card: its trio is certain this turn
    TRIO_CHANCE = auto()  # card, chance of its trio this turn
    KEEPS_HIDDEN = auto()  # the other move shows a card for the first time, and that may hand a rival a trio
    SHOWS_NOTHING = auto()  # card: everybody has seen it already
    OWN_CARD = auto()  # card: ours, and not shown yet
    EXPLORES = auto()  # we have not seen it
