"""Who may do what to a match. Commands, buttons and the screens that offer them all ask here."""

from dataclasses import dataclass
from itertools import pairwise
from typing import assert_never

from storage.states import Ending, Presence, Status
from tgbot.matches import commands, journal
from tgbot.matches.coaching.script import next_cue
from tgbot.matches.commands import MatchCommand
from tgbot.matches.pace import PACES, Pace
from tgbot.matches.refusal import NeedsAdmin, Refusal, Why
from tgbot.matches.results.counting import people_who_played
from tgbot.matches.snapshot import MatchSnapshot, Player

# One person may pause or cancel this often between two moves, since each stop and restart notifies the others.
MOST_STOPS_A_MOVE = 3
MOST_GIFTS_A_MOVE = 3  # One person may give another more time this often, since a third may be waiting too.


@dataclass(frozen=True, slots=True)
class Actor:
    user_id: int | None  # It is None for someone who writes anonymously, as the group.
    at_the_venue: bool = False  # The command was given in the match's own chat.
    is_admin: bool = False  # The person is an admin of the match's chat.
    by_touch: bool = False  # The command came from the touch table.

    @property
    def known_id(self) -> int:
        if self.user_id is None:
            raise Refusal(Why.ANONYMOUS)
        return self.user_id


def may(match: MatchSnapshot, actor: Actor, command: MatchCommand) -> bool:
    try:
        check(match, actor, command)
    except Refusal:
        return False
    return True


def check(match: MatchSnapshot, actor: Actor, command: MatchCommand) -> None:
    """Raises `NeedsAdmin` if the command is refused but an admin could give it, and `Refusal` if it is just refused."""
    if not match.is_open and not isinstance(command, commands.Reopen | commands.Rematch):
        raise Refusal(Why.MATCH_OVER)
    player = match.player_of(actor.user_id)
    if not match.purpose.stands_alone:
        _check_tournament_table(match, actor, command)
    match command:
        case commands.Spent():
            is_waiting = player and player.is_playing and match.cards and not match.paused and match.asked is not player
            raise Refusal(Why.NOT_YOUR_TURN if is_waiting else Why.SPENT)
        case commands.Cancel():
            _check_cancel(match, actor, player)
        case commands.Kick(user_id):
            _expect_host(match, actor)
            if user_id == actor.user_id:
                raise Refusal(Why.KICK_YOURSELF)
            if match.cards:
                raise Refusal(Why.KICK_ONLY_IN_LOBBY)
        case commands.CallRival() | commands.IssueLink() | commands.WithdrawLink():
            if not match.venue.has_link:
                raise Refusal(Why.UNKNOWN_BUTTON)
            _expect_host(match, actor)
        case commands.Decline():
            if all(person.id != actor.user_id for person in match.called):
                raise Refusal(Why.TOO_LATE)
        case commands.ShowTable():
            _expect_venue(actor)
        case _ if actor.user_id is None:
            raise Refusal(Why.ANONYMOUS)
        case commands.Join():
            _check_join(match, actor, player)
        case commands.PlayHere():
            _expect_a_seat(player)
        case commands.Rematch():
            if match.status is not Status.FINISHED:
                raise Refusal(Why.UNKNOWN_BUTTON)
            if not player and match.is_for_two and all(one.person for one in match.players):
                raise Refusal(Why.REMATCH_FOR_TWO)
            if not player or not is_in_the_group(match, player):
                _expect_venue(actor)
        case commands.Reopen():
            if not (actor.is_admin and match.ending is Ending.CANCELLED):
                _expect_a_seat(player)
            if _is_wanted_only_by_a_guest(match, actor.known_id):
                raise Refusal(Why.DEALT_UNWANTED)
        case commands.PlayMove() | commands.BrowseMoves() | commands.Peek() | commands.ShowHand() | commands.Leave():
            _expect_a_seat(player)
        case (
            commands.PlanMove()
            | commands.WithdrawPlan()
            | commands.PlanAnswer()
            | commands.GiveOrders()
            | commands.TakeHint()
            | commands.LeaveScript()
            | commands.AddComputer()
            | commands.RemoveComputer()
            | commands.SetMode()
            | commands.ClaimFirstTurn()
            | commands.Start()
            | commands.FillAndStart()
            | commands.SetForTwo()
            | commands.StartForTwo()
            | commands.ChangePace()
            | commands.KeepPace()
            | commands.Pause()
            | commands.Resume()
            | commands.GiveTime()
            | commands.Vote()
            | commands.OpenTableMenu()
            | commands.OpenHandMenu()
        ):
            _check_player_command(match, actor, player, command)
        case _:
            assert_never(command)
    _check_purpose(match, command)


def is_in_the_group(match: MatchSnapshot, player: Player) -> bool:
    """Says whether the player is still in the group, as far as this match has been told."""
    has_left = any(fact.user_id == player.user_id for fact in match.journal.facts(journal.LeftGroup))
    return player.presence is not Presence.GONE and not has_left


def _check_tournament_table(match: MatchSnapshot, actor: Actor, command: MatchCommand) -> None:
    """Its players may still go back to the live pace that the bot offers after a long stop."""
    if isinstance(command, commands.Cancel) and actor.user_id is None:
        raise Refusal(Why.ANONYMOUS)
    if isinstance(command, commands.Cancel) and not actor.is_admin:
        raise NeedsAdmin(Why.TOURNAMENT_TABLE) if actor.at_the_venue else Refusal(Why.TOURNAMENT_TABLE)
    is_another_pace = isinstance(command, commands.ChangePace) and command.pace != match.proposed_pace
    if is_another_pace or isinstance(command, commands.Reopen | commands.Rematch):
        raise Refusal(Why.TOURNAMENT_TABLE)


def _check_purpose(match: MatchSnapshot, command: MatchCommand) -> None:
    if match.cards is None:
        return
    if not match.purpose.allows_unchosen_moves and isinstance(command, commands.ChangePace | commands.PlanMove):
        raise Refusal(Why.UNKNOWN_BUTTON)
    if not match.purpose.follows_a_script:
        return
    cue = next_cue(match.game.id, match.cards.steps)
    if cue and isinstance(command, commands.PlayMove) and command.decision != match.cards.decision:
        raise Refusal(Why.TOO_LATE)
    is_other_move = cue and isinstance(command, commands.PlayMove) and command.move != cue.move
    if is_other_move or isinstance(command, commands.LeaveScript):
        raise Refusal(Why.FOLLOW_THE_LESSON if match.question else Why.NOT_YOUR_TURN)


def _check_join(match: MatchSnapshot, actor: Actor, player: Player | None) -> None:
    if match.status is Status.LOBBY:
        if not player and all(person.id != actor.user_id for person in match.called):
            _expect_venue(actor)
    elif player is None:
        raise Refusal(Why.ALREADY_STARTED)
    elif not actor.at_the_venue:
        _expect_a_seat(player)


def _check_cancel(match: MatchSnapshot, actor: Actor, player: Player | None) -> None:
    """A player whose cancelling was undone by somebody else may leave, but not cancel again, admin or not."""
    facts = [e.fact for e in match.journal.entries if isinstance(e.fact, journal.Cancelled | journal.Reopened)]
    overruled = {
        one.user_id
        for one, then in pairwise(facts)
        if isinstance(then, journal.Reopened) and one.user_id != then.user_id
    }
    if actor.user_id is None:  # An anonymous admin could be any of the overruled players.
        is_overruled = any(user_id is None or match.player_of(user_id) for user_id in overruled)
    else:
        is_overruled = player is not None and actor.user_id in overruled
    if match.cards and is_overruled:
        raise Refusal(Why.CANCEL_OVERRULED)
    _expect_host(match, actor)
    if player and _concerns_others(match, player):
        _expect_a_stop_left(match, player)


def _is_wanted_only_by_a_guest(match: MatchSnapshot, user_id: int) -> bool:
    """Says whether this guest dealt the match, and somebody else cancelled it before any other person had played."""
    dealt, cancelled = match.journal.latest(journal.Dealt), match.journal.latest(journal.Cancelled)
    if not dealt or not cancelled or match.ending is not Ending.CANCELLED:
        return False
    is_overruled_guest = dealt.fact.user_id == user_id and user_id not in (match.host_id, cancelled.fact.user_id)
    return is_overruled_guest and people_who_played(match) <= {user_id}


def _check_player_command(match: MatchSnapshot, actor: Actor, player: Player | None, command: MatchCommand) -> None:
    """Any player who has not left may steer the match, but may not hold the others up against their will."""
    if player is None or not player.has_stayed:
        raise Refusal(Why.JOIN_FIRST if match.status is Status.LOBBY else Why.NOT_SEATED)
    if not _concerns_others(match, player):
        return
    lately = _since_the_last_move(match)
    if isinstance(command, commands.Pause) and not match.paused:
        resumers = {fact.user_id for fact in lately.facts(journal.Resumed)} - {actor.user_id}
        if resumers and any(fact.user_id == actor.user_id for fact in lately.facts(journal.Paused)):
            raise Refusal(Why.PAUSE_OVERRULED)
        _expect_a_stop_left(match, player)
    if isinstance(command, commands.ChangePace):
        is_an_answer = command.pace == match.proposed_pace or _objects_to_a_slowdown(match, player, command)
        if not is_an_answer and _was_overruled_on_the_pace(lately, player):
            raise Refusal(Why.PACE_OVERRULED)
    if isinstance(command, commands.GiveTime) and match.asked:
        given = sum(fact.user_id == actor.user_id for fact in lately.facts(journal.TimeGiven))
        if match.asked == player and given:
            raise Refusal(Why.TIME_TAKEN_ALREADY)
        if given >= MOST_GIFTS_A_MOVE and any(
            one.is_playing for one in match.players if one not in (player, match.asked)
        ):
            raise Refusal(Why.TIME_GIVEN_ENOUGH)


def _objects_to_a_slowdown(match: MatchSnapshot, player: Player, command: commands.ChangePace) -> bool:
    *_, change = None, *match.journal.facts(journal.PaceChanged)
    if change is None or change.user_id == player.user_id or command.pace not in PACES:
        return False
    return all(
        pace.is_faster_than(match.pace) for pace in (Pace(change.old_turn, change.old_answer), PACES[command.pace])
    )


def _was_overruled_on_the_pace(lately: journal.Journal, player: Player) -> bool:
    """Says whether the player changed the pace, and somebody else then changed it again or said no to a proposal."""
    has_changed_it = False
    for fact in (entry.fact for entry in lately.entries):
        if fact.user_id == player.user_id:
            has_changed_it |= isinstance(fact, journal.PaceChanged)
        elif has_changed_it and isinstance(fact, journal.PaceChanged | journal.PaceDeclined):
            return True
    return False


def _concerns_others(match: MatchSnapshot, player: Player) -> bool:
    return bool(match.cards) and any(other.is_playing for other in match.players if other is not player)


def _since_the_last_move(match: MatchSnapshot) -> journal.Journal:
    return match.journal.since_the_last_decision(match.cards.steps if match.cards else (), match.game.free_moves)


def _expect_a_stop_left(match: MatchSnapshot, player: Player) -> None:
    lately = _since_the_last_move(match)
    stops = (*lately.facts(journal.Paused), *lately.facts(journal.Cancelled))
    if sum(fact.user_id == player.user_id for fact in stops) >= MOST_STOPS_A_MOVE:
        raise Refusal(Why.STOPS_ENOUGH)


def _expect_host(match: MatchSnapshot, actor: Actor) -> None:
    if actor.user_id != match.host_id and not actor.is_admin:
        host = match.person(match.host_id)
        name = host.name[:40] if host and host.name else "?"
        if not match.venue.has_table:
            raise Refusal(Why.INVITATION_HOST_ONLY, name=name)
        raise NeedsAdmin(Why.HOST_ONLY, name=name) if actor.at_the_venue else Refusal(Why.HOST_ONLY, name=name)


def _expect_venue(actor: Actor) -> None:
    if not actor.at_the_venue:
        raise Refusal(Why.WRONG_CHAT)


def _expect_a_seat(player: Player | None) -> None:
    if player is None or player.presence is Presence.GONE:
        raise Refusal(Why.NOT_SEATED)
