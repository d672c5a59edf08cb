"""Cards and moves inside sentences."""

from engine.cafe.cards import CardId
from engine.cafe.view import CafeView
from locales import Html
from tgbot.screens.games.cafe.cards import looks_of
from tgbot.screens.kit.phrases import Phrases

COST_ROUNDED_TO = 5  # A cost is an estimate, so its points are rounded.


class GamePhrases(Phrases[CafeView]):
    def card(self, card: CardId) -> str:
        return looks_of(self.words, self.view.catalog)[card].name

    def cost(self, cost: float) -> Html:
        return self.words("cafe-cost", points=str(COST_ROUNDED_TO * max(1, round(cost / COST_ROUNDED_TO))))
