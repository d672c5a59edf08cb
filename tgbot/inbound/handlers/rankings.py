"""`/ranking`, and its buttons."""

from engine.registry import GAMES
from locales import strip_markup
from tgbot.inbound.incoming import Answer, Typed
from tgbot.inbound.update_context import UpdateContext
from tgbot.matches.coaching import tallies
from tgbot.matches.people import groups
from tgbot.matches.refusal import Refusal, Why
from tgbot.matches.results import ranking_pages, ratings
from tgbot.matches.results.ranking_pages import Period, RankingPage
from tgbot.screens.kit.page_commands import ShowGameRanking, ShowOwnRatings, ShowRanking
from tgbot.screens.pages import group_rankings, rankings


def on_typed_ranking(_: Typed, update: UpdateContext) -> None:
    on_ranking(ShowRanking(), update)


def on_ranking(_: ShowRanking, update: UpdateContext) -> None:
    if update.is_private:
        tx, person = update.ctx.tx, update.person
        found, levels = ratings.of_person(tx, person.id), tallies.of_person(tx, person.id)
        update.reply(
            rankings.own_ratings(update.words, person.name, found, levels, tx.ratings.best_feats_of(person.id))
        )
    else:
        _show(update, ranking_pages.first_page(update.ctx.tx, update.chat, update.ctx.now))


def on_game_ranking(command: ShowGameRanking, update: UpdateContext) -> None:
    if update.is_private or command.game not in GAMES or command.period not in list(Period):
        raise Refusal(Why.UNKNOWN_BUTTON)
    ctx, period = update.ctx, Period(command.period)
    _show(update, ranking_pages.page_of(ctx.tx, update.chat, ctx.now, command.game, period, command.page))


def on_own_ratings(_: ShowOwnRatings, update: UpdateContext) -> Answer:
    found = ratings.of_person(update.ctx.tx, update.user_id, update.chat.id)
    return Answer(strip_markup(rankings.ratings_in_brief(update.own_words, found)), alert=True)


def _show(update: UpdateContext, page: RankingPage | None) -> None:
    update.reply(group_rankings.ranking(update.words, page, has_pictures=groups.has_pictures(update.ctx, update.chat)))
