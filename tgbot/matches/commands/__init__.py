"""What a person can ask of one match. A tag and its fields are in buttons already sent, so they never change."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple, get_args

from tgbot.common.tagged import Tagged

USUAL_LEVEL = "medium"


class _Command(Tagged):
    pass


@dataclass(frozen=True)
class PlayMove(_Command, tag="move"):
    decision: int
    move: str = field(repr=False)


@dataclass(frozen=True)
class BrowseMoves(_Command, tag="browse"):
    decision: int
    menu: str


@dataclass(frozen=True)
class PlanMove(_Command, tag="plan"):
    decision: int
    move: str = field(repr=False)


@dataclass(frozen=True)
class PlanAnswer(_Command, tag="ready"):
    decision: int
    move: str = field(default="", repr=False)  # An empty move withdraws the answer.


@dataclass(frozen=True)
class GiveOrders(_Command, tag="orders"):
    name: str  # It names one of the game's sets of standing orders.


@dataclass(frozen=True)
class WithdrawPlan(_Command, tag="unplan"):
    pass


@dataclass(frozen=True)
class Peek(_Command, tag="peek"):
    """A request to see one's own cards in a pop-up."""


@dataclass(frozen=True)
class PlayHere(_Command, tag="here"):
    """A request to open one's hand in the group."""


@dataclass(frozen=True)
class Join(_Command, tag="join"):
    """A request to sit down in a lobby, or to take one's seat back."""


@dataclass(frozen=True)
class Leave(_Command, tag="leave"):
    pass


@dataclass(frozen=True)
class Kick(_Command, tag="kick"):
    user_id: int


@dataclass(frozen=True)
class CallRival(_Command, tag="call"):
    user_id: int


@dataclass(frozen=True)
class Decline(_Command, tag="decline"):
    for_good: bool = False


@dataclass(frozen=True)
class IssueLink(_Command, tag="link"):
    pass


@dataclass(frozen=True)
class WithdrawLink(_Command, tag="unlink"):
    pass


@dataclass(frozen=True)
class AddComputer(_Command, tag="robot"):
    level: str


@dataclass(frozen=True)
class RemoveComputer(_Command, tag="unrobot"):
    persona: str


@dataclass(frozen=True)
class SetMode(_Command, tag="mode"):
    mode: str
    on: bool


@dataclass(frozen=True)
class SetForTwo(_Command, tag="two"):
    on: bool


@dataclass(frozen=True)
class ClaimFirstTurn(_Command, tag="first"):
    pass


@dataclass(frozen=True)
class Start(_Command, tag="start"):
    pass


@dataclass(frozen=True)
class FillAndStart(_Command, tag="fill"):
    level: str


@dataclass(frozen=True)
class StartForTwo(_Command, tag="pair"):
    pass


@dataclass(frozen=True)
class ChangePace(_Command, tag="pace"):
    """A request for a pace. A faster pace is only proposed, until everyone has asked for it."""

    pace: str


@dataclass(frozen=True)
class KeepPace(_Command, tag="keep"):
    pass


@dataclass(frozen=True)
class Pause(_Command, tag="pause"):
    pass


@dataclass(frozen=True)
class Resume(_Command, tag="resume"):
    pass


@dataclass(frozen=True)
class GiveTime(_Command, tag="time"):
    deadline: int  # This is the deadline that the button showed, so that a double tap gives time only once.


@dataclass(frozen=True)
class Vote(_Command, tag="vote"):
    decision: int


@dataclass(frozen=True)
class OpenTableMenu(_Command, tag="menu"):
    menu: str  # An empty name closes the open menu.


@dataclass(frozen=True)
class OpenHandMenu(_Command, tag="mine"):
    menu: str


@dataclass(frozen=True)
class ShowTable(_Command, tag="table"):
    pass


@dataclass(frozen=True)
class ShowHand(_Command, tag="hand"):
    pass


@dataclass(frozen=True)
class Cancel(_Command, tag="cancel"):
    pass


@dataclass(frozen=True)
class Reopen(_Command, tag="undo"):
    pass


@dataclass(frozen=True)
class Rematch(_Command, tag="again"):
    pass


@dataclass(frozen=True)
class Spent(_Command, tag="spent"):
    """A button that only keeps a place, so that the others do not move under a finger."""


@dataclass(frozen=True)
class TakeHint(_Command, tag="hint"):
    decision: int


@dataclass(frozen=True)
class LeaveScript(_Command, tag="aside"):
    """In a tutorial, this stands for any move but the lesson's."""


# A new command goes here too. The type check then names each place that must handle it.
MatchCommand = (
    PlayMove
    | BrowseMoves
    | PlanMove
    | PlanAnswer
    | GiveOrders
    | WithdrawPlan
    | Peek
    | PlayHere
    | Join
    | Leave
    | Kick
    | CallRival
    | Decline
    | IssueLink
    | WithdrawLink
    | AddComputer
    | RemoveComputer
    | SetMode
    | SetForTwo
    | ClaimFirstTurn
    | Start
    | FillAndStart
    | StartForTwo
    | ChangePace
    | KeepPace
    | Pause
    | Resume
    | GiveTime
    | Vote
    | OpenTableMenu
    | OpenHandMenu
    | ShowTable
    | ShowHand
    | Cancel
    | Reopen
    | Rematch
    | Spent
    | TakeHint
    | LeaveScript
)
BY_TAG: dict[str, Callable[..., MatchCommand]] = {kind.tag: kind for kind in get_args(MatchCommand)}


class ForMatch(NamedTuple):
    match_id: str
    command: MatchCommand
