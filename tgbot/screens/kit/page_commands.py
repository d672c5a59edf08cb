"""What a button can ask for outside any one match. Tags and fields are in buttons already sent, and never change."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import get_args

from tgbot.common.tagged import Tagged
from tgbot.screens.kit.order_commands import OrderCommand
from tgbot.screens.kit.tournament_commands import TournamentCommand

CONFIRMED = "now"


class _Command(Tagged):
    pass


@dataclass(frozen=True)
class OpenMatch(_Command, tag="new"):
    game: str
    pace: str = ""


@dataclass(frozen=True)
class Speak(_Command, tag="speak"):
    language: str


@dataclass(frozen=True)
class ShowRules(_Command, tag="rules"):
    game: str = ""
    page: int = 0
    match_id: str = ""  # The last page leads back to this match.


@dataclass(frozen=True)
class ShowRanking(_Command, tag="ranking"):
    pass


@dataclass(frozen=True)
class ShowOwnRatings(_Command, tag="record"):
    pass


@dataclass(frozen=True)
class Configure(_Command, tag="config"):
    setting: str = ""
    value: str = ""


@dataclass(frozen=True)
class ShowTimezones(_Command, tag="timezones"):
    pass


@dataclass(frozen=True)
class ShowOrders(_Command, tag="orders"):
    opened: str = ""


@dataclass(frozen=True)
class GiveOrder(_Command, tag="order"):
    order: str
    choice: str


@dataclass(frozen=True)
class ShowPrivacy(_Command, tag="privacy"):
    pass


@dataclass(frozen=True)
class Erase(_Command, tag="erase"):
    confirmed: str = ""


@dataclass(frozen=True)
class SetUpSolo(_Command, tag="solo"):
    game: str
    choice: str = ""  # It is the level, the seats, or a mode. With no value, it names a page of the set-up.
    value: str = ""


@dataclass(frozen=True)
class PlayAlone(_Command, tag="alone"):
    game: str
    instead_of: str = ""  # This running match is cancelled.


@dataclass(frozen=True)
class ShowHelp(_Command, tag="help"):
    topic: str = ""


@dataclass(frozen=True)
class ShowNight(_Command, tag="night"):
    pass


@dataclass(frozen=True)
class ShowClocks(_Command, tag="clocks"):
    """To pick a time zone by the time that it is there."""


@dataclass(frozen=True)
class ShowDigestHours(_Command, tag="digest"):
    pass


@dataclass(frozen=True)
class KeepOrder(_Command, tag="keeporder"):
    """Gives an order as `GiveOrder` does, and answers with a pop-up instead of a page."""

    order: str
    choice: str


@dataclass(frozen=True)
class ShowTrips(_Command, tag="trips"):
    pass


@dataclass(frozen=True)
class BeginTrip(_Command, tag="away"):
    days: int
    waits: bool


@dataclass(frozen=True)
class EndTrip(_Command, tag="back"):
    pass


@dataclass(frozen=True)
class OpenInvitation(_Command, tag="invite"):
    game: str = ""


@dataclass(frozen=True)
class CallMeNextTime(_Command, tag="callme"):
    pass


@dataclass(frozen=True)
class ShowGameRanking(_Command, tag="league"):
    game: str
    period: str
    page: int = 0


@dataclass(frozen=True)
class SetUsualMode(_Command, tag="usual"):
    game: str = ""
    mode: str = ""
    on: bool = False


@dataclass(frozen=True)
class Learn(_Command, tag="tutorial"):
    game: str = ""  # With none, the bot asks which.


@dataclass(frozen=True)
class ShowReview(_Command, tag="review"):
    match_id: str
    moment: int = 0


@dataclass(frozen=True)
class PlayLevel(_Command, tag="level"):
    game: str
    level: str
    as_taught: bool = False  # The seats and modes are the tutorial's, and not those that were last chosen.


@dataclass(frozen=True)
class PlayDaily(_Command, tag="daily"):
    """Today's, whenever the button was sent."""

    game: str


@dataclass(frozen=True)
class ShowLeaderboard(_Command, tag="board"):
    pass


@dataclass(frozen=True)
class ListHistory(_Command, tag="past"):
    skip: int = 0


@dataclass(frozen=True)
class ShowHistory(_Command, tag="history"):
    match_id: str
    turn: int = 0  # Turns count from 1, and 0 is the summary.
    in_words: bool = False


@dataclass(frozen=True)
class ShowSeal(_Command, tag="seal"):
    match_id: str


@dataclass(frozen=True)
class SendRecord(_Command, tag="file"):
    match_id: str


@dataclass(frozen=True)
class ListDeck(_Command, tag="deck"):
    pass


@dataclass(frozen=True)
class UndoDeck(_Command, tag="undodeck"):
    version: str
    is_redo: bool = False


@dataclass(frozen=True)
class KeepSweets(_Command, tag="keepsweets"):
    version: str
    replaced: int  # Each of the sweets is a bit.


@dataclass(frozen=True)
class ResetDeck(_Command, tag="resetdeck"):
    version: str


# A new command goes here too. The type check then names each place that must handle it.
PageCommand = (
    OpenMatch
    | Speak
    | ShowRules
    | ShowRanking
    | ShowOwnRatings
    | Configure
    | ShowTimezones
    | ShowOrders
    | GiveOrder
    | ShowPrivacy
    | Erase
    | SetUpSolo
    | PlayAlone
    | ShowHelp
    | ShowNight
    | ShowClocks
    | ShowDigestHours
    | KeepOrder
    | ShowTrips
    | BeginTrip
    | EndTrip
    | OpenInvitation
    | CallMeNextTime
    | ShowGameRanking
    | SetUsualMode
    | Learn
    | ShowReview
    | PlayLevel
    | PlayDaily
    | ShowLeaderboard
    | ListHistory
    | ShowHistory
    | ShowSeal
    | SendRecord
    | ListDeck
    | UndoDeck
    | KeepSweets
    | ResetDeck
    | TournamentCommand
    | OrderCommand
)
BY_TAG: dict[str, Callable[..., PageCommand]] = {kind.tag: kind for kind in get_args(PageCommand)}
