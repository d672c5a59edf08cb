"""Whether the chats show what the database holds."""

import re
from dataclasses import replace

from locales import Words, languages
from tgbot.delivery.rendering import screen_for
from tgbot.matches.service import Service
from tgbot.matches.surfaces.owners import TABLE

TIME = re.compile(r'<tg-time unix="([0-9]+)".*?</tg-time>')
LENGTH = re.compile("|".join(Words(one).plain("lobby-length", length="[^.]+") for one in languages()))


async def stored_display(table):
    """Replayed from the record, past every cache of the running bot."""
    evening = table.evening
    service = Service(evening.app.database, evening.clock, evening.app.config)
    return await service.run(lambda ctx: ctx.display(ctx.match(table.id)))


async def stored_snapshot(table, person=None):
    """As that person may know it, or else as a bystander may."""
    return (await stored_display(table)).snapshots.of(person and person.id)


async def stale_chats(table):
    """The titles of the chats in which no message shows the match as it stands."""
    display, sandbox = await stored_display(table), table.evening.sandbox
    readers = display.snapshots.readers
    reachable = [
        owner
        for owner in display.owners()
        if owner == TABLE or (owner.user_id in readers and readers[owner.user_id].person.reachable)
    ]
    # A match that has ended stays in the language of that moment.
    wordings = [display] if display.public.is_open else [_in_language(display, language) for language in languages()]
    stale = []
    for owner in reachable:
        chat = sandbox.chats[display.address_of(owner).chat_id]
        due = [screen for one in wordings if (screen := screen_for(one, owner, sandbox.username))]
        if due and not any(_shows(message, screen) for message in chat.messages.values() for screen in due):
            stale.append(chat.title)
    return stale


def _in_language(display, language):
    readers = {user_id: reader._replace(language=language) for user_id, reader in display.snapshots.readers.items()}
    public = display.public._replace(venue=display.public.venue._replace(language=language))
    return replace(display, snapshots=replace(display.snapshots, public=public, readers=readers))


def _shows(message, screen):
    screen = screen if message.photo else screen.without_picture()
    buttons = [(button["text"], button.get("callback_data")) for button in message.buttons]
    return _says(message.html, screen.text) and buttons == [(one.label, one.data) for row in screen.rows for one in row]


def _says(shown, due):
    """A table that went out before a late question keeps its earlier deadline.

    A lobby is not edited just because its people have since answered in other matches, so it keeps its estimate.
    """
    shown, due = LENGTH.sub("", shown), LENGTH.sub("", due)
    if TIME.sub("⏳", shown) != TIME.sub("⏳", due):
        return False
    return all(int(one) <= int(other) for one, other in zip(TIME.findall(shown), TIME.findall(due), strict=True))
