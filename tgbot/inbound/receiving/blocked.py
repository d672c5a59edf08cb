"""Decides which updates a block keeps out. It runs before any transaction."""

from tgbot.inbound.incoming import BotBlocked, ChatEvent, GroupMoved, Incoming, MemberLeft, Typed, Verb
from tgbot.matches.commands.blocklist import Blocklist
from tgbot.matches.refusal import Why
from tgbot.screens.kit.page_commands import Erase, ShowPrivacy


def why_kept_out(blocklist: Blocklist, incoming: Incoming) -> Why | None:
    """What Telegram reports of a group is no act of the person who caused it, so only the group's block counts."""
    is_of_a_group = isinstance(incoming.command, ChatEvent) and not incoming.address.is_private
    why = blocklist.why_not(incoming.who.id if incoming.who and not is_of_a_group else None, incoming.address.chat_id)
    return None if why is None or _passes_a_block(incoming) else why


def _passes_a_block(incoming: Incoming) -> bool:
    """The bot still follows a group and its leavers, and a blocked person may still erase their data."""
    command = incoming.command
    if isinstance(command, GroupMoved | MemberLeft | BotBlocked):
        return True
    is_about_privacy = isinstance(command, ShowPrivacy | Erase) or (
        isinstance(command, Typed) and command.verb is Verb.PRIVACY
    )
    return is_about_privacy and incoming.address.is_private
