"""What Telegram tells the bot about a chat."""

from collections.abc import Callable

from tgbot.inbound.intent import Answer
from tgbot.inbound.update_context import UpdateContext
from tgbot.matches import chats, people, seating
from tgbot.screens import guide


def _added(update: UpdateContext) -> None:
    """A group with a match open knows the bot already: it was put back, or the group has just moved."""
    if not update.ctx.matches_in(update.chat.id):
        update.reply(guide.welcome(update.words, update.username, private=False))


def _migrated(update: UpdateContext) -> None:
    old_id, new_id = map(int, update.intent.arguments)
    chats.migrate(update.ctx, old_id, new_id)


HANDLERS: dict[str, Callable[[UpdateContext], Answer | None]] = {
    "added": _added,
    "migrated": _migrated,
    "departed": lambda update: seating.leave_group(update.ctx, update.chat.id, int(update.argument())),
    "blocked": lambda update: people.set_reachable(update.ctx, update.user_id, False),
    "stirred": lambda update: None,  # being heard from is all it takes
}
