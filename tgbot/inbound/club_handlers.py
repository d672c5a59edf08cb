"""Rankings, a group's usual modes, and asking to be called."""

from engine.registry import GAMES
from locales import strip_markup
from tgbot.inbound.handlers import handle, typed
from tgbot.inbound.incoming import Answer, Typed, Verb
from tgbot.inbound.update_context import UpdateContext
from tgbot.matches import group_tables, ranking
from tgbot.matches.calendar import calendar_of
from tgbot.matches.coaching import tallies
from tgbot.matches.refusal import NeedsAdmin, Refusal
from tgbot.screens import club, guide, rankings
from tgbot.screens.club import League
from tgbot.screens.club_commands import CallMeNextTime, SetUsualMode, ShowGameRanking
from tgbot.screens.page_commands import ShowOwnRatings, ShowRanking
from tgbot.screens.replies import QUESTION_LASTS
from tgbot.screens.screen import Screen


@typed(Verb.RANKING)
def _typed_ranking(_: Typed, update: UpdateContext) -> None:
    handle(ShowRanking(), update)


@handle.register
def _ranking(_: ShowRanking, update: UpdateContext) -> None:
    if update.is_private:
        ratings = ranking.of_person(update.ctx.tx, update.user_id)
        update.reply(
            rankings.own_ratings(
                update.words, update.who.name, ratings, tallies.of_person(update.ctx.tx, update.user_id)
            )
        )
    else:
        update.reply(
            club.overview(update.words, [league for game in GAMES if (league := _league(update, game)).ratings])
        )


@handle.register
def _game_ranking(command: ShowGameRanking, update: UpdateContext) -> None:
    if update.is_private or command.game not in GAMES or command.period not in club.PERIODS:
        raise Refusal("unknown-button")
    update.reply(club.league_page(update.words, _league(update, command.game), command.period, command.page))


@handle.register
def _own_ratings(_: ShowOwnRatings, update: UpdateContext) -> Answer:
    ratings = ranking.of_person(update.ctx.tx, update.user_id, update.chat.id)
    return Answer(strip_markup(rankings.ratings_in_brief(update.own_words, ratings)), alert=True)


@handle.register
def _usual_mode(command: SetUsualMode, update: UpdateContext) -> None:
    game = GAMES.get(command.game)
    if update.is_private or (command.game and (not game or command.mode not in game.modes)):
        raise Refusal("unknown-button")
    if game:
        if not update.incoming.is_admin:
            raise NeedsAdmin("admin-only")
        before = update.chat.usual_modes.get(game.id, ())
        modes = [mode for mode in game.modes if (command.on if mode == command.mode else mode in before)]
        update.chat.usual_modes = update.chat.usual_modes | {game.id: modes}
    update.reply(club.usual_modes(update.words, update.chat.usual_modes))


@typed(Verb.CALL_ME)
def _typed_call_me(_: Typed, update: UpdateContext) -> None:
    will_call = _ask_to_be_called(update, may_take_back=True)
    if will_call and not update.person.reachable:
        update.reply(guide.open_private_first(update.words, update.username, "hello"), lasts=QUESTION_LASTS)
    else:
        update.reply(Screen(update.words("toast-call-me" if will_call else "call-me-withdrawn")), lasts=QUESTION_LASTS)


@handle.register
def _call_me(_: CallMeNextTime, update: UpdateContext) -> Answer:
    _ask_to_be_called(update, may_take_back=False)  # or a double tap would
    return update.toast("call-me") if update.person.reachable else update.open_private("hello")


def _ask_to_be_called(update: UpdateContext, *, may_take_back: bool) -> bool:
    if update.is_private:
        raise Refusal("only-in-a-group")
    return group_tables.ask_to_be_called(update.ctx, update.chat.id, update.person.id, may_take_back=may_take_back)


def _league(update: UpdateContext, game: str) -> League:
    tx, chat = update.ctx.tx, update.chat
    ratings = [rating for rating in ranking.of_chat(tx, chat.id) if rating.game == game]
    return League(game, f"{calendar_of(chat).local(update.ctx.now):%Y-%m}", ratings, tx.club.months(chat.id, game))
