"""Carries out and answers a command whose match is known."""

from storage.states import Status
from tgbot.inbound.handlers import coaching, opening
from tgbot.inbound.incoming import Answer, HandToOpen
from tgbot.inbound.update_context import UpdateContext
from tgbot.matches import commands
from tgbot.matches.commands import ForMatch, MatchCommand
from tgbot.matches.match import Match
from tgbot.matches.people import profiles
from tgbot.matches.surfaces.owners import TABLE, Hand
from tgbot.screens.kit.replies import Dismissal
from tgbot.screens.kit.screen import Screen
from tgbot.screens.match import answers

_TAKE_A_SEAT = (commands.Join, commands.Rematch)
_REPOST_BY_THEMSELVES = (commands.ShowTable, commands.ShowHand)


def on_pressed(pressed: ForMatch, update: UpdateContext) -> Answer:
    match, command, tap = update.ctx.match(pressed.match_id), pressed.command, update.incoming.tap
    joins_a_lobby = isinstance(command, commands.Join) and match.status is Status.LOBBY
    if joins_a_lobby and match.snapshot().player_of(update.user_id):
        return opening.answer_to_joining_again(update, match)
    if answer := coaching.give_way(update, match, command):
        return answer
    perform(update, match, command)
    if tap and tap.replaces:
        update.ctx.notify(update.incoming.address, Dismissal(tap.replaces))
        show_outcome(update, match, command)
    if isinstance(command, commands.PlayHere):
        is_possible = match.venue.has_table and update.is_in_chat_of(match)
        here = HandToOpen(update.ctx.display(match), update.user_id) if is_possible else None
        return update.open_private(f"hand_{match.id}")._replace(group_hand=here)
    takes_a_seat = joins_a_lobby or isinstance(command, commands.Rematch)
    if takes_a_seat and (answer := opening.answer_to_sitting_down(update, match)):
        return answer
    text = answers.answer_to(update.presenter(match, personal=True), command)
    return Answer(text, alert=isinstance(command, commands.Peek | commands.GiveOrders))


def perform(update: UpdateContext, match: Match, command: MatchCommand) -> None:
    if isinstance(command, _TAKE_A_SEAT):
        profiles.enrol(update.ctx, update.who)
    update.entry.perform(update.ctx, match, update.actor_in(match), command)


def show_outcome(update: UpdateContext, match: Match, command: MatchCommand) -> None:
    """An edit may be far up the chat, so a typed command is answered with a new message."""
    if isinstance(command, _REPOST_BY_THEMSELVES):
        return
    if not update.is_private:
        update.ctx.surfaces(match).repost(TABLE)
    elif match.snapshot().player_of(update.user_id) and Hand(update.user_id) in update.ctx.display(match).owners():
        update.show_hand(match)
    # If Start split the lobby and moved them, they already get the other table's hand.
    elif not (isinstance(command, commands.Start) and match.is_dealt):
        update.reply(Screen(answers.done(update.presenter(match), command)))
