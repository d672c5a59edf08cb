"""The order in which moves appeal to a newcomer. Buttons follow it, so a hint's obvious move is the first button."""

from enum import IntEnum, auto
from typing import NamedTuple

from engine.ai.cafe.table import own_seat, top_set
from engine.cafe.cards import Kind, Set
from engine.cafe.moves import YIELD
from engine.cafe.view import CafeView
from engine.coach.cafe.facts import spent
from engine.core import Move


class Family(IntEnum):
    LAY = auto()
    SURE_STEAL = auto()  # It opens with a card that cannot be answered.
    STEAL = auto()
    OTHER = auto()
    YIELD = auto()


class Rank(NamedTuple):
    """The lowest rank comes first."""

    family: Family
    spends_precious_card: bool
    minus_prize: int
    cost: int


def rank(view: CafeView, move: Move) -> Rank:
    catalog, cards = view.catalog, spent(view, move)
    is_discard = move.startswith("discard ")
    is_precious = any(card not in catalog.sweets if is_discard else card in catalog.wilds for card in cards)
    return Rank(family(view, move), is_precious, -prize(view, move), catalog[cards[-1]].value if cards else 0)


def family(view: CafeView, move: Move) -> Family:
    match move.split():
        case ["pair" | "take", *_]:
            return Family.LAY
        case ["steal", _, card]:
            return Family.SURE_STEAL if view.catalog[card].kind is Kind.CHEESE else Family.STEAL
    return Family.YIELD if move == YIELD else Family.OTHER


def prize(view: CafeView, move: Move) -> int:
    """Returns the points that a move on turn goes after."""
    match move.split():
        case ["pair" | "take" | "steal", *_]:
            return view.catalog.worth(set_made(view, move))
        case [Kind.SPLIT | Kind.JAM, rival]:
            return view.catalog.worth(top_set(view, int(rival)))
        case [Kind.ROTTEN, rival]:
            return max(1, view.scores[int(rival)])  # It hurts anyone, and the leader most.
        case [Kind.CLOSE]:
            return sum(map(view.catalog.worth, view.tableaus[own_seat(view)].stack))
    return 0


def set_made(view: CafeView, move: Move) -> Set:
    """Returns the set that a move on turn would lay if nobody answered, which is empty for a special card."""
    match move.split():
        case ["pair", *cards]:
            return view.catalog.grown((), cards)
        case ["take", card]:
            return view.catalog.grown((), (view.pile[-1], card))
        case ["steal", rival, card]:
            return view.catalog.grown(top_set(view, int(rival)), (card,))
    return ()
