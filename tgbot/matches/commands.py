"""What a person can ask of one match. A tag and its fields are in buttons already sent, so they never change."""

from dataclasses import dataclass, field

from tgbot.common.tagged import Tagged

USUAL_LEVEL = "medium"


class MatchCommand(Tagged):
    pass


@dataclass(frozen=True)
class ForMatch:
    match_id: str
    command: MatchCommand


@dataclass(frozen=True)
class PlayMove(MatchCommand, tag="move"):
    decision: int
    move: str = field(repr=False)


@dataclass(frozen=True)
class BrowseMoves(MatchCommand, tag="browse"):
    decision: int
    menu: str


@dataclass(frozen=True)
class PlanMove(MatchCommand, tag="plan"):
    decision: int
    move: str = field(repr=False)


@dataclass(frozen=True)
class PlanAnswer(MatchCommand, tag="ready"):
    decision: int
    move: str = field(default="", repr=False)  # empty withdraws it


@dataclass(frozen=True)
class GiveOrders(MatchCommand, tag="orders"):
    name: str  # of one of the game's sets of standing orders


@dataclass(frozen=True)
class WithdrawPlan(MatchCommand, tag="unplan"):
    pass


@dataclass(frozen=True)
class Peek(MatchCommand, tag="peek"):
    """At one's own cards, in a pop-up."""


@dataclass(frozen=True)
class PlayHere(MatchCommand, tag="here"):
    """Open one's hand in the group."""


@dataclass(frozen=True)
class Join(MatchCommand, tag="join"):
    """Sit down in a lobby, or take one's seat back."""


@dataclass(frozen=True)
class Leave(MatchCommand, tag="leave"):
    pass


@dataclass(frozen=True)
class Kick(MatchCommand, tag="kick"):
    user_id: int


@dataclass(frozen=True)
class CallRival(MatchCommand, tag="call"):
    user_id: int


@dataclass(frozen=True)
class Decline(MatchCommand, tag="decline"):
    for_good: bool = False


@dataclass(frozen=True)
class IssueLink(MatchCommand, tag="link"):
    pass


@dataclass(frozen=True)
class WithdrawLink(MatchCommand, tag="unlink"):
    pass


@dataclass(frozen=True)
class AddComputer(MatchCommand, tag="robot"):
    level: str


@dataclass(frozen=True)
class RemoveComputer(MatchCommand, tag="unrobot"):
    persona: str


@dataclass(frozen=True)
class SetMode(MatchCommand, tag="mode"):
    mode: str
    on: bool


@dataclass(frozen=True)
class ClaimFirstTurn(MatchCommand, tag="first"):
    pass


@dataclass(frozen=True)
class Start(MatchCommand, tag="start"):
    pass


@dataclass(frozen=True)
class FillAndStart(MatchCommand, tag="fill"):
    level: str


@dataclass(frozen=True)
class ChangePace(MatchCommand, tag="pace"):
    """Or propose it, or agree to it."""

    pace: str


@dataclass(frozen=True)
class KeepPace(MatchCommand, tag="keep"):
    pass


@dataclass(frozen=True)
class Pause(MatchCommand, tag="pause"):
    pass


@dataclass(frozen=True)
class Resume(MatchCommand, tag="resume"):
    pass


@dataclass(frozen=True)
class GiveTime(MatchCommand, tag="time"):
    deadline: int  # the one that the button showed, so that a double tap gives once


@dataclass(frozen=True)
class Vote(MatchCommand, tag="vote"):
    decision: int


@dataclass(frozen=True)
class OpenTableMenu(MatchCommand, tag="menu"):
    menu: str  # empty closes it


@dataclass(frozen=True)
class OpenHandMenu(MatchCommand, tag="mine"):
    menu: str


@dataclass(frozen=True)
class ShowTable(MatchCommand, tag="table"):
    pass


@dataclass(frozen=True)
class ShowHand(MatchCommand, tag="hand"):
    pass


@dataclass(frozen=True)
class Cancel(MatchCommand, tag="cancel"):
    pass


@dataclass(frozen=True)
class Reopen(MatchCommand, tag="undo"):
    pass


@dataclass(frozen=True)
class Rematch(MatchCommand, tag="again"):
    pass


@dataclass(frozen=True)
class Spent(MatchCommand, tag="spent"):
    """A button that only keeps a place, so that the others do not move under a finger."""
