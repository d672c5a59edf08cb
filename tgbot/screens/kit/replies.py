"""Notices that answer a person, and belong to no match."""

from dataclasses import dataclass, field
from typing import Any

from tgbot.matches.pace import MINUTE
from tgbot.matches.surfaces.notices import Notice

QUESTION_LASTS = 10 * MINUTE
ANSWER_WORTH_SENDING_FOR = 10 * MINUTE


@dataclass(frozen=True)
class Reply(Notice, tag="reply"):
    screen: dict[str, Any] = field(repr=False)
    replaces: int | None = None  # It takes the place of this message.
    asked_by: int | None = None
    lasts: float | None = None  # After this many seconds it is no longer true, and goes.
    verb: str = ""  # It tells apart two commands that earn the same words.
    worth_sending_for: float = ANSWER_WORTH_SENDING_FOR  # It is dropped if it has waited longer than this many seconds.
    is_silent: bool = False  # In a group, every reply is.


@dataclass(frozen=True)
class Document(Notice, tag="document"):
    """A text file."""

    name: str
    content: str = field(repr=False)
    caption: str = field(repr=False)  # It is Telegram HTML.


@dataclass(frozen=True)
class Dismissal(Notice, tag="dismissal"):
    """Removes a question of the bot's that has been answered."""

    message_id: int
