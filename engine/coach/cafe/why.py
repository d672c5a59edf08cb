"""The kinds of reason in Café da Tarde, each with its facts."""

from enum import StrEnum, auto


class Why(StrEnum):
    """`card` is the sweet that a set shows, and `points` is the set's worth, unless the comment says otherwise.

    The `points` of a steal or a challenge are those on the table, without the card that is yet to be played.
    """

    LAYS = auto()  # It has `card` and `points`.
    TAKES = auto()  # One card from the hand pairs with the pile's top. It has `card` and `points`.
    LAYS_SAFE = auto()  # The set goes to the vault. It has `card` and `points`.
    COVERS = auto()  # A cheaper set hides our top set, which `card` and `points` describe.
    STEALS = auto()  # It has `seat`, `card`, `points`, and the `count` of our matching cards.
    STEALS_SURELY = auto()  # The steal cannot be answered. It has `seat`, `card` and `points`.
    DEFENDS = auto()  # It has `seat`, `card`, the `points` at stake, and the `count` of our matching cards.
    PRESSES = auto()  # It has the same facts as DEFENDS, for the challenger.
    WINS_CHALLENGE = auto()  # The card cannot be answered. It has `seat`, `card` and `points`.
    SPLITS = auto()  # It has `seat`, `card` and `points`.
    DESTROYS = auto()  # It has `seat`, `card` and `points`.
    LOCKS = auto()  # `points` is the worth of our whole stack.
    SPOILS = auto()  # The `seat` loses `points`.
    SPOILS_LEADER = auto()  # The `seat`, which no rival is ahead of, loses `points`.
    DODGES = auto()  # `card` and `points` describe our top set, which is saved.
    REFLECTS = auto()  # `card` and `points` describe the top set of `seat`, which is now under attack.
    NO_ANSWER = auto()
    SAVES_CARD = auto()  # Yielding keeps `card` in hand, and gives up `points`.
    KEEPS_WILD = auto()  # The wild `card` stays in hand, and the other move would spend it.
    KEEPS_DEFENCE = auto()  # The `card` that stays in hand is the sweet of our top set, which is worth `points`.
    KEEPS_CARD = auto()  # Any other `card` stays in hand, and the other move would spend it.
    NOTHING_TO_LAY = auto()  # `card` is discarded because no pair, take or steal is possible.
    SPARE_CARD = auto()  # `card` is discarded because it is in no pair, take or steal.
    DRAWS = auto()  # `card` is discarded in order to draw another.
    LAST_CARDS = auto()  # The deck is empty. `card` is discarded, and `count` cards are left in hand.
    REFILLS = auto()  # `count` cards are drawn.


FOR_A_STEAL = frozenset({Why.STEALS, Why.STEALS_SURELY})
FOR_A_CHALLENGE = frozenset({Why.DEFENDS, Why.PRESSES, Why.WINS_CHALLENGE})


class WhyNot(StrEnum):
    """What is wrong with the obvious move, beside the advised one."""

    SPENDS_WILD = auto()  # It spends the wild `card`, and the advised move spends none.
    WORTH_LESS = auto()  # The advised move lays, steals, locks or attacks more points than this set has.
    EMPTIES_HAND = auto()  # The deck is empty, and it spends more cards.
    EXPOSED = (
        auto()
    )  # Its set of `card`, worth `points`, could be stolen, and we would hold `count` cards to defend it.
    MAY_FAIL = auto()  # `seat` may answer, and we hold `count` matching cards.
    SPENDS_CARD = auto()  # It spends the sweet or wild `card`, which the advised move keeps.
    CAN_WAIT = auto()  # It spends the special `card`, which the advised move keeps.
    RATED_LOWER = auto()  # None of the others holds.
