"""Finds the game that a command's arguments name."""

from collections.abc import Sequence

from engine.core import Game
from tgbot.matches.opening.options import fold, unknown_option


def game_named(arguments: Sequence[str], among: Sequence[Game]) -> Game | None:
    """Returns None if there are no arguments. Only the first one is read, so "Café da Tarde" works."""
    if not arguments:
        return None
    if game := next((game for game in among if game.id == fold(arguments[0])), None):
        return game
    raise unknown_option(arguments[0], (game.id for game in among))
