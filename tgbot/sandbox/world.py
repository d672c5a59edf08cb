"""Everything that Telegram would remember."""

import itertools
from collections.abc import Iterable

from tgbot.common.clock import Clock
from tgbot.sandbox.model import Chat, Tap, User
from tgbot.sandbox.photos import Photos
from tgbot.sandbox.profile import Profile
from tgbot.sandbox.updates import UpdateQueue

# Past 32 bits, as real ids are, so that a column that is too narrow shows.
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
        self.photos = Photos()
        self.profile = Profile()
        self.updates = UpdateQueue(clock)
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
        """A group that the bot is already in. It is a supergroup unless `basic`; its first admin created it."""
        chat_id = (0 if basic else _SUPERGROUP_BASE) - self.next_id()
        group = Chat(chat_id, title, "group" if basic else "supergroup", forum, admins=list(admins))
        group.members = list(dict.fromkeys([*members, *group.admins]))
        self.chats[chat_id] = group
        return group

    def next_id(self) -> int:
        return next(self._ids)
