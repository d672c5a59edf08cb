"""The deal of the day, which is played in private. A group gets its leaderboard."""

from engine.registry import GAMES
from tgbot.inbound.incoming import Typed
from tgbot.inbound.reading.game_names import game_named
from tgbot.inbound.update_context import UpdateContext
from tgbot.matches.daily import days, deals, leaderboards, members, scores
from tgbot.screens.kit.page_commands import PlayDaily, ShowLeaderboard
from tgbot.screens.pages.daily.leaderboard import group_leaderboard, own_leaderboard


def on_typed(command: Typed, update: UpdateContext) -> None:
    game = game_named(command.arguments, list(GAMES.values()))
    if game is None and update.is_private:
        game = deals.game_due(update.ctx, update.user_id)
    on_play(PlayDaily(game.id if game else ""), update)


def on_linked(game_id: str, update: UpdateContext) -> None:
    on_play(PlayDaily(game_id), update)


def on_play(command: PlayDaily, update: UpdateContext) -> None:
    game = GAMES.get(command.game) if update.is_private else None
    if not (game and deals.play(update.ctx, update.address, update.person, game)):
        on_leaderboard(ShowLeaderboard(), update)


def on_leaderboard(_: ShowLeaderboard, update: UpdateContext) -> None:
    ctx, words, today = update.ctx, update.words, days.day_of(update.ctx.now)
    if update.is_private:
        streak, own = scores.streak(ctx.tx, update.user_id, today), leaderboards.of_person(ctx, update.user_id)
        update.reply(own_leaderboard(words, update.username, today, own, update.user_id, streak))
        return
    if update.sender_id:
        members.note(ctx.tx, update.chat.id, update.sender_id)
    update.reply(group_leaderboard(words, update.username, today, leaderboards.of_group(ctx, update.chat.id)))
