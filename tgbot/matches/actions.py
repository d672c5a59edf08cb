"""Carries out a person's command on a match."""

from storage.states import Status
from storage.tables import PersonRow
from tgbot.matches import commands, group_tables, invitations, opening, permissions
from tgbot.matches.coaching import hints
from tgbot.matches.coaching.commands import TakeHint
from tgbot.matches.commands import MatchCommand
from tgbot.matches.context import Context
from tgbot.matches.match import Match
from tgbot.matches.permissions import Actor
from tgbot.matches.refusal import Refusal
from tgbot.matches.surfaces import TABLE

# They are pressed in a menu, which has then done its job.
_CLOSE_THEIR_MENU = (commands.Pause, commands.Resume, commands.GiveTime, commands.Vote, commands.ChangePace)
# The group must notice these, wherever they were pressed.
_ARE_NEWS = (commands.Pause, commands.Resume, commands.Cancel, commands.Reopen)


def perform(ctx: Context, match: Match, actor: Actor, command: MatchCommand, person: PersonRow | None = None) -> None:
    """`person` is needed only to take a seat."""
    permissions.check(match.snapshot(), actor, command)
    in_the_group = actor.at_the_venue and match.snapshot().venue.is_group
    match command:
        case commands.Cancel():
            match.cancel(actor.user_id)
        case commands.Kick(user_id):
            match.kick(user_id)
        case commands.ShowTable() if in_the_group:
            match.summon_table()
        case commands.Join() if person and match.status is Status.LOBBY:
            opening.join(ctx, match, person)
        case commands.Rematch() if person:
            opening.rematch(ctx, match, person, at_the_venue=actor.at_the_venue)
        case _ if actor.user_id:
            _perform_for_person(ctx, match, actor.user_id, command, in_the_group=in_the_group)
    if isinstance(command, _CLOSE_THEIR_MENU) and actor.user_id:
        hand = match.snapshot().request(actor.user_id)
        is_on_the_table = in_the_group and not (hand.in_group_at and hand.menu)
        match.open_menu(TABLE if is_on_the_table else actor.user_id, "")
    if isinstance(command, _ARE_NEWS) and match.snapshot().venue.is_group and not in_the_group:
        match.repost(TABLE)


def _perform_for_person(ctx: Context, match: Match, user_id: int, command: MatchCommand, *, in_the_group: bool) -> None:
    match command:
        case commands.PlayMove(decision, move):
            if in_the_group or match.snapshot().request(user_id).in_group_at:
                match.note_where_playing(user_id, in_the_group=in_the_group)
            match.play(user_id, decision, move)
        case commands.BrowseMoves(decision, menu):
            match.browse_moves(user_id, decision, menu)
        case commands.PlanMove(decision, move):
            match.plan_move(user_id, decision, move)
        case commands.PlanAnswer(decision, move):
            match.plan_answer(user_id, decision, move)
        case commands.GiveOrders(name):
            match.give_orders(user_id, name)
            for other in ctx.matches_of(user_id):
                other.refresh()
        case TakeHint(decision):
            hints.take(match, user_id, decision)
        case commands.WithdrawPlan():
            match.withdraw_plan(user_id)
        case commands.Join():
            match.come_back(user_id, is_watching=not in_the_group)
        case commands.Leave():
            match.leave(user_id)
        case commands.AddComputer(level):
            match.add_computer(level)
        case commands.RemoveComputer(persona):
            match.remove_computer(persona)
        case commands.SetMode(mode, on):
            match.set_mode(mode, on=on)
        case commands.ClaimFirstTurn():
            match.claim_first_turn(user_id)
        case commands.Start():
            group_tables.deal(ctx, match, user_id, fill_with=None)
        case commands.FillAndStart(level):
            group_tables.deal(ctx, match, user_id, fill_with=level)
        case commands.ChangePace(pace):
            match.change_pace(user_id, pace)
        case commands.KeepPace():
            match.keep_pace(user_id)
        case commands.Pause():
            match.pause(user_id)
        case commands.Resume():
            match.resume(user_id)
        case commands.GiveTime(deadline):
            match.give_time(user_id, deadline)
        case commands.Vote(decision):
            match.vote(user_id, decision)
        case commands.Reopen():
            match.reopen(user_id)
            if match.snapshot().venue.is_group:
                group_tables.number_tables(ctx, match)
        case commands.CallRival(rival):
            invitations.call_rival(ctx, match, user_id, rival)
        case commands.Decline(for_good):
            match.decline(user_id)
            if for_good and (person := ctx.tx.get(PersonRow, user_id)):
                person.invitations = False
        case commands.IssueLink():
            match.issue_link()
        case commands.WithdrawLink():
            match.withdraw_link()
        case commands.OpenTableMenu(menu):
            match.open_menu(TABLE, menu)
        case commands.OpenHandMenu(menu):
            match.open_menu(user_id, menu)
        case commands.ShowHand() | commands.ShowTable():
            match.repost(user_id)
        case commands.Peek() | commands.PlayHere():
            if not match.is_dealt:
                raise Refusal("not-started")
        case _:
            raise Refusal("unknown-button")
