"""What a game must be able to show of itself, and what more it may."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import cache
from importlib import import_module
from typing import Generic, NamedTuple, TypeVar

from engine.core import Event, Move, Seat, View
from engine.steps import Step
from locales import Html, Words, join
from tgbot.pictures.spec import Drawing, Nameplate
from tgbot.screens.names import Names
from tgbot.screens.screen import Button, Rows

V = TypeVar("V", bound=View)
Turn = Sequence[Step]
TURNS_ON_THE_TABLE = 3


class Offer(NamedTuple):
    """Makes the buttons for moves and for menus of moves, so that a game need not know what they carry."""

    move: Callable[[str, Move], Button]
    menu: Callable[[str, str], Button]
    spent: Callable[[str], Button] = Button  # keeps the place of a move that cannot be made now
    footer: Sequence[Button] = ()  # the bot's own buttons; a keyboard that leaves them out gets them as a last row


class GameScreens(ABC, Generic[V]):
    """One view, in one language. `view.seat` is None on the table."""

    def __init__(
        self, words: Words, names: Names, view: V, modes: Sequence[str] = (), steps: Sequence[Step] = ()
    ) -> None:
        """A table and a hand are also given the match's `modes` and public `steps`. A history or a hint is not."""
        self.words, self.names, self.view, self.modes, self.steps = words, names, view, modes, steps

    @abstractmethod
    def board(self) -> Html:
        """What lies in the middle of the table."""

    @abstractmethod
    def standing(self, seat: Seat) -> Html: ...

    @abstractmethod
    def trophies(self, seat: Seat) -> Html:
        """What the seat ended the match with."""

    @abstractmethod
    def cards(self) -> Html: ...

    @abstractmethod
    def question(self) -> Html:
        """What the seat being waited on has to decide."""

    @abstractmethod
    def tell(self, event: Event) -> Html | None: ...

    @abstractmethod
    def keyboard(self, moves: Sequence[Move], menu: str, offer: Offer) -> Rows: ...

    def label(self, move: Move) -> str:
        """For a move that is offered outside `keyboard`: a free one, or a planned one."""
        return move

    def tell_turn(self, turn: Turn) -> Html:
        return join(" ", [self.tell(event) for step in turn for event in step.events])

    def outcome(self, turn: Turn) -> Html:
        """How the turn ended, or stands, in as few words as still make sense alone."""
        return self.tell_turn(turn)

    def in_brief(self, turn: Turn) -> Html:
        """The `outcome` in fewer words, for when the turns would not fit a screen."""
        return self.outcome(turn)

    def in_fewest_words(self, turn: Turn) -> Html | None:
        """For when even `in_brief` would not."""
        return None

    def detail(self, turn: Turn) -> Html | None:
        """For the fold, if the turn's shortest wording leaves out how it came about."""
        return None

    def swing(self, turn: Turn) -> int:
        """How far the turn moved the scores. When not every turn fits, the largest stay in sight."""
        return 0

    def touches(self, turn: Turn) -> bool:
        """Whether the reader must not miss this turn."""
        return False

    def recalled(self, turns: Sequence[Turn], *, slow: bool) -> Sequence[Turn]:
        """Which of the latest turns the group's table tells."""
        return turns[-TURNS_ON_THE_TABLE:]

    def keeps_notes(self) -> bool:
        """Whether the table says all that the latest turns do, so that they may be folded away."""
        return False

    def advice(self) -> Html | None:
        return None

    def tip(self) -> Html | None:
        """A rule, or the meaning of a sign, that bears on this decision. It is left out when there is no room."""
        return None

    def menu_question(self, menu: str) -> Html | None:
        """In place of `question`, while one of the keyboard's menus is open."""
        return None

    def explanation(self) -> Html | None:
        """What each of the reader's cards does."""
        return None

    def toast(self, step: Step) -> Html | None:
        """The answer to the tap that made this step, in place of the turn's outcome."""
        return None

    def verdict(self) -> Html | None:
        """What decided the match."""
        return None

    def breakdown(self, seat: Seat) -> Html | None:
        """The parts of a final score, for whoever wants to check it."""
        return None

    def hand_picture(self) -> Drawing | None:
        return None

    def table_picture(self, nameplates: Sequence[Nameplate]) -> Drawing | None:
        """The whole table, with the reader's hand if there is a reader."""
        return None

    def standings_picture(self, nameplates: Sequence[Nameplate], order: Sequence[Seat]) -> Drawing | None:
        return None


@cache
def screens_of(game_id: str) -> type[GameScreens[View]]:
    screens: type[GameScreens[View]] = import_module(f"tgbot.screens.games.{game_id}").Screens
    return screens
