"""Whether the chats show what the database holds."""

from tgbot.matches.service import Service
from tgbot.matches.snapshot import Status
from tgbot.screens.hand import hand
from tgbot.screens.presenter import MatchPresenter
from tgbot.screens.table import table as table_screen


async def stored_snapshot(table):
    """Replayed from the record, past every cache of the running bot."""
    evening = table.evening
    service = Service(evening.app.database, evening.clock, evening.app.config)
    return await service.run(lambda ctx: ctx.match(table.id).snapshot())


async def stale_chats(table):
    """The titles of the chats in which no message shows the match as it stands."""
    snapshot, sandbox = await stored_snapshot(table), table.evening.sandbox
    due = {} if snapshot.is_solo else {snapshot.room.chat_id: table_screen(MatchPresenter(snapshot, sandbox.username))}
    for player in snapshot.players if snapshot.status != Status.LOBBY and snapshot.play else ():
        if player.user_id and player.reachable:
            due[player.user_id] = hand(MatchPresenter(snapshot, sandbox.username, player), player)
    chats = {sandbox.chats[chat_id]: screen for chat_id, screen in due.items()}
    return [chat.title for chat, screen in chats.items() if not any(_shows(m, screen) for m in chat.messages.values())]


def _shows(message, screen):
    buttons = [(button["text"], button.get("callback_data")) for button in message.buttons]
    return message.html == screen.text and buttons == [(one.label, one.data) for row in screen.rows for one in row]
