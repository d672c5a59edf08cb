"""Plays by rules of thumb: guards its wilds, covers its big sets and watches what it discards."""

from collections.abc import Sequence
from random import Random

from engine.ai.cafe.table import own_seat, rotten_penalty, split_share, top_set, turns_left, typical_sweet
from engine.ai.picking import best
from engine.cafe.cards import CardId, Kind, Set
from engine.cafe.view import CafeView
from engine.core import Move, Seat
from engine.steps import Step

# These say what a card is worth while it stays in hand, in typical sweets.
RESERVES = {Kind.DRINK: 2.0, Kind.CHEESE: 5.0, Kind.CLOSE: 2.0, Kind.SPLIT: 0.7, Kind.JAM: 0.7}
ANSWER_RESERVE = 0.3
SWEET_RESERVE = 0.3  # This reserve and the next are shares of the card's own value.
DRINK_RESERVE = 0.7
LAST_TURNS = 2  # With fewer turns than this to go, saving a card matters less and less.

EXPOSED_RISK = 0.4  # This share of a top set tends to be lost.
COVERED_RISK = 0.15
RIVALRY = 0.3  # A point that one rival loses is worth this much to us.
STEAL_ODDS = (0.55, 0.8, 0.95)  # These are the odds with one matching card, two, or more.
GIFT = 0.3  # This share of a discard's value helps the next seat.


def choose(view: CafeView, steps: Sequence[Step], rng: Random) -> Move:
    return best(view.legal, _Judge(view).rate, rng)


class _Judge:
    def __init__(self, view: CafeView) -> None:
        self.view, self.catalog = view, view.catalog
        self.seat = own_seat(view)
        self.own_top = top_set(view, self.seat)
        self.unit = typical_sweet(view)
        self.saving_weight = min(1.0, turns_left(view) / LAST_TURNS)

    def rate(self, move: Move) -> float:
        view, worth = self.view, self.catalog.worth
        match move.split():
            case ["pair", sweet, card]:
                return self._laying((sweet, card)) - self._reserve(sweet) - self._reserve(card)
            case ["take", card]:
                return self._laying((view.pile[-1], card)) - self._reserve(card)
            case ["steal", rival, card]:
                return self._stealing(int(rival), card) - self._reserve(card)
            case ["play", card]:
                return (1 + RIVALRY) * worth((*view.at_stake, card)) - self._reserve(card)
            case ["discard", card]:
                return -self._reserve(card) - self._gift(card)
            case ["split", rival]:
                cards = top_set(view, int(rival))
                return split_share(view, cards) + RIVALRY * worth(cards) - self._kind_reserve(Kind.SPLIT)
            case ["jam", rival]:
                return RIVALRY * worth(top_set(view, int(rival))) - self._kind_reserve(Kind.JAM)
            case ["rotten", rival]:
                leads = view.scores[int(rival)] == max(view.scores[: self.seat] + view.scores[self.seat + 1 :])
                return RIVALRY * rotten_penalty(view) * (2 if leads else 1)
            case ["close"]:
                covered = sum(map(worth, view.tableaus[self.seat].stack[:-1]))
                return EXPOSED_RISK * worth(self.own_top) + COVERED_RISK * covered - self._kind_reserve(Kind.CLOSE)
            case ["dodge" | "reflect"]:
                return worth(self.own_top) - ANSWER_RESERVE * self.unit * self.saving_weight
        return 0

    def _laying(self, cards: Set) -> float:
        if self.catalog.holds(cards, Kind.CHEESE):
            return self.catalog.worth(cards)
        covering = (EXPOSED_RISK - COVERED_RISK) * self.catalog.worth(self.own_top)
        return (1 - COVERED_RISK) * self.catalog.worth(cards) + covering

    def _stealing(self, rival: Seat, card: CardId) -> float:
        cards = top_set(self.view, rival)
        matching = sum(self.catalog.matches(held, cards[-1]) for held in self.view.hand)
        odds = 1 if self.catalog[card].kind is Kind.CHEESE else STEAL_ODDS[min(matching, len(STEAL_ODDS)) - 1]
        return odds * (self._laying((*cards, card)) + RIVALRY * self.catalog.worth(cards))

    def _reserve(self, card: CardId) -> float:
        entry = self.catalog[card]
        if card in self.catalog.sweets:
            return SWEET_RESERVE * entry.value * self.saving_weight
        own_value = DRINK_RESERVE * entry.value * self.saving_weight if card in self.catalog.wilds else 0
        return own_value + self._kind_reserve(entry.kind)

    def _kind_reserve(self, kind: Kind) -> float:
        return RESERVES.get(kind, ANSWER_RESERVE) * self.unit * self.saving_weight

    def _gift(self, card: CardId) -> float:
        """A discard feeds the next seat, and may be the very card that defends our top set."""
        if card not in self.catalog.sweets and card not in self.catalog.wilds:
            return 0
        defends = bool(self.own_top) and self.catalog.matches(card, self.own_top[-1])
        return GIFT * self.catalog[card].value + defends * EXPOSED_RISK * self.catalog.worth(self.own_top)
