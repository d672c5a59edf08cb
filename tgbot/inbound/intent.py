"""Who wants what, and where."""

from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from locales import DEFAULT_LANGUAGE
from tgbot.matches.people import Who


class Kind(Enum):
    COMMAND = auto()
    MATCH_TAP = auto()
    GENERAL_TAP = auto()
    NEWS = auto()  # told by Telegram itself, so no button or command can forge it


@dataclass(frozen=True, slots=True)
class Where:
    chat_id: int
    topic: int | None
    title: str


@dataclass(frozen=True, slots=True)
class Intent:
    update_id: int
    kind: Kind
    who: Who | None  # None for someone who speaks as the group, or as a channel
    where: Where
    verb: str
    arguments: tuple[str, ...] = field(default=(), repr=False)
    match_id: str | None = None
    tap_id: str | None = None
    page_id: int | None = None  # the message that the reply is to replace
    is_admin: bool = False

    @property
    def app_language(self) -> str:
        return self.who.language if self.who else DEFAULT_LANGUAGE


class Answer(NamedTuple):
    """What only the presser of a button sees."""

    text: str = ""
    alert: bool = False
    url: str | None = None
