"""Cards and moves inside sentences."""

from engine.core import Move
from engine.position import Position
from engine.trio.view import TrioView
from locales import Html
from tgbot.screens.games.trio.picture import LETTERS
from tgbot.screens.kit.phrases import Phrases


class GamePhrases(Phrases[TrioView]):
    def move(self, move: Move) -> str:
        source, where = move.split()
        if source == "center":
            return self.words("trio-move-center", place=LETTERS[int(where)])
        turned = sum((card.source, card.where) == (source, int(where)) for card in self.view.face_up)
        end = self.words(f"trio-end-{source}", count=1, nth=turned + 1)
        if int(where) == self.view.seat:
            return self.words("trio-move-my-end", end=end)
        return self.words("trio-move-end", end=end, of=self.names.of[int(where)])

    def hand(self) -> Html:
        return (
            self.words.listing(map(str, sorted(self.view.hand))) if self.view.hand else self.words("history-no-cards")
        )

    def cost(self, cost: float) -> Html | None:
        return self.words("trio-cost") if cost >= 1 else None

    def face_down(self, position: Position) -> Html | None:
        center = enumerate(position.state.center)
        places = [
            self.words("trio-place-noted", place=LETTERS[at], note=str(number)) for at, number in center if number
        ]
        return self.words("trio-center", places=self.words.listing(places)) if places else None
