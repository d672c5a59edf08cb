"""`/ranking`, and its buttons."""

from engine.registry import GAMES
from locales import strip_markup
from tgbot.inbound.incoming import Answer, Typed
from tgbot.inbound.update_context import UpdateContext
from tgbot.matches.coaching import tallies
from tgbot.matches.refusal import Refusal, Why
from tgbot.matches.results import ratings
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
        update.reply(
            group_rankings.overview(update.words, [one for game in GAMES if (one := _ranking_of(update, game)).ratings])
        )


def on_game_ranking(command: ShowGameRanking, update: UpdateContext) -> None:
    if update.is_private or command.game not in GAMES or command.period not in group_rankings.PERIODS:
        raise Refusal(Why.UNKNOWN_BUTTON)
    update.reply(
        group_rankings.game_page(update.words, _ranking_of(update, command.game), command.period, command.page)
    )


def on_own_ratings(_: ShowOwnRatings, update: UpdateContext) -> Answer:
    found = ratings.of_person(update.ctx.tx, update.user_id, update.chat.id)
    return Answer(strip_markup(rankings.ratings_in_brief(update.own_words, found)), alert=True)


def _ranking_of(update: UpdateContext, game: str) -> GameRanking:
    tx, chat = update.ctx.tx, update.chat
    found = [rating for rating in ratings.of_chat(tx, chat.id) if rating.game == game]
    return GameRanking(
        game, f"{calendar_of(chat).local(update.ctx.now):%Y-%m}", found, tx.results.months(chat.id, game)
    )
