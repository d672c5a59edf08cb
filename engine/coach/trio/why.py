"""The kinds of reason in Trio, each with its facts."""

from enum import StrEnum, auto


class Why(StrEnum):
    """`card` is a number. The last three are given only where no trio is likely through this card."""

    WINNING_TRIO = auto()  # The trio of `card` is certain this turn, and wins the match.
    SURE_TRIO = auto()  # The trio of `card` is certain this turn.
    TRIO_CHANCE = auto()  # The trio of `card` has this `chance` this turn.
    OUT_OF_REACH = auto()  # The trio of `card`, which is face up, is impossible this turn.
    KEEPS_HIDDEN = auto()  # The other move shows a card for the first time, which may hand a rival a trio.
    SHOWS_NOTHING = auto()  # Everybody has already seen `card`.
    OWN_CARD = auto()  # `card` is ours, and has not been shown yet.
    EXPLORES = auto()  # We have not seen the card.
