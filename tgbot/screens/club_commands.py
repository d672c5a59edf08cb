"""Buttons for invitations and for a group's own pages."""

from dataclasses import dataclass

from tgbot.screens.page_commands import PageCommand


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
