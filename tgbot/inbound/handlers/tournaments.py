"""`/torneio`, and a tournament's buttons."""

from typing import assert_never

from engine.registry import GAMES
from storage.states import Stage, VenueKind
from tgbot.inbound.incoming import Answer, Typed
from tgbot.inbound.update_context import UpdateContext
from tgbot.matches.commands.permissions import Actor
from tgbot.matches.opening.options import Choices, fold, read_choices
from tgbot.matches.refusal import Refusal, Why
from tgbot.matches.settings.values import one_of, setting_named
from tgbot.matches.tournaments import hosting
from tgbot.matches.tournaments.board import board_of
from tgbot.matches.tournaments.hosting import Term
from tgbot.matches.tournaments.tournament import Tournament
from tgbot.matches.venues import usual_pace
from tgbot.screens.kit import tournament_commands as asks
from tgbot.screens.kit.replies import QUESTION_LASTS, Dismissal
from tgbot.screens.kit.screen import Screen
from tgbot.screens.tournament import hosting as pages
from tgbot.screens.tournament.presenter import BoardPresenter

USUAL_GAME = next(iter(GAMES))


def on_typed_tournament(command: Typed, update: UpdateContext) -> None:
    """The game's name may stand anywhere among the options, as in "/torneio curto de café"."""
    if update.is_private:
        raise Refusal(Why.TOURNAMENT_IN_A_GROUP)
    if tournament := update.ctx.tournament_at(update.address):
        if command.arguments:
            update.reply(Screen(update.words("tournament-one-at-a-time")), lasts=QUESTION_LASTS)
        hosting.summon_board(update.ctx, tournament)
        return
    game = GAMES[next((fold(word) for word in command.arguments if fold(word) in GAMES), USUAL_GAME)]
    skipped = (game.id, *update.words.plain("tournament-filler-words").split())
    options = [word for word in command.arguments if fold(word) not in skipped]
    choices = read_choices(game, options, usual_pace(update.chat, VenueKind.GROUP), update.words, has_rounds=True)
    hosting.open_tournament(update.ctx, update.chat, update.address, update.person, game, choices)


def on_pressed(command: asks.TournamentCommand, update: UpdateContext) -> Answer | None:
    if update.is_private:
        raise Refusal(Why.TOURNAMENT_IN_A_GROUP)
    if isinstance(command, asks.OpenTournament | asks.ShowBoard):
        return _show_or_open(command, update)
    tournament = update.ctx.tournament(command.id)
    if tournament.address.chat_id != update.chat.id:
        raise Refusal(Why.WRONG_CHAT)
    answer = perform(update, tournament, command)
    is_a_page = isinstance(command, asks.ShowHosting | asks.ChangeTerm)
    if not is_a_page and (tap := update.incoming.tap) and tap.replaces:
        update.ctx.notify(update.incoming.address, Dismissal(tap.replaces))
        if tournament.is_open:
            tournament.repost()
    return answer


def perform(update: UpdateContext, tournament: Tournament, command: asks.ForTournament) -> Answer | None:
    ctx, actor = update.ctx, update.actor_here
    match command:
        case asks.JoinTournament():
            hosting.join(ctx, tournament, update.person)
            return _welcome(update, tournament)
        case asks.LeaveTournament():
            hosting.leave(ctx, tournament, actor.known_id)
            return update.toast("tournament-left")
        case asks.DealRound(_, after_round):
            hosting.deal(ctx, tournament, actor, after_round)
        case asks.ShowHosting():
            update.reply(_hosting_page(update, tournament, actor, command), lasts=QUESTION_LASTS)
        case asks.CloseHosting():
            may_have_opened_it = tournament.stage is not Stage.SIGN_UP and tournament.includes(actor.user_id)
            if tournament.is_open and not may_have_opened_it:
                hosting.expect_host(ctx, tournament, actor)
        case asks.ChangeTerm(_, name, value):
            hosting.change(ctx, tournament, actor, term := setting_named(Term, name), value)
            shown = _presenter(update, tournament)
            update.reply(
                pages.term_page(shown, term) if term is Term.MODE else pages.terms(shown), lasts=QUESTION_LASTS
            )
        case asks.EndTable(_, match_id):
            hosting.end_table(ctx, tournament, actor, match_id)
        case asks.CancelTournament():
            hosting.cancel(ctx, tournament, actor)
        case _:
            assert_never(command)
    return None


def _show_or_open(command: asks.OpenTournament | asks.ShowBoard, update: UpdateContext) -> Answer | None:
    if tournament := update.ctx.tournament_at(update.address):
        hosting.summon_board(update.ctx, tournament)
        return update.toast("board")
    if isinstance(command, asks.ShowBoard):
        raise Refusal(Why.TOURNAMENT_OVER)
    game = GAMES[one_of(GAMES, command.game or USUAL_GAME)]
    hosting.open_tournament(update.ctx, update.chat, update.address, update.person, game, Choices())
    return None


def _welcome(update: UpdateContext, tournament: Tournament) -> Answer:
    if hosting.table_of(update.ctx, tournament, update.user_id):
        return update.toast("back")
    when = "final" if tournament.has_only_the_final_left else "early" if tournament.stage is Stage.SIGN_UP else "late"
    return update.toast(f"tournament-joined-{when}")._replace(alert=when != "early")


def _hosting_page(update: UpdateContext, tournament: Tournament, actor: Actor, asked: asks.ShowHosting) -> Screen:
    ctx, shown = update.ctx, _presenter(update, tournament)
    tables = {table.match_id: table for table in shown.board.tables}
    if asked.page == pages.END:
        table = tables[hosting.table_to_end(ctx, tournament, actor, asked.match_id).id]
        return pages.end_for_sure(shown, table, is_their_own=actor.user_id in table.user_ids)
    if asked.page == pages.CANCEL:
        tournament.expect_open()
        hosting.expect_host(ctx, tournament, actor)
        return pages.cancel_for_sure(shown)
    if asked.page or tournament.stage is Stage.SIGN_UP:
        hosting.expect_terms_open(ctx, tournament, actor)
        return pages.term_page(shown, setting_named(Term, asked.page)) if asked.page else pages.terms(shown)
    return pages.under_way(shown, [tables[match.id] for match in hosting.tables_to_end(ctx, tournament, actor)])


def _presenter(update: UpdateContext, tournament: Tournament) -> BoardPresenter:
    return BoardPresenter(board_of(update.ctx, tournament), update.username)
