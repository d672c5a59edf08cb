"""What there is in the sandbox: people, chats, messages and taps."""

from __future__ import annotations

import itertools
from dataclasses import dataclass, field
from typing import Literal

from tgbot.sandbox.documents import Document
from tgbot.sandbox.errors import Json
from tgbot.sandbox.links import find_links
from tgbot.sandbox.rich_text import RichText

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
    mentionable: bool = True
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
    topics: dict[int | None, TopicState] = field(default_factory=dict, repr=False)  # The key None is the General topic.
    history: dict[int, Message] = field(default_factory=dict, repr=False)  # It holds everybody's visible messages.
    migrated_to: Chat | None = field(default=None, repr=False)
    deleted: bool = field(default=False, repr=False)
    other_bot_spoke_last: bool = field(default=False, repr=False)
    last_message_id: int = field(default=0, repr=False)
    hides_members: bool = field(default=False, repr=False)
    # The chat is a channel's inbox, with a topic for each person.
    direct_messages: bool = field(default=False, repr=False)
    # These are the ids of the channel's posts, each of which has a thread of comments.
    channel_posts: set[int] = field(default_factory=set, repr=False)
    # It holds the ephemeral messages that the server still knows.
    ephemeral: list[Message] = field(default_factory=list, repr=False)
    refuses_ephemeral: bool = field(default=False, repr=False)
    bans_photos: bool = field(default=False, repr=False)
    slow_mode: int = field(default=0, repr=False)  # A member must wait this many seconds between new messages.
    bot_may_send_at: float = field(default=0, repr=False)

    @property
    def is_private(self) -> bool:
        return self.kind == "private"

    @property
    def has_bot(self) -> bool:
        return self.bot_status not in ("left", "kicked")

    @property
    def messages(self) -> dict[int, Message]:
        """Returns the bot's messages that are visible now, oldest first."""
        return {message.id: message for message in self.history.values() if message.author is None}

    def ephemeral_for(self, user: User) -> list[Message]:
        """Returns the ephemeral messages on that person's screen, oldest first."""
        return [message for message in self.ephemeral if message.receiver is user and not message.lost]


@dataclass(eq=False)
class Message:
    """A message is edited in place, so whoever holds one sees what the chat shows now."""

    id: int
    chat: Chat = field(repr=False)
    sent_at: float
    content: RichText = field(repr=False)
    html: str
    author: User | None = None  # It is None for the bot under test.
    topic: int | None = None
    keyboard: Keyboard = field(default_factory=list)
    photo: str | None = None
    caption_above: bool = False
    silent: bool = False
    editable: bool = field(default=True, repr=False)
    edited_at: float | None = None
    document: Document | None = None
    reply_to: Message | None = field(default=None, repr=False)
    receiver: User | None = None  # Only an ephemeral message has a receiver, and its `id` is 0.
    ephemeral_id: int | None = None
    # It orders ordinary and ephemeral messages together, and is never reused.
    serial: int = field(default_factory=itertools.count(1).__next__, repr=False)
    # The message is gone from the receiver's app, but the server does not know that.
    lost: bool = field(default=False, repr=False)

    @property
    def text(self) -> str:
        """Returns the text or the caption, as it is displayed."""
        return self.content.text

    @property
    def buttons(self) -> list[Json]:
        return [button for row in self.keyboard for button in row]

    @property
    def mentions(self) -> list[int]:
        return [entity.user_id for entity in self.content.entities if entity.user_id is not None]

    @property
    def links(self) -> list[str]:
        """Returns the text that Telegram would by itself turn into a command, a mention, a hashtag or a link."""
        return [self.content.text_of(link) for link in find_links(self.content)]

    @property
    def visible(self) -> bool:
        if self.receiver:
            return self in self.chat.ephemeral_for(self.receiver)
        return self.chat.history.get(self.id) is self

    def rings(self, user: User) -> bool:
        """Says whether the message rang that person's phone when it arrived. An edit never rings."""
        reaches = user is self.receiver if self.receiver else user in self.chat.members
        return reaches and not self.silent and user is not self.author


@dataclass(eq=False)
class Tap:
    """A press on a button, and the answer that only the presser sees."""

    id: str
    at: float
    answered: bool = False
    text: str = ""
    alert: bool = False
    url: str | None = None
    user: User | None = field(default=None, repr=False)
    chat: Chat | None = field(default=None, repr=False)
