"""What the buttons of the deal of the day ask for."""

from dataclasses import dataclass

from tgbot.screens.page_commands import PageCommand


@dataclass(frozen=True)
class PlayDaily(PageCommand, tag="daily"):
    """Today's, whenever the button was sent."""

    game: str


@dataclass(frozen=True)
class ShowLeaderboard(PageCommand, tag="board"):
    pass
