"""Opening a match by invitation, and following its link."""

from engine.registry import GAMES
from storage.states import VenueKind
from tgbot.inbound.incoming import Typed
from tgbot.inbound.reading.game_names import game_named
from tgbot.inbound.update_context import UpdateContext
from tgbot.matches.opening import invitations, lobbies
from tgbot.matches.opening.options import read_choices
from tgbot.matches.refusal import Refusal, Why
from tgbot.matches.venues import usual_pace
from tgbot.screens.kit.page_commands import OpenInvitation
from tgbot.screens.kit.replies import QUESTION_LASTS, Dismissal
from tgbot.screens.match import invitations as pages


def on_typed_invite(command: Typed, update: UpdateContext) -> None:
    game = game_named(command.arguments, list(GAMES.values()))
    _open(update, game.id if game else "", command.arguments[1:])


def on_invite(command: OpenInvitation, update: UpdateContext) -> None:
    if command.game and command.game not in GAMES:
        raise Refusal(Why.UNKNOWN_BUTTON)
    _open(update, command.game, ())


def on_linked_invite(_: str, update: UpdateContext) -> None:
    _open(update, "", ())


def on_follow_link(token: str, update: UpdateContext) -> None:
    match = invitations.lobby_behind_link(update.ctx, token, update.user_id)
    if match.snapshot().player_of(update.user_id):
        update.show_hand(match)
    else:
        lobbies.join(update.ctx, match, update.person)


def _open(update: UpdateContext, game_id: str, options: tuple[str, ...]) -> None:
    if not update.is_private:
        update.reply(pages.only_in_private(update.words, update.username), lasts=QUESTION_LASTS)
        return
    if not game_id:
        update.reply(pages.which_game(update.words))
        return
    game, tap = GAMES[game_id], update.incoming.tap
    choices = read_choices(game, options, usual_pace(update.chat, VenueKind.INVITATION), update.words)
    if tap and (waiting := lobbies.empty_invitation(update.ctx, update.user_id, game)):
        update.show_hand(waiting)  # A double tap must not open a second lobby.
    else:
        lobbies.open_match(update.ctx, update.address, VenueKind.INVITATION, update.person, game, choices)
    if tap and tap.replaces:
        update.ctx.notify(update.incoming.address, Dismissal(tap.replaces))
