"""Whether the chats show what the database holds."""

import re
from dataclasses import replace

from locales import languages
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
    # A match that has ended stays in the language of that moment.
    wordings = [snapshot] if snapshot.is_open else [_in_language(snapshot, language) for language in languages()]
    stale = []
    for owner in reachable:
        chat = sandbox.chats[snapshot.address_of(owner).chat_id]
        due = [screen for one in wordings if (screen := screen_for(one, owner, sandbox.username))]
        if due and not any(_shows(message, screen) for message in chat.messages.values() for screen in due):
            stale.append(chat.title)
    return stale


def _in_language(snapshot, language):
    players = [replace(one, person=one.person and replace(one.person, language=language)) for one in snapshot.players]
    return replace(snapshot, players=tuple(players), venue=replace(snapshot.venue, language=language))


def _shows(message, screen):
    buttons = [(button["text"], button.get("callback_data")) for button in message.buttons]
    return _says(message.html, screen.text) and buttons == [(one.label, one.data) for row in screen.rows for one in row]


def _says(shown, due):
    """A table that went out before a late question keeps its earlier deadline."""
    if TIME.sub("⏳", shown) != TIME.sub("⏳", due):
        return False
    return all(int(one) <= int(other) for one, other in zip(TIME.findall(shown), TIME.findall(due), strict=True))
