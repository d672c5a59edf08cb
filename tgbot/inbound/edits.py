"""Lets an edit give a command, but only once. Telegram also sends a message as an edit when someone reacts to it."""

import hashlib

from storage.tables import HeartbeatRow
from tgbot.inbound.incoming import Incoming, Typed, TypedGame
from tgbot.matches.context import Context
from tgbot.matches.pace import HOUR
from tgbot.matches.upkeep.chores import COMMANDS_KEPT

LONG_OUTAGE = HOUR


def is_repeat(ctx: Context, incoming: Incoming) -> bool:
    """A command that was refused may be tried again with other arguments. One that has acted may not."""
    if not incoming.source or not incoming.source.is_edit:
        return False
    digests = [_digest(incoming, with_arguments=False), _digest(incoming, with_arguments=True)]
    return not _is_on_record(ctx, incoming.source.sent_at) or ctx.tx.updates.has_command(digests)


def note(ctx: Context, incoming: Incoming, *, was_refused: bool) -> None:
    if incoming.source:
        ctx.tx.updates.note_command(_digest(incoming, with_arguments=was_refused), incoming.source.sent_at or ctx.now)


def _is_on_record(ctx: Context, sent_at: float) -> bool:
    """Whether a command sent at that moment would have been noted, and not yet forgotten.

    One that was sent during a long outage may have expired unheard, or have acted before a backup was restored.
    """
    heartbeat = ctx.tx.get(HeartbeatRow, 1)
    if sent_at < max(ctx.now - COMMANDS_KEPT, heartbeat.commands_noted_since if heartbeat else 0):
        return False
    outages = ctx.tx.timers.outages_since(sent_at)
    return not any(one.began_at < sent_at and one.ended_at - one.began_at > LONG_OUTAGE for one in outages)


def _digest(incoming: Incoming, *, with_arguments: bool) -> str:
    """A digest, so that nothing that a person wrote is stored."""
    assert incoming.source is not None
    command = incoming.command
    arguments = command.arguments if with_arguments and isinstance(command, Typed | TypedGame) else None
    content = repr((incoming.address.chat_id, incoming.source.message_id, incoming.command_name, arguments))
    return hashlib.blake2b(content.encode(), digest_size=12).hexdigest()
