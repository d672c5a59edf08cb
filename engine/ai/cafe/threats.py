"""What the sampled hands can do."""

from collections.abc import Collection, Mapping

from engine.ai.cafe.counting import SAMPLES, Hands
from engine.cafe.cards import CardId, Catalog, Kind
from engine.cafe.state import HAND_SIZE
from engine.core import Seat

UNANSWERABLE = HAND_SIZE + 1  # This is the strength of a hand that has a cheese.


class Threats:
    """A hand's strength in a challenge is the number of its cards that match the set."""

    def __init__(self, catalog: Catalog, samples: Mapping[Seat, Hands]) -> None:
        self.catalog, self.samples = catalog, samples
        self._cheeses = frozenset(card.id for card in catalog.cards if card.kind is Kind.CHEESE)
        self._wild_strengths = {rival: list(map(self.wild_strength, hands)) for rival, hands in samples.items()}
        self._strongest: dict[tuple[CardId, tuple[Seat, ...]], list[int]] = {}

    def wild_strength(self, hand: Collection[CardId]) -> int:
        return sum(map(self.catalog.wilds.__contains__, hand)) if self._cheeses.isdisjoint(hand) else UNANSWERABLE

    def chance_stronger(self, seats: tuple[Seat, ...], sweet: CardId, strength: int) -> float:
        """Returns the chance that one of these seats has more than this strength for the sweet."""
        if not seats:
            return 0.0
        if (sweet, seats) not in self._strongest:
            by_sample = zip(*(self._strengths(seat, sweet) for seat in seats), strict=True)
            self._strongest[sweet, seats] = list(map(max, by_sample))
        # Our cheese answers anything but a cheese that opens the challenge.
        return sum(map(min(strength, HAND_SIZE).__lt__, self._strongest[sweet, seats])) / SAMPLES

    def chance_holding(self, seats: Collection[Seat], *kinds: Kind) -> float:
        """Returns the chance that one of these seats has a special card of one of these kinds."""
        cards = {self.catalog.special(kind) for kind in kinds}
        by_sample = zip(*(self.samples[seat] for seat in seats), strict=True)
        return sum(not all(map(cards.isdisjoint, hands)) for hands in by_sample) / SAMPLES

    def _strengths(self, seat: Seat, sweet: CardId) -> list[int]:
        hands = zip(self.samples[seat], self._wild_strengths[seat], strict=True)
        return [hand.count(sweet) + wilds for hand, wilds in hands]
