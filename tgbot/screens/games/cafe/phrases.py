"""Cards and moves inside sentences."""

from engine.cafe.cards import CardId
from engine.cafe.state import Challenge
from engine.cafe.view import CafeView
from engine.coach import Reason
from engine.coach.cafe.why import FOR_A_CHALLENGE, FOR_A_STEAL
from locales import Html
from tgbot.screens.games.cafe.cards import looks_of
from tgbot.screens.kit.phrases import Phrases

COST_ROUNDED_TO = 5  # A cost is an estimate, so its points are rounded.


class GamePhrases(Phrases[CafeView]):
    def card(self, card: CardId) -> str:
        return looks_of(self.words, self.view.catalog)[card].name

    def points(self, reason: Reason) -> int:
        """Reads a stake off the table, since a review stored by release 1.1 added the card yet to be played."""
        view = self.view
        if reason.kind in FOR_A_CHALLENGE:
            return view.catalog.worth(view.at_stake)
        if reason.kind in FOR_A_STEAL and reason.seat is not None:
            return view.catalog.worth(view.tableaus[reason.seat].stack[-1])
        return super().points(reason)

    def cost(self, cost: float) -> Html | None:
        if isinstance(self.view.dispute, Challenge):
            return None  # An estimate beside the stake would read as a second count of the same cards.
        return self.words("cafe-cost", points=str(COST_ROUNDED_TO * max(1, round(cost / COST_ROUNDED_TO))))
