"""Starts tutorials, and keeps them out of the way of real matches."""

from engine.coach import tutorial
from engine.core import Game
from engine.registry import GAMES
from storage.states import Purpose
from storage.tables import PersonRow
from tgbot.matches.context import Context
from tgbot.matches.match import Match
from tgbot.matches.opening import solo
from tgbot.matches.opening.options import Choices
from tgbot.matches.pace import PACES
from tgbot.matches.refusal import Refusal, Why
from tgbot.matches.venues import Address

FIRST_LEVEL = "easy"


def games_taught() -> list[Game]:
    return [game for game in GAMES.values() if tutorial(game.id)]


def is_taught(game_id: str) -> bool:
    return tutorial(game_id) is not None


def begin(ctx: Context, address: Address, person: PersonRow, game: Game) -> None:
    """Deals the game's tutorial, or shows it again if it is already under way."""
    if (script := tutorial(game.id)) is None:
        raise Refusal(Why.UNKNOWN_BUTTON)
    for match in ctx.matches_at(address):
        if match.game is game and match.purpose.kind is Purpose.TUTORIAL:
            ctx.surfaces(match).show_hand(person.id)
            return
    solo.deal_fixed(ctx, address, person, script.setup, FIRST_LEVEL, purpose=Purpose.TUTORIAL)


def as_taught(game: Game) -> Choices:
    """Returns a match like the tutorial's: the plain game, at the same size of table."""
    script = tutorial(game.id)
    players = script.setup.players if script else game.seats[0]
    return Choices(levels=(FIRST_LEVEL,) * (players - 1), is_plain=True)


def match_that_cannot_wait(ctx: Context, user_id: int) -> Match | None:
    """Returns a match in which this person's clock is running, with no more than a live turn left."""
    for match in ctx.matches_of(user_id):
        question = match.snapshot().question
        deadline = question.deadline if question and question.person.id == user_id else None
        if deadline and deadline - ctx.now <= (PACES["live"].turn or 0):
            return match
    return None
