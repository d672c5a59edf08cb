"""What Telegram's errors mean for a message."""

import re
from datetime import timedelta
from enum import Enum, auto

from telegram.error import BadRequest, ChatMigrated, Forbidden, RetryAfter, TelegramError

from tgbot.transport import NotSent


class Trouble(Enum):
    FLOOD = auto()
    NOT_SENT = auto()
    UNSURE = auto()  # it may have arrived, or may yet
    MOVED = auto()
    SHUT_OUT = auto()
    TOPIC_GONE = auto()
    MESSAGE_GONE = auto()
    UNCHANGED = auto()
    REJECTED = auto()  # for its content


PASSING = (Trouble.FLOOD, Trouble.NOT_SENT, Trouble.UNSURE)
_BAD_REQUESTS = {
    "message is not modified": Trouble.UNCHANGED,
    "to edit not found": Trouble.MESSAGE_GONE,
    "to delete not found": Trouble.MESSAGE_GONE,
    "message_id_invalid": Trouble.MESSAGE_GONE,
    "can't be edited": Trouble.MESSAGE_GONE,
    "in the message to edit": Trouble.MESSAGE_GONE,  # it is a photo after all, so it must be replaced
    "canceled by new edit": Trouble.UNSURE,
    "thread not found": Trouble.TOPIC_GONE,
    "topic_deleted": Trouble.TOPIC_GONE,
    "topic_closed": Trouble.SHUT_OUT,
    "chat not found": Trouble.SHUT_OUT,
    "rights to send text": Trouble.SHUT_OUT,
    "no rights to send": Trouble.SHUT_OUT,
    "no write access": Trouble.SHUT_OUT,
    "chat_write_forbidden": Trouble.SHUT_OUT,
    "chat_send_plain_forbidden": Trouble.SHUT_OUT,
    "chat_restricted": Trouble.SHUT_OUT,
    "peer_id_invalid": Trouble.SHUT_OUT,
}


def diagnose(error: TelegramError) -> Trouble:
    description = error.message.lower()
    match error:
        case ChatMigrated():
            return Trouble.MOVED
        case Forbidden():
            return Trouble.SHUT_OUT
        case BadRequest():
            return next((trouble for text, trouble in _BAD_REQUESTS.items() if text in description), Trouble.REJECTED)
        case NotSent():
            return Trouble.NOT_SENT
    return Trouble.FLOOD if isinstance(error, RetryAfter) or "too many requests" in description else Trouble.UNSURE


def told_to_wait(error: TelegramError) -> float:
    if not isinstance(error, RetryAfter):  # a bare 429 may still say it in words
        said = re.search(r"retry after ([0-9]+)", error.message)
        return int(said[1]) if said else 0
    wait = error.retry_after
    return wait.total_seconds() if isinstance(wait, timedelta) else wait
