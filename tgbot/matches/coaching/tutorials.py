"""Starts tutorials."""

from engine.coach import tutorial
from engine.core import Game
from engine.registry import GAMES
from storage.states import Purpose
from storage.tables import PersonRow
from tgbot.matches.context import Context
from tgbot.matches.opening import solo
from tgbot.matches.refusal import Refusal, Why
from tgbot.matches.venues import Address

FIRST_LEVEL = "easy"


def games_taught() -> list[Game]:
    return [game for game in GAMES.values() if tutorial(game.id)]


def begin(ctx: Context, address: Address, person: PersonRow, game: Game) -> None:
    """Deals the game's tutorial, or shows it again if it is already under way."""
    if (script := tutorial(game.id)) is None:
        raise Refusal(Why.UNKNOWN_BUTTON)
    for match in ctx.matches_at(address):
        if match.game is game and match.purpose.kind is Purpose.TUTORIAL:
            ctx.surfaces(match).show_hand(person.id)
            return
    solo.deal_fixed(ctx, address, person, script.setup, FIRST_LEVEL, purpose=Purpose.TUTORIAL)
