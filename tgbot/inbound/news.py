"""What Telegram tells the bot about a chat."""

from collections.abc import Callable

from tgbot.inbound.intent import Answer
from tgbot.inbound.visit import Visit
from tgbot.matches import chats, people, seating
from tgbot.screens import guide


def _added(visit: Visit) -> None:
    """A group with a match open knows the bot already: it was put back, or the group has just moved."""
    if not visit.ctx.matches_in(visit.chat.id):
        visit.reply(guide.welcome(visit.words, visit.username, private=False))


def _migrated(visit: Visit) -> None:
    old_id, new_id = map(int, visit.intent.arguments)
    chats.migrate(visit.ctx, old_id, new_id)


HANDLERS: dict[str, Callable[[Visit], Answer | None]] = {
    "added": _added,
    "migrated": _migrated,
    "departed": lambda visit: seating.leave_group(visit.ctx, visit.chat.id, int(visit.argument())),
    "blocked": lambda visit: people.set_reachable(visit.ctx, visit.user_id, False),
    "stirred": lambda visit: None,  # being heard from is all it takes
}
