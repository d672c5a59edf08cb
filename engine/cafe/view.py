"""What a seat may know."""

from dataclasses import dataclass, field

from engine.cafe.cards import CardId, Catalog, Set
from engine.cafe.state import Attack, Challenge, Options, Tableau
from engine.core import Seat, View


@dataclass(frozen=True, slots=True, kw_only=True)
class CafeView(View):
    catalog: Catalog
    options: Options
    round: int
    on_turn: Seat | None
    deck_size: int
    hand_sizes: tuple[int, ...]
    pile: tuple[CardId, ...]  # The top card is last.
    gone: tuple[CardId, ...]
    tableaus: tuple[Tableau, ...]
    dispute: Challenge | Attack | None
    rotten_holder: Seat | None
    earlier_rounds: tuple[tuple[int, ...], ...] = ()  # It holds each seat's points in each earlier round.
    hand_as_drawn: tuple[CardId, ...] = field(default=(), compare=False, repr=False)  # The newest card comes last.

    @property
    def at_stake(self) -> Set:
        """Returns the set that the winner of the open challenge would lay."""
        assert isinstance(self.dispute, Challenge)
        return self.catalog.grown(self.tableaus[self.dispute.defender].stack[-1], self.dispute.played)
