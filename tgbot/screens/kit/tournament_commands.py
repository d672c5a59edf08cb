"""What a button can ask of a tournament. Tags and fields are in buttons already sent, and never change."""

from dataclasses import dataclass

from tgbot.common.tagged import Tagged


class _Command(Tagged):
    pass


@dataclass(frozen=True)
class OpenTournament(_Command, tag="tnew"):
    game: str = ""


@dataclass(frozen=True)
class ShowBoard(_Command, tag="tboard"):
    """It means the tournament that is open where the button is, since a table does not know its own."""


@dataclass(frozen=True)
class JoinTournament(_Command, tag="tjoin"):
    id: str


@dataclass(frozen=True)
class LeaveTournament(_Command, tag="tleave"):
    id: str


@dataclass(frozen=True)
class DealRound(_Command, tag="tdeal"):
    id: str
    after_round: int


@dataclass(frozen=True)
class ShowHosting(_Command, tag="thost"):
    id: str
    page: str = ""
    match_id: str = ""


@dataclass(frozen=True)
class CloseHosting(_Command, tag="tdone"):
    id: str


@dataclass(frozen=True)
class ChangeTerm(_Command, tag="tterm"):
    id: str
    term: str
    value: str


@dataclass(frozen=True)
class EndTable(_Command, tag="tend"):
    id: str
    match_id: str


@dataclass(frozen=True)
class CancelTournament(_Command, tag="tcancel"):
    id: str


ForTournament = (
    JoinTournament | LeaveTournament | DealRound | ShowHosting | CloseHosting | ChangeTerm | EndTable | CancelTournament
)
TournamentCommand = OpenTournament | ShowBoard | ForTournament
