"""Carries out a command that `Entry` has let through."""

from typing import assert_never

from storage.states import Status
from storage.tables import PersonRow
from tgbot.matches import commands
from tgbot.matches.coaching import hints
from tgbot.matches.commands import MatchCommand
from tgbot.matches.commands.permissions import Actor
from tgbot.matches.context import Context
from tgbot.matches.match import Match
from tgbot.matches.opening import group_tables, invitations, lobbies
from tgbot.matches.refusal import Refusal, Why
from tgbot.matches.settings import of_a_person
from tgbot.matches.surfaces import after_commands
from tgbot.matches.surfaces.owners import TABLE, Hand


def perform(ctx: Context, match: Match, actor: Actor, command: MatchCommand) -> None:
    in_the_group = actor.at_the_venue and match.venue.has_table
    after_commands.note_where_it_came_from(ctx.surfaces(match), actor.user_id, command, in_the_group=in_the_group)
    _carry_out(ctx, match, actor, command, in_the_group=in_the_group)
    after_commands.show_outcome(match, ctx.surfaces(match), actor.user_id, command, in_the_group=in_the_group)


def _carry_out(ctx: Context, match: Match, actor: Actor, command: MatchCommand, *, in_the_group: bool) -> None:
    surfaces = ctx.surfaces(match)
    match command:
        case commands.PlayMove(decision, move):
            match.moves.play(actor.known_id, decision, move, by_touch=actor.by_touch)
        case commands.BrowseMoves(decision, menu):
            match.moves.expect_decision(actor.known_id, decision)
            surfaces.open_menu(Hand(actor.known_id), menu)
        case commands.PlanMove(decision, move):
            match.moves.plan(actor.known_id, decision, move)
        case commands.WithdrawPlan():
            match.moves.withdraw_plan(actor.known_id)
        case commands.PlanAnswer(decision, move):
            match.moves.plan_answer(actor.known_id, decision, move, by_touch=actor.by_touch)
        case commands.GiveOrders(name):
            match.expect(Status.RUNNING)
            of_a_person.give_set_of_orders(ctx, _person(ctx, actor), match.game, name)
        case commands.TakeHint(decision):
            hints.take(match, actor.known_id, decision)
        case commands.Join() if match.status is Status.LOBBY:
            lobbies.join(ctx, match, _person(ctx, actor))
        case commands.Join():
            group_tables.free_from_other_live_tables(ctx, match, actor.known_id)
            match.absences.come_back(actor.known_id)
        case commands.Leave():
            match.absences.leave(actor.known_id)
        case commands.Kick(user_id):
            match.lobby.kick(user_id)
        case commands.CallRival(rival):
            invitations.call_rival(ctx, match, actor.known_id, rival)
        case commands.Decline(for_good):
            match.lobby.decline(actor.known_id)
            group_tables.drop_request_to_be_called(ctx, match, actor.known_id)
            if for_good:
                _person(ctx, actor).invitations = False
        case commands.IssueLink():
            match.lobby.issue_link()
        case commands.WithdrawLink():
            match.lobby.withdraw_link()
        case commands.AddComputer(level):
            match.lobby.add_computer(level)
        case commands.RemoveComputer(persona):
            match.lobby.remove_computer(persona)
        case commands.SetMode(mode, on):
            match.lobby.set_mode(mode, on=on)
        case commands.ClaimFirstTurn():
            match.lobby.claim_first_turn(actor.known_id)
        case commands.Start():
            group_tables.deal(ctx, match, actor.known_id, fill_with=None)
        case commands.FillAndStart(level):
            group_tables.deal(ctx, match, actor.known_id, fill_with=level)
        case commands.SetForTwo(on):
            match.lobby.set_for_two(on=on)
        case commands.StartForTwo():
            lobbies.start_for_two(ctx, match, actor.known_id)
        case commands.ChangePace(pace):
            match.pace.propose(actor.known_id, pace)
        case commands.KeepPace():
            match.pace.keep(actor.known_id)
        case commands.Pause():
            match.pause(actor.known_id)
        case commands.Resume():
            match.resume(actor.known_id)
        case commands.GiveTime(deadline):
            match.timeouts.give_time(actor.known_id, deadline)
        case commands.Vote(decision):
            match.votes.cast(actor.known_id, decision)
        case commands.Cancel():
            match.cancel(actor.user_id)
        case commands.Reopen():
            match.reopen(actor.known_id)
            if match.venue.has_table:
                group_tables.number_tables(ctx, match)
        case commands.Rematch():
            lobbies.rematch(ctx, match, _person(ctx, actor), at_the_venue=actor.at_the_venue)
        case commands.OpenTableMenu(menu):
            surfaces.open_menu(TABLE, menu)
        case commands.OpenHandMenu(menu):
            surfaces.open_menu(Hand(actor.known_id), menu)
        case commands.ShowTable() if in_the_group:
            surfaces.summon_table()
        case commands.ShowTable() | commands.ShowHand():
            surfaces.show_hand(actor.known_id)
        case commands.Peek() | commands.PlayHere():
            if not match.is_dealt:
                raise Refusal(Why.NOT_STARTED)
        case commands.Spent() | commands.LeaveScript():
            raise Refusal(Why.UNKNOWN_BUTTON)
        case _:
            assert_never(command)


def _person(ctx: Context, actor: Actor) -> PersonRow:
    """Returns the actor's row, which exists because a front end stores a person before it lets them take a seat."""
    person = ctx.tx.get(PersonRow, actor.known_id)
    assert person is not None
    return person
