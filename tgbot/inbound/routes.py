"""Which handler takes each command. The type check fails while a command has none."""

from typing import assert_never

from tgbot.inbound import incoming
from tgbot.inbound.handlers import (
    call_me,
    chat_events,
    coaching,
    daily,
    decks,
    hints,
    history,
    invitations,
    match_buttons,
    opening,
    order,
    pages,
    privacy,
    rankings,
    settings,
    tournaments,
    trips,
    typed_kick,
    typed_match_commands,
)
from tgbot.inbound.incoming import Answer, ChatEvent, Command, Link, NotUnderstood, Typed, TypedGame, Verb
from tgbot.inbound.update_context import UpdateContext
from tgbot.matches.commands import ForMatch
from tgbot.screens.kit import page_commands
from tgbot.screens.kit.order_commands import OrderCommand
from tgbot.screens.kit.page_commands import PageCommand
from tgbot.screens.kit.tournament_commands import TournamentCommand


def handle(command: Command, update: UpdateContext) -> Answer | None:
    if isinstance(command, ForMatch):
        return match_buttons.on_pressed(command, update)
    if isinstance(command, PageCommand):
        return _handle_page_button(command, update)
    if isinstance(command, Typed):
        _handle_typed(command, update)
    elif isinstance(command, TypedGame):
        opening.on_typed_game(command, update)
    elif isinstance(command, NotUnderstood):
        pages.on_not_understood(command, update)
    else:
        _handle_chat_event(command, update)
    return None


def _handle_typed(command: Typed, update: UpdateContext) -> None:
    match command.verb:
        case Verb.CALL_ME:
            call_me.on_typed_call_me(command, update)
        case Verb.INVITE:
            invitations.on_typed_invite(command, update)
        case Verb.TOURNAMENT:
            tournaments.on_typed_tournament(command, update)
        case Verb.HELLO:
            _follow_link(command, update)
        case Verb.HELP:
            pages.on_typed_help(command, update)
        case Verb.HAND:
            pages.on_hands(command, update)
        case Verb.HINT:
            hints.on_typed_hint(command, update)
        case Verb.MATCHES:
            pages.on_matches(command, update)
        case Verb.RULES:
            pages.on_typed_rules(command, update)
        case Verb.DECK:
            decks.on_typed_deck(command, update)
        case Verb.CONFIG:
            settings.on_typed_config(command, update)
        case Verb.PRIVACY:
            privacy.on_typed_privacy(command, update)
        case Verb.RANKING:
            rankings.on_typed_ranking(command, update)
        case Verb.AWAY:
            trips.on_typed_away(command, update)
        case Verb.BACK:
            trips.on_typed_back(command, update)
        case Verb.JOIN | Verb.LEAVE | Verb.START | Verb.PAUSE | Verb.RESUME | Verb.CANCEL | Verb.TABLE:
            typed_match_commands.on_plain(command, update)
        case Verb.COMPUTER:
            typed_match_commands.on_add_computer(command, update)
        case Verb.KICK:
            typed_kick.on_typed_kick(command, update)
        case Verb.TUTORIAL:
            coaching.on_typed_tutorial(command, update)
        case Verb.DAILY:
            daily.on_typed(command, update)
        case Verb.HISTORY:
            history.on_typed(command, update)
        case _:
            assert_never(command.verb)


def _follow_link(command: Typed, update: UpdateContext) -> None:
    """Anyone may have been forwarded a link, so it proves nothing, and only ever shows people what is theirs."""
    link, detail = command.link() if update.is_private else (None, "")
    match link:
        case Link.INVITE:
            invitations.on_linked_invite(detail, update)
        case Link.MATCH:
            invitations.on_follow_link(detail, update)
        case Link.PRIVACY:
            privacy.on_linked_privacy(detail, update)
        case Link.TUTORIAL:
            coaching.on_linked_tutorial(detail, update)
        case Link.REVIEW:
            coaching.on_linked_review(detail, update)
        case Link.DAILY:
            daily.on_linked(detail, update)
        case Link.HISTORY:
            history.on_linked(detail, update)
        case Link.RULES:
            pages.on_linked_rules(detail, update)
        case Link.TOUCH_TABLE:
            pages.on_linked_touch_table(detail, update)
        case Link.MATCHES:
            pages.on_matches(command, update)
        case Link.HELLO | Link.HAND | None:
            pages.on_hello(detail, update)
        case _:
            assert_never(link)


def _handle_page_button(command: PageCommand, update: UpdateContext) -> Answer | None:
    if isinstance(command, TournamentCommand):
        return tournaments.on_pressed(command, update)
    if isinstance(command, OrderCommand):
        return order.on_pressed(command, update)
    match command:
        case page_commands.CallMeNextTime():
            return call_me.on_call_me(command, update)
        case page_commands.OpenInvitation():
            invitations.on_invite(command, update)
        case page_commands.OpenMatch():
            return opening.on_open_match(command, update)
        case page_commands.SetUpSolo():
            opening.on_set_up_solo(command, update)
        case page_commands.PlayAlone():
            opening.on_play_alone(command, update)
        case page_commands.Speak():
            pages.on_speak(command, update)
        case page_commands.ShowHelp():
            pages.on_help(command, update)
        case page_commands.ShowRules():
            pages.on_rules(command, update)
        case page_commands.Configure():
            settings.on_configure(command, update)
        case page_commands.ShowTimezones():
            settings.on_timezones(command, update)
        case page_commands.ShowClocks():
            settings.on_clocks(command, update)
        case page_commands.ShowNight():
            settings.on_night(command, update)
        case page_commands.ShowDigestHours():
            settings.on_digest_hours(command, update)
        case page_commands.ShowOrders():
            settings.on_orders(command, update)
        case page_commands.GiveOrder():
            settings.on_give_order(command, update)
        case page_commands.KeepOrder():
            return settings.on_keep_order(command, update)
        case page_commands.SetUsualMode():
            settings.on_usual_mode(command, update)
        case page_commands.ShowPrivacy():
            privacy.on_privacy(command, update)
        case page_commands.Erase():
            privacy.on_erase(command, update)
        case page_commands.ShowRanking():
            rankings.on_ranking(command, update)
        case page_commands.ShowGameRanking():
            rankings.on_game_ranking(command, update)
        case page_commands.ShowOwnRatings():
            return rankings.on_own_ratings(command, update)
        case page_commands.BeginTrip():
            trips.on_begin(command, update)
        case page_commands.ShowTrips():
            trips.on_show(command, update)
        case page_commands.EndTrip():
            trips.on_end(command, update)
        case page_commands.Learn():
            return coaching.on_learn(command, update)
        case page_commands.ShowReview():
            return coaching.on_review(command, update)
        case page_commands.PlayLevel():
            coaching.on_play_level(command, update)
        case page_commands.PlayDaily():
            daily.on_play(command, update)
        case page_commands.ShowLeaderboard():
            daily.on_leaderboard(command, update)
        case page_commands.ListHistory():
            return history.on_list_matches(command, update)
        case page_commands.ShowHistory():
            return history.on_show(command, update)
        case page_commands.ShowSeal():
            history.on_seal(command, update)
        case page_commands.SendRecord():
            history.on_send_file(command, update)
        case page_commands.ListDeck():
            decks.on_list(command, update)
        case page_commands.UndoDeck():
            decks.on_undo(command, update)
        case page_commands.KeepSweets():
            decks.on_keep_sweets(command, update)
        case page_commands.ResetDeck():
            decks.on_reset(command, update)
        case _:
            assert_never(command)
    return None


def _handle_chat_event(event: ChatEvent, update: UpdateContext) -> None:
    match event:
        case incoming.BotAdded():
            chat_events.on_added(event, update)
        case incoming.RightsChanged():
            chat_events.on_rights_changed(event, update)
        case incoming.GroupMoved():
            chat_events.on_moved(event, update)
        case incoming.MemberLeft():
            chat_events.on_left(event, update)
        case incoming.MembersJoined():
            chat_events.on_joined(event, update)
        case incoming.BotBlocked():
            chat_events.on_blocked(event, update)
        case incoming.SignOfLife():
            pass  # `dispatch` has already noted that the chat is alive, and nothing more is needed.
        case _:
            assert_never(event)
