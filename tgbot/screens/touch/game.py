"""What a game must give the touch table. A game that gives nothing is played in the chat alone."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import Any, Generic, NamedTuple, Self

from engine.core import Move, View
from engine.position import Position
from engine.steps import Step
from locales import Html
from tgbot.screens.game import GameScreens, V

Json = dict[str, Any]


class Frame(NamedTuple):
    """The table at one moment of a move."""

    table: Json | None = None  # It is None where the table is as the move leaves it.
    cue: str = "place"  # It chooses the sound, the haptic and how long the frame stays. The page's cues.js lists them.


class TouchOffer(NamedTuple):
    """How a move is made by touch: pick one of its cards, then its target. With no cards, the target alone makes it."""

    label: str
    cards: Sequence[str] = ()
    target: str | None = None  # With none, the move is a button.
    tag: str = ""  # These few words appear on the target.
    style: str | None = None
    is_a_button_too: bool = False  # The button is there before any card is picked.
    spare_target: str | None = None  # It makes the move too, unless the card has another move there.
    spare_tag: str = ""
    note: str = ""  # While one of its cards is picked, this is said in place of what to tap.


class TouchGame(ABC, Generic[V]):
    def __init__(self, screens: GameScreens[V]) -> None:
        self.screens, self.words, self.names, self.view = screens, screens.words, screens.names, screens.view

    @abstractmethod
    def faces(self) -> dict[str, Json]:
        """Returns how each kind of card looks, and what holding it says."""

    @abstractmethod
    def table(self) -> Json:
        """Returns where every card that the reader may see lies, in the shape that the game's script draws."""

    def earlier_table(self) -> Json:
        """Returns the table of a moment that has passed, without whatever the reader was then reminded of."""
        return self.table()

    def open_table(self, deal: Position) -> Json:
        """Returns the table for a history, which may show what was hidden."""
        return self.table()

    def tip(self) -> Html | None:
        """Tells a learner what they are looking at."""
        return None

    def aside(self, before: Self, step: Step) -> Html | None:
        """Tells of a card that the page shows moving, and that the chat's story leaves out."""
        return None

    @abstractmethod
    def frames(self, before: Self, step: Step) -> list[Frame]:
        """Returns the moments of the move that led from `before` to this view."""

    @abstractmethod
    def offer(self, move: Move) -> TouchOffer: ...

    @abstractmethod
    def question(self) -> Html: ...

    @abstractmethod
    def help(self) -> Sequence[Html]: ...


@cache
def touch_game_of(game_id: str) -> type[TouchGame[View]] | None:
    package = import_module(f"tgbot.screens.games.{game_id}")
    name = f"{package.__name__}.touch"
    return import_module(name).Touch if hasattr(package, "__path__") and find_spec(name) else None
