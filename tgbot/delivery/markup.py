"""Our keyboards and threads, as a request's parameters."""

from typing import Any

from telegram import ReplyParameters

from storage.states import ThreadKind
from tgbot.matches.venues import Thread
from tgbot.screens.kit.screen import Button, Rows


def keyboard(rows: Rows) -> dict[str, Any] | None:
    """As plain data, for the reason that `ChatSender._post` gives."""
    filled = [[_button(button) for button in row] for row in rows if row]
    return {"inline_keyboard": filled} if filled else None


def in_thread(thread: Thread | None) -> dict[str, Any]:
    if thread is None:
        return {}
    if thread.kind is ThreadKind.COMMENTS:
        return {"reply_parameters": ReplyParameters(thread.id, allow_sending_without_reply=True)}
    return {"direct_messages_topic_id" if thread.kind is ThreadKind.DIRECT else "message_thread_id": thread.id}


def _button(button: Button) -> dict[str, Any]:
    fields = {"text": button.label, "callback_data": button.data, "url": button.url, "style": button.style}
    copy = {"copy_text": {"text": button.copy}} if button.copy else {}
    return {name: value for name, value in fields.items() if value} | copy
