"""The handling of cards during one move."""

from dataclasses import replace
from typing import Any

from engine.cafe.cards import CardId, Kind, Set
from engine.cafe.state import HAND_SIZE, State, Tableau
from engine.core import Event, Seat, replaced


class Draft:
    """The next state, while a move is worked out step by step. It is used only inside `apply`."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.catalog = state.catalog
        self.events: list[Event] = []

    def change(self, **fields: Any) -> None:
        self.state = replace(self.state, **fields)

    def tell(self, event: Event) -> None:
        self.events.append(event)

    def give_up(self, seat: Seat, *cards: CardId) -> None:
        hand = list(self.state.hands[seat])
        for card in cards:
            hand.remove(card)
        self.change(hands=replaced(self.state.hands, seat, tuple(hand)))

    def give_up_special(self, seat: Seat, kind: Kind) -> CardId:
        card = next(card for card in self.state.hands[seat] if self.catalog[card].kind is kind)
        self.give_up(seat, card)
        return card

    def spend(self, seat: Seat, kind: Kind) -> CardId:
        card = self.give_up_special(seat, kind)
        self.remove_from_game(card)
        return card

    def remove_from_game(self, *cards: CardId) -> None:
        self.change(gone=self.state.gone + cards)

    def draw(self, seat: Seat) -> None:
        hand, deck = self.state.hands[seat], self.state.deck
        drawn = deck[: HAND_SIZE - len(hand)]
        self.change(hands=replaced(self.state.hands, seat, hand + drawn), deck=deck[len(drawn) :])

    def lay(self, seat: Seat, cards: Set) -> bool:
        """Lays the set, and returns whether it went to the vault."""
        tableau = self.state.tableaus[seat]
        safe = self.catalog.holds(cards, Kind.CHEESE) or (self.state.options.safe_first and not tableau.has_laid)
        stack, vault = tableau.stack, tableau.vault
        stack, vault = (stack, (*vault, cards)) if safe else ((*stack, cards), vault)
        self._put(seat, Tableau(stack, vault, True, tableau.points + self.catalog.worth(cards)))
        return safe

    def lock_away(self, seat: Seat, cards: Set) -> None:
        tableau = self.state.tableaus[seat]
        self._put(
            seat, replace(tableau, vault=(*tableau.vault, cards), points=tableau.points + self.catalog.worth(cards))
        )

    def lock_stack(self, seat: Seat) -> int:
        """Moves the stack to the vault, and returns what it was worth."""
        tableau = self.state.tableaus[seat]
        self._put(seat, replace(tableau, stack=(), vault=tableau.vault + tableau.stack))
        return sum(map(self.catalog.worth, tableau.stack))

    def lift_top(self, seat: Seat) -> Set:
        tableau = self.state.tableaus[seat]
        top = tableau.stack[-1]
        self._put(seat, replace(tableau, stack=tableau.stack[:-1], points=tableau.points - self.catalog.worth(top)))
        return top

    def _put(self, seat: Seat, tableau: Tableau) -> None:
        self.change(tableaus=replaced(self.state.tableaus, seat, tableau))
