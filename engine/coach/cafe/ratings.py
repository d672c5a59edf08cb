"""What each move is worth, in points, to the `hard` computer."""

from collections.abc import Sequence
from random import Random

from engine.ai.cafe.hard import LookAhead
from engine.ai.cafe.table import rotten_penalty, typical_sweet
from engine.cafe.moves import REFILL
from engine.cafe.view import CafeView
from engine.core import Move
from engine.steps import Step

# `hard` prizes the cards in a hand above their worth to a weaker player. This is the share of a difference
# between its ratings that shows in the final scores, fitted on other deals than the benchmark's.
REALISED = 0.3


def rate(view: CafeView, steps: Sequence[Step], rng: Random) -> dict[Move, float]:
    look_ahead = LookAhead(view, steps, rng)
    ratings = {move: REALISED * look_ahead.rate(move) for move in view.legal if move != REFILL}
    if REFILL in view.legal:
        # Any move can still follow a refill, and then avoids the Bolo Podre that a short hand would earn.
        spared = 0 if view.rotten_holder == view.seat else rotten_penalty(view)
        ratings[REFILL] = max(ratings.values(), default=0) + spared
    return ratings


def noise(view: CafeView) -> float:
    return typical_sweet(view)


def effort(view: CafeView) -> int:
    """Every card is counted, every hand is sampled, and a challenge branches on every wild that could answer it."""
    cards = sum(card.copies for card in view.catalog.cards)
    challenges = sum(move.startswith(("steal ", "play ")) for move in view.legal)
    return cards // 20 + 3 * len(view.tableaus) + len(view.legal) + challenges * len(view.catalog.wilds)
