"""The screen for each of a match's surfaces."""

from tgbot.matches.snapshot import MatchSnapshot
from tgbot.matches.surfaces import TABLE
from tgbot.screens.hand import hand
from tgbot.screens.presenter import MatchPresenter
from tgbot.screens.screen import Screen
from tgbot.screens.table import table


def screen_for(snapshot: MatchSnapshot, owner: int, username: str) -> Screen | None:
    """None if the surface is to have no message."""
    if owner == TABLE:
        return table(MatchPresenter(snapshot, username))
    return hand(MatchPresenter(snapshot, username, owner))
