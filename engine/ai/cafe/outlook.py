"""An imagined table: as much of a position as the look-ahead needs, and cheap to change."""

from typing import NamedTuple

from engine.cafe.cards import CardId, Catalog, Kind, Set
from engine.cafe.view import CafeView
from engine.core import Seat, replaced


class Exposed(NamedTuple):
    """A set in a stack."""

    sweet: CardId
    worth: int


class Outlook(NamedTuple):
    catalog: Catalog
    hand: tuple[CardId, ...]
    stacks: tuple[tuple[Exposed, ...], ...]
    scores: tuple[int, ...]
    sheltered: frozenset[Seat]  # Under `safe_first`, these seats' next set goes to the vault.

    @classmethod
    def of(cls, view: CafeView) -> "Outlook":
        stacks = tuple(
            tuple(Exposed(cards[-1], view.catalog.worth(cards)) for cards in tableau.stack) for tableau in view.tableaus
        )
        yet_to_lay = (seat for seat, tableau in enumerate(view.tableaus) if not tableau.has_laid)
        return cls(
            view.catalog, view.hand, stacks, view.scores, frozenset(yet_to_lay if view.options.safe_first else ())
        )

    def spend(self, card: CardId) -> "Outlook":
        place = self.hand.index(card)
        return self._replace(hand=self.hand[:place] + self.hand[place + 1 :])

    def spend_special(self, kind: Kind) -> "Outlook":
        return self.spend(next(card for card in self.hand if self.catalog[card].kind is kind))

    def credit(self, seat: Seat, points: int) -> "Outlook":
        return self._replace(scores=replaced(self.scores, seat, self.scores[seat] + points))

    def lay(self, seat: Seat, cards: Set) -> "Outlook":
        laid = Exposed(cards[-1], self.catalog.worth(cards))
        safe = seat in self.sheltered or self.catalog.holds(cards, Kind.CHEESE)
        return (self if safe else self._restack(seat, (*self.stacks[seat], laid))).credit(seat, laid.worth)

    def lift_top(self, seat: Seat) -> "Outlook":
        return self._restack(seat, self.stacks[seat][:-1]).credit(seat, -self.stacks[seat][-1].worth)

    def lock_stack(self, seat: Seat) -> "Outlook":
        return self._restack(seat, ())

    def _restack(self, seat: Seat, stack: tuple[Exposed, ...]) -> "Outlook":
        return self._replace(stacks=replaced(self.stacks, seat, stack))
