"""Takes the most points on offer, with no thought for the next turn."""

from collections.abc import Sequence
from random import Random

from engine.ai.cafe.table import own_seat, rotten_penalty, split_share, top_set
from engine.ai.picking import best
from engine.cafe.view import CafeView
from engine.core import Move
from engine.steps import Step

BETTER_THAN_NOTHING = 0.5  # Using a card beats throwing one away, by less than a point.


def choose(view: CafeView, steps: Sequence[Step], rng: Random) -> Move:
    return best(view.legal, lambda move: _points(view, move), rng)


def _points(view: CafeView, move: Move) -> float:
    worth = view.catalog.worth
    match move.split():
        case ["discard", _] | ["yield"]:
            return 0
        case ["pair", sweet, card]:
            points = worth((sweet, card))
        case ["take", card]:
            points = worth((view.pile[-1], card))
        case ["steal", rival, card]:
            points = worth((*top_set(view, int(rival)), card))
        case ["play", card]:
            points = worth((*view.at_stake, card))
        case ["split", rival]:
            points = split_share(view, top_set(view, int(rival)))
        case ["rotten", _]:
            points = rotten_penalty(view)
        case ["dodge" | "reflect"]:
            points = worth(top_set(view, own_seat(view)))
        case _:
            points = 0
    return points + BETTER_THAN_NOTHING
