"""Our keyboards and threads, as a request's parameters."""

from functools import lru_cache
from typing import Any

from telegram import CopyTextButton, InlineKeyboardButton, InlineKeyboardMarkup, ReplyParameters, WebAppInfo

from storage.states import ThreadKind
from tgbot.matches.venues import Thread
from tgbot.screens.kit.screen import Button, Rows


def keyboard(rows: Rows) -> InlineKeyboardMarkup | None:
    filled = [[_button(button) for button in row] for row in rows if row]
    return InlineKeyboardMarkup(filled) if filled else None


def in_thread(thread: Thread | None) -> dict[str, Any]:
    if thread is None:
        return {}
    if thread.kind is ThreadKind.COMMENTS:
        return {"reply_parameters": ReplyParameters(thread.id, allow_sending_without_reply=True)}
    return {"direct_messages_topic_id" if thread.kind is ThreadKind.DIRECT else "message_thread_id": thread.id}


# The library's objects are frozen and slow to make, and most buttons are the same from one move to the next.
@lru_cache(maxsize=2048)
def _button(button: Button) -> InlineKeyboardButton:
    copy = CopyTextButton(button.copy) if button.copy else None
    web_app = WebAppInfo(button.web_app) if button.web_app else None
    return InlineKeyboardButton(
        button.label, button.url, button.data, web_app=web_app, copy_text=copy, style=button.style
    )
