"""Who is served by a bot that keeps to certain chats."""

from collections.abc import Collection

from storage.tables import CallRequestRow, PersonRow
from tgbot.inbound.incoming import ChatEvent, Command, GroupMoved, Typed, Verb
from tgbot.inbound.update_context import UpdateContext
from tgbot.matches import commands, invitations
from tgbot.matches.commands import ForMatch
from tgbot.matches.history.access import is_admitted
from tgbot.screens import page_commands
from tgbot.screens.invitations import LINK_SUBJECT

# What a guest needs in order to play. Nothing here opens a match or brings anybody else in.
_GUEST_VERBS = (
    *(Verb.HELLO, Verb.JOIN, Verb.LEAVE, Verb.COMPUTER, Verb.START, Verb.TABLE, Verb.HAND, Verb.PAUSE, Verb.RESUME),
    *(Verb.CANCEL, Verb.KICK, Verb.MATCHES, Verb.RULES, Verb.CONFIG, Verb.HELP, Verb.AWAY, Verb.BACK),
)
_GUEST_PAGES = (
    *("speak", "rules", "help", "config", "timezones", "orders", "order", "keeporder"),
    *("night", "clocks", "digest", "trips", "away", "back"),
)
_HISTORY = ("history", "seal", "file", "review")  # as pages and as links
_NOT_FOR_GUESTS = (commands.Rematch, commands.IssueLink, commands.CallRival)


def is_allowed(update: UpdateContext, allowed_chats: Collection[int]) -> bool:
    matches, incoming = update.ctx.tx.matches, update.incoming
    allowed = {*allowed_chats, *matches.successors(allowed_chats)}
    if isinstance(incoming.command, GroupMoved):
        return incoming.command.old_id in allowed
    chat_id = incoming.address.chat_id
    if chat_id in allowed:
        return True
    if update.is_private and _opens_the_chat_for_a_call(update, allowed):
        return True
    if update.is_private and (match_id := _history_asked_for(incoming.command)):
        return is_admitted(update.ctx, match_id, chat_id) or matches.has_played_in(chat_id, allowed)
    return update.is_private and (matches.has_played_in(chat_id, allowed) or _is_a_guests(update, chat_id))


def _opens_the_chat_for_a_call(update: UpdateContext, allowed: Collection[int]) -> bool:
    """Someone who has asked to be called, and has yet to play, is told to open it."""
    command, tx = update.incoming.command, update.ctx.tx
    is_a_greeting = isinstance(command, Typed) and command.verb is Verb.HELLO and command.argument() in ("", "hello")
    return is_a_greeting and any(tx.get(CallRequestRow, (chat_id, update.user_id)) for chat_id in allowed)


def _history_asked_for(command: Command) -> str:
    """The id of its match. Whoever may read a history is served that, and no more."""
    if isinstance(command, Typed) and command.verb is Verb.HELLO:
        subject, _, match_id = command.argument().partition("_")
        return match_id if subject in _HISTORY else ""
    return getattr(command, "match_id", "") if getattr(command, "tag", "") in _HISTORY else ""


def _is_a_guests(update: UpdateContext, user_id: int) -> bool:
    """A guest may play the match that they were invited to, and no more."""
    ctx, command = update.ctx, update.incoming.command
    if isinstance(command, ForMatch):
        match = ctx.find_match(command.match_id)
        return bool(match and match.snapshot().person(user_id)) and not isinstance(command.command, _NOT_FOR_GUESTS)
    if isinstance(command, Typed) and command.verb is Verb.HELLO:
        subject, _, token = command.argument().partition("_")
        if subject == LINK_SUBJECT:
            return bool((match := invitations.behind_link(ctx, token)) and match.snapshot().is_open)
        if subject not in ("", "hello", "hand", "rules", "matches", "privacy"):
            return False
    is_about_their_data = isinstance(command, ChatEvent | page_commands.ShowPrivacy | page_commands.Erase)
    if is_about_their_data or (isinstance(command, Typed) and command.verb is Verb.PRIVACY):
        return ctx.tx.get(PersonRow, user_id) is not None
    is_needed = (
        command.verb in _GUEST_VERBS if isinstance(command, Typed) else getattr(command, "tag", "") in _GUEST_PAGES
    )
    return is_needed and bool(ctx.tx.matches.open_to(user_id))
