"""A game's cards and moves inside sentences: in hints, reviews and histories. A game need not bring its own."""

from collections import Counter
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import Any, Generic

from engine.coach import Reason
from engine.core import Move, View
from engine.position import Position
from locales import Html, Words
from tgbot.screens.game import V, screens_of
from tgbot.screens.kit.names import Names


class Phrases(Generic[V]):
    def __init__(self, game_id: str, words: Words, names: Names, view: V) -> None:
        self.words, self.names, self.view = words, names, view
        self.screens = screens_of(game_id)(words, names, view)

    def card(self, card: Any) -> str:
        return str(card)

    def move(self, move: Move) -> str:
        return self.screens.move_in_full(move)

    def hand(self) -> Html:
        counts = Counter(sorted(self.view.hand))
        listed = [self.words("card-counted", card=self.card(card), count=count) for card, count in counts.items()]
        return self.words.listing(listed) if listed else self.words("history-no-cards")

    def points(self, reason: Reason) -> int:
        return reason.points or 0

    def cost(self, cost: float) -> Html | None:
        """Says what a mistake cost."""
        return None

    def face_down(self, position: Position) -> Html | None:
        """Lists the cards outside the hands, for a match that is over."""
        return None


def phrases_of(game_id: str, words: Words, names: Names, view: View) -> Phrases[View]:
    return _kind(game_id)(game_id, words, names, view)


@cache
def _kind(game_id: str) -> type[Phrases[View]]:
    package = import_module(f"tgbot.screens.games.{game_id}")
    name = f"{package.__name__}.phrases"
    return import_module(name).GamePhrases if hasattr(package, "__path__") and find_spec(name) else Phrases
