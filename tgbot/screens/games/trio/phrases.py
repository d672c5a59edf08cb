"""Cards and moves inside sentences."""

from engine.core import Move
from engine.position import Position
from engine.trio.view import TrioView
from locales import Html, join
from tgbot.screens.games.trio.picture import LETTERS
from tgbot.screens.kit.phrases import Phrases


class GamePhrases(Phrases[TrioView]):
    def move(self, move: Move) -> str:
        source, where = move.split()
        if source == "center":
            return self.words("trio-move-center", place=LETTERS[int(where)])
        if int(where) == self.view.seat:
            return self.words(f"trio-move-my-{source}")
        return self.words(f"trio-move-{source}", of=self.names.of[int(where)])

    def hand(self) -> Html:
        return join(" ", map(str, sorted(self.view.hand))) or self.words("history-no-cards")

    def situation(self) -> Html | None:
        shown = [str(card.number) for card in self.view.face_up]
        return self.words("trio-already-up", numbers=self.words.listing(shown)) if shown else super().situation()

    def cost(self, cost: float) -> Html | None:
        return self.words("trio-cost") if cost >= 1 else None

    def face_down(self, position: Position) -> Html | None:
        places = [f"{LETTERS[at]}={number}" for at, number in enumerate(position.state.center) if number]
        return self.words("trio-center", places=" ".join(places)) if places else None
