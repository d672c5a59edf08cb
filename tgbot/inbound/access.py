"""Decides which updates to take when the bot is limited to certain chats. A guest gets only what they need to play."""

from typing import assert_never

from storage.tables import PersonRow
from tgbot.inbound.incoming import ChatEvent, GroupMoved, Link, NotUnderstood, Typed, TypedGame, Verb
from tgbot.inbound.questions import InWhichGroups
from tgbot.inbound.update_context import UpdateContext
from tgbot.matches.commands import ForMatch
from tgbot.matches.history.access import is_admitted
from tgbot.matches.opening import invitations
from tgbot.matches.pace import MINUTE
from tgbot.screens.kit import page_commands
from tgbot.screens.kit.order_commands import OrderCommand
from tgbot.screens.kit.page_commands import PageCommand
from tgbot.screens.kit.tournament_commands import TournamentCommand

# Telegram does not announce everyone who leaves a group, so after this long it is asked again.
MEMBERSHIP_TRUSTED_FOR = 10 * MINUTE


def is_served(update: UpdateContext) -> bool:
    access, tx, command = update.entry.access, update.ctx.tx, update.incoming.command
    if isinstance(command, GroupMoved):
        return access.serves_chat(tx, command.old_id)
    if not update.is_private:
        return access.serves_chat(tx, update.incoming.address.chat_id)
    if access.serves_for_good(tx, user_id := update.incoming.address.chat_id):
        return True
    _check_membership(update, user_id)
    return access.serves_person(tx, user_id) or _is_for_a_guest(update)


def _check_membership(update: UpdateContext, user_id: int) -> None:
    """If Telegram will not say, whatever was last known of the person holds."""
    access, ctx, answers = update.entry.access, update.ctx, update.incoming.memberships
    for chat_id, is_inside in (answers or {}).items():
        if is_inside is not None:
            access.note_membership(ctx, chat_id, user_id, is_inside=is_inside)
    if answers is not None or isinstance(update.incoming.command, ChatEvent):
        return
    seen_at = access.last_seen_in_a_group(ctx.tx, user_id)
    is_in_doubt = not _is_for_a_guest(update) if seen_at is None else ctx.now - seen_at > MEMBERSHIP_TRUSTED_FOR
    if is_in_doubt and (chat_ids := access.groups_open_to(ctx.tx, user_id)):
        raise InWhichGroups(user_id, chat_ids)


def _is_for_a_guest(update: UpdateContext) -> bool:
    command = update.incoming.command
    if isinstance(command, ForMatch):
        match = update.ctx.find_match(command.match_id)
        return bool(match and update.entry.access.allows(update.ctx, match, update.actor_in(match), command.command))
    if isinstance(command, Typed):
        return _may_type(update, command)
    if isinstance(command, ChatEvent):
        return _is_known(update)
    return not isinstance(command, TypedGame | NotUnderstood) and _may_press(update, command)


def _may_type(update: UpdateContext, command: Typed) -> bool:
    match command.verb:
        case Verb.HELLO:
            return _may_follow(update, *command.link())
        case Verb.PRIVACY:
            return _is_known(update)
        case (
            Verb.JOIN
            | Verb.LEAVE
            | Verb.COMPUTER
            | Verb.START
            | Verb.TABLE
            | Verb.HAND
            | Verb.HINT
            | Verb.PAUSE
            | Verb.RESUME
            | Verb.CANCEL
            | Verb.KICK
            | Verb.MATCHES
            | Verb.RULES
            | Verb.CONFIG
            | Verb.HELP
            | Verb.AWAY
            | Verb.BACK
        ):
            return _is_playing(update)
        case (
            Verb.INVITE
            | Verb.TOURNAMENT
            | Verb.CALL_ME
            | Verb.RANKING
            | Verb.HISTORY
            | Verb.DAILY
            | Verb.TUTORIAL
            | Verb.DECK
        ):
            return False
        case _:
            assert_never(command.verb)


def _may_follow(update: UpdateContext, link: Link | None, detail: str) -> bool:
    match link:
        case Link.MATCH:
            return bool((match := invitations.behind_link(update.ctx, detail)) and match.snapshot().is_open)
        case Link.HISTORY | Link.REVIEW:
            return is_admitted(update.ctx, detail, update.user_id)
        case Link.HELLO:  # Someone who has asked to be called is sent this link to open the private chat.
            return _is_playing(update) or update.entry.access.will_call(update.ctx.tx, update.user_id)
        case Link.HAND | Link.RULES | Link.MATCHES | Link.PRIVACY:
            return _is_playing(update)
        case Link.TOUCH_TABLE:  # The answer is only a button, and the page checks who may watch.
            match = update.ctx.find_match(detail)
            return bool(match and update.entry.access.serves_chat(update.ctx.tx, match.address.chat_id))
        case Link.TUTORIAL:
            return _is_learning(update, detail)
        case Link.INVITE | Link.DAILY | None:
            return False
        case _:
            assert_never(link)


def _may_press(update: UpdateContext, command: PageCommand) -> bool:
    if isinstance(command, TournamentCommand | OrderCommand):
        return False
    match command:
        case (
            page_commands.ShowHistory()
            | page_commands.ShowSeal()
            | page_commands.SendRecord()
            | page_commands.ShowReview()
        ):
            return is_admitted(update.ctx, command.match_id, update.user_id)
        case page_commands.Learn():
            return _is_learning(update, command.game)
        case page_commands.ShowPrivacy() | page_commands.Erase():
            return _is_known(update)
        case (
            page_commands.Speak()
            | page_commands.ShowRules()
            | page_commands.ShowHelp()
            | page_commands.Configure()
            | page_commands.ShowTimezones()
            | page_commands.ShowOrders()
            | page_commands.GiveOrder()
            | page_commands.KeepOrder()
            | page_commands.ShowNight()
            | page_commands.ShowClocks()
            | page_commands.ShowDigestHours()
            | page_commands.ShowTrips()
            | page_commands.BeginTrip()
            | page_commands.EndTrip()
        ):
            return _is_playing(update)
        case (
            page_commands.OpenMatch()
            | page_commands.ShowRanking()
            | page_commands.ShowOwnRatings()
            | page_commands.SetUpSolo()
            | page_commands.PlayAlone()
            | page_commands.OpenInvitation()
            | page_commands.CallMeNextTime()
            | page_commands.ShowGameRanking()
            | page_commands.SetUsualMode()
            | page_commands.PlayLevel()
            | page_commands.PlayDaily()
            | page_commands.ShowLeaderboard()
            | page_commands.ListHistory()
            | page_commands.ListDeck()
            | page_commands.UndoDeck()
            | page_commands.KeepSweets()
            | page_commands.ResetDeck()
        ):
            return False
        case _:
            assert_never(command)


def _is_known(update: UpdateContext) -> bool:
    return update.ctx.tx.get(PersonRow, update.incoming.address.chat_id) is not None


def _is_playing(update: UpdateContext) -> bool:
    return bool(update.ctx.tx.matches.open_to(update.incoming.address.chat_id))


def _is_learning(update: UpdateContext, game_id: str) -> bool:
    """A guest who is new to the game that they were invited to may take its tutorial."""
    return update.ctx.tx.matches.first_with_company(update.incoming.address.chat_id, game_id) is not None
