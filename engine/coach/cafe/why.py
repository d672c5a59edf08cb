"""The kinds of reason in Café da Tarde, each with its facts."""

from enum import StrEnum, auto


class Why(StrEnum):
    """`card` is the sweet that a set shows and `points` the set's worth, unless the comment says otherwise."""

    LAYS = auto()  # card, points
    TAKES = auto()  # card, points: with the pile's top, for one card from the hand
    LAYS_SAFE = auto()  # card, points: it goes to the vault
    COVERS = auto()  # card, points: of our top set, which a cheaper one hides
    STEALS = auto()  # seat, card, points, count of our matching cards
    STEALS_SURELY = auto()  # seat, card, points: it cannot be answered
    DEFENDS = auto()  # seat, card, points at stake, count of our matching cards
    PRESSES = auto()  # the same, for the challenger
    WINS_CHALLENGE = auto()  # seat, card, points: it cannot be answered
    SPLITS = auto()  # seat, card, points
    DESTROYS = auto()  # seat, card, points
    LOCKS = auto()  # points of our whole stack
    SPOILS = auto()  # seat, points lost
    SPOILS_LEADER = auto()  # seat, points lost: no rival has more
    DODGES = auto()  # card, points: of our top set, which is saved
    REFLECTS = auto()  # seat, card, points: of their top set, now under attack
    NO_ANSWER = auto()
    SAVES_CARD = auto()  # card that we keep by yielding, points given up
    KEEPS_WILD = auto()  # card that stays in hand, and that the other move spends
    KEEPS_DEFENCE = auto()  # the same, where it is the sweet of our top set; points of that set
    KEEPS_CARD = auto()  # the same, for any other card
    NOTHING_TO_LAY = auto()  # card discarded: no pair, take or steal is possible
    SPARE_CARD = auto()  # card discarded: it is in no pair, take or steal
    DRAWS = auto()  # card discarded, to draw another
    LAST_CARDS = auto()  # card discarded, count of cards left in hand: the deck is empty
    REFILLS = auto()  # count of cards drawn
