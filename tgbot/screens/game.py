"""What a game must be able to show of itself, and what more it may."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import cache
from importlib import import_module
from itertools import count, takewhile
from typing import Generic, NamedTuple, TypeVar

from engine.core import Deck, Event, Move, Seat, View
from engine.steps import Step
from locales import Html, Words, join
from tgbot.pictures.spec import Act, Drawing, Face, Nameplate
from tgbot.screens.kit.names import Names
from tgbot.screens.kit.screen import Button, Rows

V = TypeVar("V", bound=View)
Turn = Sequence[Step]
TURNS_WITH_A_TIP = 3  # A newcomer's general tips end after this many turns of their own.


class Offer(NamedTuple):
    """Makes the buttons for moves and for menus of moves, so that a game need not know what they carry."""

    move: Callable[[str, Move], Button]
    menu: Callable[[str, str], Button]
    spent: Callable[[str], Button] = Button  # It keeps the place of a move that cannot be made now.
    signs: Sequence[Button] = ()  # A keyboard with no row to spare places these, in place of the bot's last row.
    pointed_at: Move | None = None  # A hint or a lesson names this move, so it must not be behind a menu.


class RoundEnd(NamedTuple):
    number: int  # It counts from 1.
    points: Sequence[int]
    totals: Sequence[int]


class Told(NamedTuple):
    """One turn, as far as it has got."""

    sentence: Html
    touches: bool = False  # The reader must not miss it.
    acts: Sequence[tuple[Seat, Act]] = ()
    round_end: RoundEnd | None = None


class GameScreens(ABC, Generic[V]):
    """One view, in one language. `view.seat` is None on the group's table."""

    def __init__(self, words: Words, names: Names, view: V, modes: Sequence[str] = (), steps: Turn = ()) -> None:
        self.words, self.names, self.view, self.modes, self.steps = words, names, view, modes, steps

    @abstractmethod
    def board(self) -> Html:
        """Says what lies in the middle of the table."""

    @abstractmethod
    def standing(self, seat: Seat) -> Html:
        """Says what lies in front of a seat."""

    @abstractmethod
    def trophies(self, seat: Seat) -> Html:
        """Says what a seat ended the match with."""

    @abstractmethod
    def cards(self) -> Html:
        """Lists the reader's hand."""

    @abstractmethod
    def question(self) -> Html:
        """Says what the reader has to decide."""

    @abstractmethod
    def tell(self, event: Event) -> Html | None: ...

    @abstractmethod
    def keyboard(self, moves: Sequence[Move], menu: str, offer: Offer) -> Rows: ...

    @classmethod
    def rule_pages(cls, words: Words, game_id: str, deck: Deck, *, is_for_two: bool = False) -> list[Html]:
        """At a table for two, a page that has a version for two is read in that version."""
        keys = takewhile(words.has, (f"{game_id}-rules-{number}" for number in count(1)))
        return [words(f"{key}-for-two" if is_for_two and words.has(f"{key}-for-two") else key) for key in keys]

    def tell_turn(self, turn: Turn) -> Told:
        return Told(join(" ", (self.tell(event) for step in turn for event in step.events)))

    def label(self, move: Move) -> str:
        """Names a move that is offered outside `keyboard`, such as a free one or a planned one."""
        return move

    def move_in_full(self, move: Move) -> str:
        """Names a move where there is more room than on a button."""
        return self.label(move)

    def menu_question(self, menu: str) -> Html:
        return self.question()

    def tip(self) -> Html | None:
        """Tells a newcomer what to look for in this decision."""
        return None

    def explanation(self) -> Sequence[Html]:
        """Says what the cards that the reader holds, or has just met, do."""
        return ()

    def verdict(self) -> Html | None:
        """Says what decided the match."""
        return None

    def best_cards(self, seat: Seat) -> tuple[Face, ...]:
        return ()

    def hand_picture(self) -> Drawing | None:
        return None

    def table_picture(self, nameplates: Sequence[Nameplate]) -> Drawing | None:
        """Draws the whole table, with the reader's hand if there is a reader."""
        return None


@cache
def screens_of(game_id: str) -> type[GameScreens[View]]:
    screens: type[GameScreens[View]] = import_module(f"tgbot.screens.games.{game_id}").Screens
    return screens
