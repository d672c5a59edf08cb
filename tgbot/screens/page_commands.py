"""What a button can ask for outside any one match. Tags and fields are in buttons already sent, and never change."""

from dataclasses import dataclass

from tgbot.common.tagged import Tagged

CONFIRMED = "now"


class PageCommand(Tagged):
    pass


@dataclass(frozen=True)
class OpenMatch(PageCommand, tag="new"):
    game: str
    pace: str = ""


@dataclass(frozen=True)
class Speak(PageCommand, tag="speak"):
    language: str


@dataclass(frozen=True)
class ShowRules(PageCommand, tag="rules"):
    game: str = ""
    page: int = 0
    match_id: str = ""  # the one to go back to


@dataclass(frozen=True)
class ShowRanking(PageCommand, tag="ranking"):
    pass


@dataclass(frozen=True)
class ShowOwnRatings(PageCommand, tag="record"):
    pass


@dataclass(frozen=True)
class Configure(PageCommand, tag="config"):
    setting: str = ""
    value: str = ""


@dataclass(frozen=True)
class ShowTimezones(PageCommand, tag="timezones"):
    pass


@dataclass(frozen=True)
class ShowOrders(PageCommand, tag="orders"):
    opened: str = ""


@dataclass(frozen=True)
class GiveOrder(PageCommand, tag="order"):
    order: str
    choice: str


@dataclass(frozen=True)
class ShowPrivacy(PageCommand, tag="privacy"):
    pass


@dataclass(frozen=True)
class Erase(PageCommand, tag="erase"):
    confirmed: str = ""


@dataclass(frozen=True)
class SetUpSolo(PageCommand, tag="solo"):
    game: str
    choice: str = ""  # the level, the seats, or a mode
    value: str = ""


@dataclass(frozen=True)
class PlayAlone(PageCommand, tag="alone"):
    game: str
    instead_of: str = ""  # the running match that it cancels


@dataclass(frozen=True)
class ShowHelp(PageCommand, tag="help"):
    topic: str = ""


@dataclass(frozen=True)
class ShowNight(PageCommand, tag="night"):
    pass


@dataclass(frozen=True)
class ShowClocks(PageCommand, tag="clocks"):
    """To pick a time zone by the time that it is there."""


@dataclass(frozen=True)
class ShowDigestHours(PageCommand, tag="digest"):
    pass


@dataclass(frozen=True)
class KeepOrder(PageCommand, tag="keeporder"):
    """Gives an order as `GiveOrder` does, and answers with a pop-up instead of a page."""

    order: str
    choice: str


@dataclass(frozen=True)
class ShowTrips(PageCommand, tag="trips"):
    pass


@dataclass(frozen=True)
class BeginTrip(PageCommand, tag="away"):
    days: int
    waits: bool


@dataclass(frozen=True)
class EndTrip(PageCommand, tag="back"):
    pass


@dataclass(frozen=True)
class OpenInvitation(PageCommand, tag="invite"):
    game: str = ""


@dataclass(frozen=True)
class CallMeNextTime(PageCommand, tag="callme"):
    pass


@dataclass(frozen=True)
class ShowGameRanking(PageCommand, tag="league"):
    game: str
    period: str
    page: int = 0


@dataclass(frozen=True)
class SetUsualMode(PageCommand, tag="usual"):
    game: str = ""
    mode: str = ""
    on: bool = False
