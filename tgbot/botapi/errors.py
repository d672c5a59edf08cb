"""What Telegram's errors mean for a message."""

import re
from datetime import timedelta
from enum import Enum, auto

from telegram.error import (
    BadRequest,
    ChatMigrated,
    EndPointNotFound,
    Forbidden,
    InvalidToken,
    RetryAfter,
    TelegramError,
)

from tgbot.botapi.connections import NotSent


class Failure(Enum):
    FLOOD = auto()
    NOT_SENT = auto()
    UNSURE = auto()  # The request may have arrived, or may still arrive.
    MOVED = auto()
    SHUT_OUT = auto()
    TOPIC_GONE = auto()
    MESSAGE_GONE = auto()
    UNCHANGED = auto()
    REJECTED = auto()  # Telegram refused the request for its content.


PASSING = (Failure.FLOOD, Failure.NOT_SENT, Failure.UNSURE)
_BAD_REQUESTS = {
    "message is not modified": Failure.UNCHANGED,
    "to edit not found": Failure.MESSAGE_GONE,
    "to delete not found": Failure.MESSAGE_GONE,
    "message_id_invalid": Failure.MESSAGE_GONE,
    "can't be edited": Failure.MESSAGE_GONE,
    "in the message to edit": Failure.MESSAGE_GONE,  # The message is a photo after all, so it must be replaced.
    "canceled by new edit": Failure.UNSURE,
    "thread not found": Failure.TOPIC_GONE,
    "topic_deleted": Failure.TOPIC_GONE,
    "topic_closed": Failure.SHUT_OUT,
    "chat not found": Failure.SHUT_OUT,
    "rights to send text": Failure.SHUT_OUT,
    "no rights to send": Failure.SHUT_OUT,
    "no write access": Failure.SHUT_OUT,
    "chat_write_forbidden": Failure.SHUT_OUT,
    "chat_send_plain_forbidden": Failure.SHUT_OUT,
    "chat_restricted": Failure.SHUT_OUT,
    "peer_id_invalid": Failure.SHUT_OUT,
}


def classify(error: TelegramError) -> Failure:
    description = error.message.lower()
    match error:
        case ChatMigrated():
            return Failure.MOVED
        case Forbidden():
            return Failure.SHUT_OUT
        case BadRequest():
            return next((failure for text, failure in _BAD_REQUESTS.items() if text in description), Failure.REJECTED)
        case EndPointNotFound() if is_unknown_method(error):
            return Failure.REJECTED
        case NotSent() | InvalidToken() | EndPointNotFound():  # A 401 may be temporary. If it lasts, the process ends.
            return Failure.NOT_SENT
    return Failure.FLOOD if isinstance(error, RetryAfter) or "too many requests" in description else Failure.UNSURE


def is_account_deleted(error: TelegramError) -> bool:
    """A deleted account is the only way of being shut out that is permanent."""
    return any(text in error.message.lower() for text in ("user is deactivated", "user_deactivated"))


def is_mention_refused(error: TelegramError) -> bool:
    """The same message would go through without its mentions."""
    return "entity_mention_user_invalid" in error.message.lower()


def is_photo_banned(error: TelegramError) -> bool:
    texts = ("rights to send photos", "rights to send media", "send_photos_forbidden", "send_media_forbidden")
    return any(text in error.message.lower() for text in texts)


def is_topic_closed(error: TelegramError) -> bool:
    return "topic_closed" in error.message.lower()


def is_unknown_method(error: TelegramError) -> bool:
    """The library raises the same errors for a 404 and a 401, and only the server's own words tell them apart."""
    reply = error.__cause__ if isinstance(error, EndPointNotFound) else error
    return isinstance(reply, InvalidToken) and "not found" in reply.message.lower()


def told_to_wait(error: TelegramError) -> float:
    if not isinstance(error, RetryAfter):  # A 429 with no parameters may still give the wait in its description.
        said = re.search(r"retry after ([0-9]+)", error.message)
        return int(said[1]) if said else 0
    wait = error.retry_after
    return wait.total_seconds() if isinstance(wait, timedelta) else wait
