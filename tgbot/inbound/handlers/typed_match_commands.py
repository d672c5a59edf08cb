"""Typed commands that do what a match's button does, once it is clear which match they mean."""

from engine.ai import LEVELS
from storage.states import Status
from tgbot.inbound.handlers import opening
from tgbot.inbound.handlers.match_buttons import perform, show_outcome
from tgbot.inbound.incoming import Typed, Verb
from tgbot.inbound.update_context import UpdateContext
from tgbot.matches import commands
from tgbot.matches.commands import USUAL_LEVEL, MatchCommand, permissions
from tgbot.matches.match import Match
from tgbot.matches.opening.options import fold, level_named, unknown_option
from tgbot.matches.pace import REOPENING_LASTS
from tgbot.matches.refusal import Refusal, Why
from tgbot.matches.snapshot import Person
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


def on_kick(command: Typed, update: UpdateContext) -> None:
    """Kicks the person given by the start of a name or by a reply. If that fits several people or nobody, it asks."""
    lobbies = [match for match in _candidate_matches(update) if match.status is Status.LOBBY]
    if not lobbies:
        raise Refusal(Why.KICK_ONLY_IN_LOBBY)
    seated = [(match, player.person) for match in lobbies for player in match.snapshot().players if player.person]
    others = [(match, person) for match, person in seated if person.id != update.sender_id]
    if not others:
        raise Refusal(Why.NOBODY_TO_KICK)
    meant = [(match, person) for match, person in others if _is_named(person, command)]
    exact = [(match, person) for match, person in meant if fold(person.name) == fold(" ".join(command.arguments))]
    if len(exact or meant) == 1:
        [(match, person)] = exact or meant
        perform(update, match, commands.Kick(person.id))
        show_outcome(update, match, commands.Kick(person.id))
        return
    hosted = [one for one in meant or others if one[0].snapshot().host_id == update.sender_id] or meant or others
    permissions.check(hosted[0][0].snapshot(), update.actor_in(hosted[0][0]), commands.Kick(hosted[0][1].id))
    choices = [(update.presenter(match), person.id) for match, person in hosted]
    update.reply(listings.whom_to_kick(update.words, choices), lasts=QUESTION_LASTS)


def _is_named(person: Person, command: Typed) -> bool:
    if not command.arguments:
        return person.id == command.replied_to
    return fold(person.name).startswith(fold(" ".join(command.arguments)).removesuffix("."))


def _candidate_matches(update: UpdateContext) -> list[Match]:
    return update.ctx.matches_of(update.user_id) if update.is_private else update.ctx.matches_at(update.address)


def _on_the_match_meant(update: UpdateContext, verb: Verb, command: MatchCommand) -> None:
    candidates = _candidate_matches(update)
    if not candidates:
        _show_or_reopen_cancelled_match(update, command)
        return
    meant = [match for match in candidates if _could_mean(command, update.ctx.display(match), update.sender_id)]
    if not isinstance(command, commands.Join):  # Someone who is seated at one of several tables means that table.
        meant = [
            match for match in meant if (me := match.snapshot().player_of(update.sender_id)) and me.has_stayed
        ] or meant
    is_drastic = isinstance(command, commands.Leave | commands.Cancel)
    if len(meant) > 1 or (meant and is_drastic and not update.is_in_chat_of(meant[0])):
        question = listings.which_match(update.words, [update.presenter(match) for match in meant], verb, command)
        update.reply(question, lasts=QUESTION_LASTS)
        return
    seated = [match for match in candidates if match.snapshot().player_of(update.sender_id)]
    match = (meant or seated or candidates)[0]  # If no match fits, any will do, since its refusal says why.
    if isinstance(command, commands.ShowHand) and not meant:
        raise Refusal(Why.NOT_STARTED)
    perform(update, match, command)
    show_outcome(update, match, command)


def _show_or_reopen_cancelled_match(update: UpdateContext, command: MatchCommand) -> None:
    """Shows or reopens the person's latest cancelled match, since they may have just ended it by leaving."""
    recent = update.ctx.cancelled_for(update.user_id, within=REOPENING_LASTS) if update.is_private else []
    mine = [match for match in recent if match.is_dealt]
    if not mine:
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
