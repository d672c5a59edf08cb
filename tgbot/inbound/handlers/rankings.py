"""`/ranking`, and its buttons."""

from engine.registry import GAMES
from locales import strip_markup
from tgbot.inbound.incoming import Answer, Typed
from tgbot.inbound.update_context import UpdateContext
from tgbot.matches.coaching import tallies
from tgbot.matches.people import groups
from tgbot.matches.refusal import Refusal, Why
from tgbot.matches.results import months, ratings
from tgbot.matches.slow.calendar import calendar_of
from tgbot.screens.kit.page_commands import ShowGameRanking, ShowOwnRatings, ShowRanking
from tgbot.screens.pages import group_rankings, rankings
from tgbot.screens.pages.group_rankings import GameRanking


def on_typed_ranking(_: Typed, update: UpdateContext) -> None:
    on_ranking(ShowRanking(), update)


def on_ranking(_: ShowRanking, update: UpdateContext) -> None:
    if update.is_private:
        found = ratings.of_person(update.ctx.tx, update.user_id)
        update.reply(
            rankings.own_ratings(
                update.words, update.person.name, found, tallies.of_person(update.ctx.tx, update.user_id)
            )
        )
    else:
        update.reply(group_rankings.first_page(update.words, _rankings(update), has_pictures=_has_pictures(update)))


def on_game_ranking(command: ShowGameRanking, update: UpdateContext) -> None:
    if update.is_private or command.game not in GAMES or command.period not in group_rankings.PERIODS:
        raise Refusal(Why.UNKNOWN_BUTTON)
    update.reply(group_rankings.game_page(update.words, _rankings(update), command, has_pictures=_has_pictures(update)))


def on_own_ratings(_: ShowOwnRatings, update: UpdateContext) -> Answer:
    found = ratings.of_person(update.ctx.tx, update.user_id, update.chat.id)
    return Answer(strip_markup(rankings.ratings_in_brief(update.own_words, found)), alert=True)


def _has_pictures(update: UpdateContext) -> bool:
    return groups.has_pictures(update.ctx, update.chat)


def _rankings(update: UpdateContext) -> list[GameRanking]:
    """Returns those of the games that the group has played."""
    tx, chat = update.ctx.tx, update.chat
    rated, this_month = ratings.of_chat(tx, chat.id), months.month_of(calendar_of(chat), update.ctx.now)
    by_game = {game: [rating for rating in rated if rating.game == game] for game in GAMES}
    return [
        GameRanking(game, this_month, some, tx.results.months(chat.id, game)) for game, some in by_game.items() if some
    ]
