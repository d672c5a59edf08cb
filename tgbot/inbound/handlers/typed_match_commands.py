"""Typed commands that do what a match's button does, once it is clear which match they mean."""

from engine.ai import LEVELS
from engine.core import PAIR
from storage.states import Status
from tgbot.inbound.handlers import opening, reopening, typed_tournament_commands
from tgbot.inbound.handlers.match_buttons import perform, show_outcome
from tgbot.inbound.incoming import Typed, Verb
from tgbot.inbound.update_context import UpdateContext
from tgbot.matches import commands
from tgbot.matches.commands import USUAL_LEVEL, MatchCommand
from tgbot.matches.match import Match
from tgbot.matches.opening.options import level_named, unknown_option
from tgbot.matches.pace import REOPENING_LASTS
from tgbot.matches.refusal import Refusal, Why
from tgbot.matches.surfaces.display import Display
from tgbot.matches.surfaces.owners import Hand
from tgbot.screens.kit.replies import QUESTION_LASTS
from tgbot.screens.pages import listings

_PLAIN: dict[Verb, MatchCommand] = {
    Verb.JOIN: commands.Join(),
    Verb.LEAVE: commands.Leave(),
    Verb.START: commands.Start(),
    Verb.PAUSE: commands.Pause(),
    Verb.RESUME: commands.Resume(),
    Verb.CANCEL: commands.Cancel(),
    Verb.TABLE: commands.ShowTable(),
}


def on_plain(command: Typed, update: UpdateContext) -> None:
    is_for_the_hand = command.verb is Verb.TABLE and update.is_private
    _on_the_match_meant(update, command.verb, commands.ShowHand() if is_for_the_hand else _PLAIN[command.verb])


def on_add_computer(command: Typed, update: UpdateContext) -> None:
    word = command.argument() or USUAL_LEVEL
    if (level := word if word in LEVELS else level_named(word)) is None:
        raise unknown_option(word, (update.words(f"level-{one}-word") for one in LEVELS))
    if update.is_private and not update.ctx.matches_of(update.user_id, (Status.LOBBY,)):
        opening.choose_solo_level(update, level)
    else:
        _on_the_match_meant(update, command.verb, commands.AddComputer(level))


def _candidate_matches(update: UpdateContext) -> list[Match]:
    return update.ctx.matches_of(update.user_id) if update.is_private else update.ctx.matches_at(update.address)


def _on_the_match_meant(update: UpdateContext, verb: Verb, command: MatchCommand) -> None:
    candidates = _candidate_matches(update)
    meant = [match for match in candidates if _could_mean(command, update.ctx.display(match), update.sender_id)]
    if typed_tournament_commands.take(update, verb, command, meant):
        return
    if not candidates:
        _show_or_reopen_cancelled_match(update, command)
        return
    if not meant and isinstance(command, commands.Resume) and reopening.offer(update):
        return
    if not isinstance(command, commands.Join):  # Someone who is seated at one of several tables means that table.
        meant = [
            match for match in meant if (me := match.snapshot().player_of(update.sender_id)) and me.has_stayed
        ] or meant
    else:
        meant = [match for match in meant if not _is_closed_to(match, update.sender_id)] or meant[:1]
    is_drastic = isinstance(command, commands.Leave | commands.Cancel)
    if len(meant) > 1 or (meant and is_drastic and not update.is_in_chat_of(meant[0])):
        question = listings.which_match(update.words, [(update.presenter(match), command) for match in meant], verb)
        update.reply(question, lasts=QUESTION_LASTS)
        return
    seated = [match for match in candidates if match.snapshot().player_of(update.sender_id)]
    match = (meant or seated or candidates)[0]  # If no match fits, any will do, since its refusal says why.
    if isinstance(command, commands.ShowHand) and not meant:
        raise Refusal(Why.NOT_STARTED)
    perform(update, match, command)
    show_outcome(update, match, command)


def _is_closed_to(match: Match, user_id: int | None) -> bool:
    """Says whether this is a lobby for two whose seats are taken or kept."""
    if not match.seats.is_for_two or match.seats.find(user_id):
        return False
    return len(match.seats.stayed()) == PAIR or match.lobby.kept_for not in (None, user_id)


def _show_or_reopen_cancelled_match(update: UpdateContext, command: MatchCommand) -> None:
    """Shows or reopens the person's latest cancelled match, since they may have just ended it by leaving.

    A group's match is only offered, because reopening it overrules somebody in front of everyone.
    """
    recent = update.ctx.cancelled_for(update.user_id, within=REOPENING_LASTS) if update.is_private else []
    mine = [match for match in recent if match.is_dealt and not match.venue.has_table]
    if not mine:
        if reopening.offer(update):
            return
        raise Refusal(Why.NO_MATCH)
    match = max(mine, key=lambda match: match.snapshot().ended_at or 0)
    if isinstance(command, commands.Join | commands.Resume):
        perform(update, match, commands.Reopen())
    update.show_hand(match)


def _could_mean(command: MatchCommand, display: Display, user_id: int | None) -> bool:
    match = display.public
    player, is_lobby = match.player_of(user_id), match.status is Status.LOBBY
    has_stayed = player is not None and player.has_stayed
    match command:
        case commands.Join():
            return not player.is_playing if player else is_lobby
        case commands.Leave():
            return has_stayed
        case commands.AddComputer() | commands.Start():
            return is_lobby
        case commands.Pause():
            return has_stayed and not is_lobby and not match.paused
        case commands.Resume():
            return has_stayed and bool(match.paused)
        case commands.ShowHand():
            return user_id is not None and Hand(user_id) in display.owners()
    return True
