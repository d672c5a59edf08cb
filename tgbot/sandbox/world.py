"""Everything that Telegram would remember."""

import itertools
from collections.abc import Iterable

from tgbot.common.clock import Clock
from tgbot.sandbox.documents import Documents
from tgbot.sandbox.model import Chat, Tap, User
from tgbot.sandbox.photos import Photos
from tgbot.sandbox.profile import Profile
from tgbot.sandbox.updates import UpdateQueue

# The ids need more than 32 bits, as real ones do, so that a test finds a column that is too narrow.
_BOT_ID = 7_000_000_000
_FIRST_ID = 5_000_000_001
_SUPERGROUP_BASE = -1_000_000_000_000


class World:
    def __init__(self, clock: Clock) -> None:
        self.clock = clock
        self.username = "carteado_bot"
        self.bot = User(_BOT_ID, "Carteado", username=self.username, is_bot=True)
        self.users: dict[int, User] = {}
        self.chats: dict[int, Chat] = {}
        self.open_taps: dict[str, Tap] = {}
        self.recent_taps: dict[str, Tap] = {}  # Unlike `open_taps`, it keeps a tap after the answer.
        self.photos = Photos()
        self.documents = Documents()
        self.profile = Profile()
        self.updates = UpdateQueue(clock)
        # The ephemeral methods came in 10.2, and the parameter that sends such a message came in 10.3.
        self.api_version = (10, 3)
        # If it is set, all private chats and basic groups share one counter of message ids, as they do in Telegram.
        self.shared_message_ids = False
        self._last_shared_id = 0
        self._ids = itertools.count(_FIRST_ID)

    def add_user(self, name: str, language: str | None = "pt-br", username: str | None = None) -> User:
        user = User(self.next_id(), name, language, username)
        self.users[user.id] = user
        self.chats[user.id] = user.chat
        return user

    def add_group(
        self,
        title: str,
        members: Iterable[User] = (),
        admins: Iterable[User] = (),
        forum: bool = False,
        basic: bool = False,
    ) -> Chat:
        """Adds a group that the bot is already in. It is a supergroup unless `basic`. Its first admin created it."""
        chat_id = (0 if basic else _SUPERGROUP_BASE) - self.next_id()
        group = Chat(chat_id, title, "group" if basic else "supergroup", forum, admins=list(admins))
        group.members = list(dict.fromkeys([*members, *group.admins]))
        self.chats[chat_id] = group
        return group

    def add_direct_messages(self, title: str, members: Iterable[User] = ()) -> Chat:
        """Adds a channel's direct messages, where the bot is an admin. A person's topic has that person's id."""
        chat = self.add_group(title, members)
        chat.direct_messages, chat.bot_status = True, "administrator"
        return chat

    def next_message_id(self, chat: Chat) -> int:
        chat.last_message_id += 1
        if chat.kind != "supergroup":
            if self.shared_message_ids:
                chat.last_message_id = max(chat.last_message_id, self._last_shared_id + 1)
            self._last_shared_id = max(self._last_shared_id, chat.last_message_id)
        return chat.last_message_id

    def _replace_bot(self, username: str, started: bool) -> None:
        former, self.username = self.bot, username
        self.bot = User(former.id + 1, former.name, username=username, is_bot=True)
        self._last_shared_id = 0
        for chat in self.chats.values():
            chat.ephemeral.clear()
            for message in chat.messages.values():
                message.author = former
            if chat.kind != "supergroup":  # Outside supergroups, each account has its own message ids.
                chat.history, chat.last_message_id = {}, 0
            if chat.is_private and not started:
                chat.bot_status = "left"
        for belonging in (self.photos, self.documents, self.profile):
            belonging.forget()
        self.open_taps.clear()
        self.recent_taps.clear()
        self.updates.clear()

    def next_id(self) -> int:
        return next(self._ids)
