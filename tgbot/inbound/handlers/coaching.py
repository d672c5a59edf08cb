"""Tutorials, reviews and the next level. All are for the private chat."""

from engine.registry import GAMES
from tgbot.inbound.handlers import opening
from tgbot.inbound.handlers.history import opened
from tgbot.inbound.incoming import Answer, Typed
from tgbot.inbound.reading.game_names import game_named
from tgbot.inbound.update_context import UpdateContext
from tgbot.matches.coaching import reviews, tutorials
from tgbot.matches.commands import LeaveScript, MatchCommand, PlayMove
from tgbot.matches.match import Match
from tgbot.matches.opening import solo
from tgbot.matches.opening.options import Choices
from tgbot.matches.refusal import Refusal, Why
from tgbot.screens.kit.page_commands import Learn, PlayLevel, ShowReview
from tgbot.screens.pages.history.review import review_page
from tgbot.screens.pages.tutorials import which_tutorial


def on_typed_tutorial(command: Typed, update: UpdateContext) -> None:
    game = game_named(command.arguments, tutorials.games_taught())
    if game and update.is_private:
        on_learn(Learn(game.id), update)
    else:
        update.reply(which_tutorial(update.words, update.username, private=update.is_private))


def on_linked_tutorial(game_id: str, update: UpdateContext) -> None:
    on_learn(Learn(game_id), update)


def on_learn(command: Learn, update: UpdateContext) -> Answer | None:
    game = next((game for game in tutorials.games_taught() if game.id == command.game), None)
    if not update.is_private:
        return update.open_private(f"tutorial_{game.id}" if game else "tutorial")
    if game:
        tutorials.begin(update.ctx, update.address, update.person, game)
    else:
        update.reply(which_tutorial(update.words, update.username, private=True))
    return None


def give_way(update: UpdateContext, match: Match, command: MatchCommand) -> Answer | None:
    """A move in a tutorial brings back a real question whose time is running out, and is not made."""
    if not match.purpose.follows_a_script or not isinstance(command, PlayMove | LeaveScript):
        return None
    if (real := tutorials.match_that_cannot_wait(update.ctx, update.user_id)) is None:
        return None
    update.show_hand(real)
    return update.toast("real-turn")._replace(alert=True)


def on_linked_review(match_id: str, update: UpdateContext) -> None:
    on_review(ShowReview(match_id), update)


def on_review(command: ShowReview, update: UpdateContext) -> Answer | None:
    if not update.is_private:
        if not update.ctx.match(command.match_id).snapshot().player_of(update.user_id):
            raise Refusal(Why.REVIEW_NOT_YOURS)
        return update.open_private(f"review_{command.match_id}")
    match, replay = opened(update, command.match_id)
    if (review := reviews.ask(update.ctx, replay, update.user_id)) is None:
        return update.toast("reviewing")
    update.reply(review_page(match, replay, review, command.moment))
    return None


def on_play_level(command: PlayLevel, update: UpdateContext) -> None:
    """Acts as if the person had typed the game's command, so a match that is under way is kept."""
    if command.game not in GAMES or not update.is_private:
        raise Refusal(Why.UNKNOWN_BUTTON)
    game = GAMES[command.game]
    solo.choose(update.person, game, solo.LEVEL, command.level)
    opening.play_alone(update, game, tutorials.as_taught(game) if command.as_taught else Choices())
