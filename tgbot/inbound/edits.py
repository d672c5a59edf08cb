"""Lets an edit give a command, but only once. Telegram also sends a message as an edit when someone reacts to it."""

import hashlib

from storage.tables import HeartbeatRow
from tgbot.inbound.incoming import Incoming, Source, Typed, TypedGame, Verb
from tgbot.matches.context import Context
from tgbot.matches.pace import MINUTE
from tgbot.matches.upkeep.tidying import COMMANDS_KEPT


def is_repeat(ctx: Context, incoming: Incoming) -> bool:
    """A command that was refused may be tried again with other arguments. One that has acted may not."""
    source = incoming.source
    if not source or not source.is_edit:
        return False
    digests = [_command_digest(incoming, source, with_arguments=exact) for exact in (False, True)]
    digests.append(minute_digest(incoming, source))
    return not _would_be_noted(ctx, incoming, source) or ctx.tx.updates.has_command(digests)


def note(ctx: Context, incoming: Incoming, *, was_refused: bool) -> None:
    source = incoming.source
    # A deck's list may be corrected even after it has acted, since each version only sets the deck again.
    may_be_corrected = was_refused or incoming.command_name == Verb.DECK
    if source and source.can_be_noted:
        for digest in (
            _message_digest(incoming, source),
            _command_digest(incoming, source, with_arguments=may_be_corrected),
        ):
            ctx.tx.updates.note_command(digest, source.sent_at or ctx.now)
    elif source:
        ignore_edits_up_to(ctx, source)


def note_dropped(ctx: Context, incoming: Incoming, source: Source) -> None:
    """Notes all that the sender wrote to the chat in that minute as dropped, so that a flood costs one row."""
    ctx.tx.updates.note_command(minute_digest(incoming, source), (source.sent_at or ctx.now) + MINUTE)


def ignore_edits_up_to(ctx: Context, source: Source) -> None:
    """Ignores edits of this message and all earlier ones, for when damage keeps a command from being noted."""
    if heartbeat := ctx.tx.get(HeartbeatRow, 1):
        heartbeat.commands_noted_since = max(heartbeat.commands_noted_since, source.sent_at + 1)


def minute_digest(incoming: Incoming, source: Source) -> str:
    return _digest(incoming.address.chat_id, incoming.who and incoming.who.id, source.sent_at // MINUTE)


def _would_be_noted(ctx: Context, incoming: Incoming, source: Source) -> bool:
    """Says whether a command in this message would have been noted, and not yet forgotten.

    A command sent during an outage may have expired undelivered, or have acted before the database was restored.
    """
    heartbeat = ctx.tx.get(HeartbeatRow, 1)
    if source.sent_at < max(ctx.now - COMMANDS_KEPT, heartbeat.commands_noted_since if heartbeat else 0):
        return False
    is_from_an_outage = any(one.began_at < source.sent_at for one in ctx.tx.timers.outages_since(source.sent_at))
    return not is_from_an_outage or ctx.tx.updates.has_command([_message_digest(incoming, source)])


def _message_digest(incoming: Incoming, source: Source) -> str:
    return _digest(incoming.address.chat_id, source.message_id)


def _command_digest(incoming: Incoming, source: Source, *, with_arguments: bool) -> str:
    command = incoming.command
    arguments = command.arguments if with_arguments and isinstance(command, Typed | TypedGame) else None
    return _digest(incoming.address.chat_id, source.message_id, incoming.command_name, arguments)


def _digest(*parts: object) -> str:
    """Only digests are stored, so that the database holds nothing that a person wrote."""
    return hashlib.blake2b(repr(parts).encode(), digest_size=12).hexdigest()
