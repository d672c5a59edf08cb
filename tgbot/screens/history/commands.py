"""What the history's buttons ask for."""

from dataclasses import dataclass

from tgbot.screens.page_commands import PageCommand


@dataclass(frozen=True)
class ListHistory(PageCommand, tag="past"):
    skip: int = 0


@dataclass(frozen=True)
class ShowHistory(PageCommand, tag="history"):
    match_id: str
    turn: int = 0  # from 1; 0 is the summary


@dataclass(frozen=True)
class ShowSeal(PageCommand, tag="seal"):
    match_id: str


@dataclass(frozen=True)
class SendRecord(PageCommand, tag="file"):
    match_id: str
