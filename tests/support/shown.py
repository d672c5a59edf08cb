"""Whether the chats show what the database holds."""

import re

from tgbot.matches.service import Service
from tgbot.matches.surfaces import TABLE
from tgbot.screens.surfaces import screen_for

TIME = re.compile(r'<tg-time unix="([0-9]+)".*?</tg-time>')


async def stored_snapshot(table):
    """Replayed from the record, past every cache of the running bot."""
    evening = table.evening
    service = Service(evening.app.database, evening.clock, evening.app.config)
    return await service.run(lambda ctx: ctx.match(table.id).snapshot())


async def stale_chats(table):
    """The titles of the chats in which no message shows the match as it stands."""
    snapshot, sandbox = await stored_snapshot(table), table.evening.sandbox
    reachable = [
        owner for owner in snapshot.owners() if owner == TABLE or getattr(snapshot.person(owner), "reachable", False)
    ]
    due = {snapshot.address_of(owner).chat_id: screen_for(snapshot, owner, sandbox.username) for owner in reachable}
    chats = {sandbox.chats[chat_id]: screen for chat_id, screen in due.items() if screen}
    return [chat.title for chat, screen in chats.items() if not any(_shows(m, screen) for m in chat.messages.values())]


def _shows(message, screen):
    buttons = [(button["text"], button.get("callback_data")) for button in message.buttons]
    return _says(message.html, screen.text) and buttons == [(one.label, one.data) for row in screen.rows for one in row]


def _says(shown, due):
    """A table that went out before a late question keeps its earlier deadline."""
    if TIME.sub("⏳", shown) != TIME.sub("⏳", due):
        return False
    return all(int(one) <= int(other) for one, other in zip(TIME.findall(shown), TIME.findall(due), strict=True))
