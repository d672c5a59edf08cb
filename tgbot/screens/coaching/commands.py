"""What the buttons of tutorials, reviews and levels ask for."""

from dataclasses import dataclass

from tgbot.screens.page_commands import PageCommand


@dataclass(frozen=True)
class Learn(PageCommand, tag="tutorial"):
    game: str = ""  # empty asks which


@dataclass(frozen=True)
class ShowReview(PageCommand, tag="review"):
    match_id: str


@dataclass(frozen=True)
class PlayLevel(PageCommand, tag="level"):
    game: str
    level: str
