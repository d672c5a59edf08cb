"""What `/entrar`, `/comecar` and the like mean in a group that has a tournament open."""

from collections.abc import Sequence

from storage.states import Stage
from tgbot.inbound.handlers import tournaments
from tgbot.inbound.incoming import Verb
from tgbot.inbound.update_context import UpdateContext
from tgbot.matches.commands import MatchCommand
from tgbot.matches.match import Match
from tgbot.matches.refusal import Refusal, Why
from tgbot.matches.tournaments import hosting
from tgbot.matches.tournaments.tournament import Tournament
from tgbot.screens.kit import tournament_commands as asks
from tgbot.screens.kit.buttons import page
from tgbot.screens.kit.replies import QUESTION_LASTS
from tgbot.screens.kit.screen import Screen
from tgbot.screens.pages import listings
from tgbot.screens.tournament.hosting import CANCEL


def take(update: UpdateContext, verb: Verb, command: MatchCommand, matches: Sequence[Match]) -> bool:
    """`matches` are those that the command could mean. Returns False if it is left to them."""
    tournament = None if update.is_private else update.ctx.tournament_at(update.address)
    if tournament is None:
        return False
    if verb is Verb.COMPUTER and not matches:
        raise Refusal(Why.TOURNAMENT_NO_COMPUTERS)
    if verb is Verb.TABLE and not any(match.seats.find(update.sender_id) for match in matches):
        hosting.summon_board(update.ctx, tournament)
        return not any(match.purpose.stands_alone for match in matches)
    if (ask := _meaning(tournament, verb)) is None:
        return False
    others = [match for match in matches if match.purpose.stands_alone]
    if others and not _could_mean(update, tournament, verb):
        return False
    if verb in (Verb.START, Verb.CANCEL):
        others = [match for match in others if match.seats.find(update.sender_id)]
    if others:
        which = listings.which_match(update.words, [(update.presenter(match), command) for match in others], verb)
        rows = [[page(update.words.plain("button-which-tournament"), ask)], *which.rows]
        update.reply(Screen(which.text, rows), lasts=QUESTION_LASTS)
        return True
    tournaments.perform(update, tournament, ask)
    if verb is not Verb.CANCEL and tournament.is_open:
        tournament.repost()
    return True


def _meaning(tournament: Tournament, verb: Verb) -> asks.ForTournament | None:
    meanings: dict[Verb, asks.ForTournament] = {
        Verb.JOIN: asks.JoinTournament(tournament.id),
        Verb.LEAVE: asks.LeaveTournament(tournament.id),
        Verb.START: asks.DealRound(tournament.id, tournament.row.round),
        Verb.CANCEL: asks.ShowHosting(tournament.id, "" if tournament.stage is Stage.ROUND else CANCEL),
    }
    return meanings.get(verb)


def _could_mean(update: UpdateContext, tournament: Tournament, verb: Verb) -> bool:
    user_id = update.sender_id
    if verb is Verb.JOIN:
        may_join = not tournament.has_only_the_final_left or tournament.entrant(user_id) is not None
        return may_join and not tournament.includes(user_id)
    if verb is Verb.LEAVE:
        return tournament.includes(user_id)
    if verb is Verb.CANCEL and hosting.table_of(update.ctx, tournament, user_id):
        return True  # Otherwise an admin's command would end their table for good, with no question asked.
    return user_id == tournament.row.host_id and (verb is Verb.CANCEL or tournament.stage is not Stage.ROUND)
