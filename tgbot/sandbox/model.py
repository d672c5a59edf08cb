"""What there is in the sandbox: people, chats, messages and taps."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Literal

from tgbot.sandbox.errors import Json
from tgbot.sandbox.markup import RichText

Keyboard = list[list[Json]]
ChatKind = Literal["private", "group", "supergroup"]
BotStatus = Literal["member", "administrator", "restricted", "left", "kicked"]
TopicState = Literal["open", "closed", "deleted"]


@dataclass(eq=False)
class User:
    id: int
    name: str
    language: str | None = None
    username: str | None = None
    is_bot: bool = False
    deactivated: bool = False
    chat: Chat = field(init=False, repr=False)

    def __post_init__(self) -> None:
        self.chat = Chat(self.id, self.name, "private", members=[self], bot_status="left")


@dataclass(eq=False)
class Chat:
    """In a private chat the bot has "left" until the person first writes, and is "kicked" while blocked."""

    id: int
    title: str
    kind: ChatKind
    forum: bool = False
    bot_status: BotStatus = "member"
    members: list[User] = field(default_factory=list, repr=False)
    admins: list[User] = field(default_factory=list, repr=False)
    topics: dict[int | None, TopicState] = field(default_factory=dict, repr=False)  # None is General
    history: dict[int, Message] = field(default_factory=dict, repr=False)  # everybody's visible messages
    migrated_to: Chat | None = field(default=None, repr=False)
    deleted: bool = field(default=False, repr=False)
    other_bot_spoke_last: bool = field(default=False, repr=False)
    last_message_id: int = field(default=0, repr=False)

    @property
    def is_private(self) -> bool:
        return self.kind == "private"

    @property
    def has_bot(self) -> bool:
        return self.bot_status not in ("left", "kicked")

    @property
    def messages(self) -> dict[int, Message]:
        """A snapshot of the bot's messages that are still visible, oldest first."""
        return {message.id: message for message in self.history.values() if message.author is None}

    def next_message_id(self) -> int:
        self.last_message_id += 1
        return self.last_message_id


@dataclass(eq=False)
class Message:
    """Edited in place, so whoever holds one sees what the chat shows now."""

    id: int
    chat: Chat = field(repr=False)
    sent_at: float
    content: RichText = field(repr=False)
    html: str
    author: User | None = None  # None for the bot under test
    topic: int | None = None
    keyboard: Keyboard = field(default_factory=list)
    photo: str | None = None
    silent: bool = False
    editable: bool = field(default=True, repr=False)
    edited_at: float | None = None

    @property
    def text(self) -> str:
        """The text or the caption, as displayed."""
        return self.content.text

    @property
    def buttons(self) -> list[Json]:
        return [button for row in self.keyboard for button in row]

    @property
    def mentions(self) -> list[int]:
        return [entity.user_id for entity in self.content.entities if entity.user_id is not None]

    @property
    def visible(self) -> bool:
        return self.id in self.chat.history


@dataclass(eq=False)
class Tap:
    """A press on a button, and the answer that only the presser sees."""

    id: str
    at: float
    answered: bool = False
    text: str = ""
    alert: bool = False
    url: str | None = None
