"""Who is in which chat, the bot included, and the updates that tell of a change."""

from functools import partial

from tgbot.sandbox.errors import Json
from tgbot.sandbox.model import BotStatus, Chat, User
from tgbot.sandbox.wire import chat_json, envelope_json, member_json, user_json
from tgbot.sandbox.world import World


class Membership(World):
    def add_bot(self, user: User, group: Chat) -> None:
        if group.has_bot:  # A new sandbox group already has the bot, though no update has said so.
            group.bot_status = "left"
        self._set_bot_status(user, group, "member")
        self._announce(user, group, {"new_chat_members": [user_json(self.bot)]})

    def kick_bot(self, user: User, group: Chat) -> None:
        self._announce(user, group, {"left_chat_member": user_json(self.bot)})
        self._set_bot_status(user, group, "kicked")

    def promote_bot(self, group: Chat) -> None:
        self._set_bot_status(self._owner(group), group, "administrator")

    def mute_bot(self, group: Chat) -> None:
        self._set_bot_status(self._owner(group), group, "restricted")

    def unmute_bot(self, group: Chat) -> None:
        self._set_bot_status(self._owner(group), group, "member")

    def block_bot(self, user: User) -> None:
        self._set_bot_status(user, user.chat, "kicked")

    def unblock_bot(self, user: User) -> None:
        if user.chat.bot_status == "kicked":
            self._set_bot_status(user, user.chat, "member")

    def deactivate(self, user: User) -> None:
        user.deactivated = True

    def rename(self, user: User, name: str) -> None:
        user.name = user.chat.title = name

    def rename_bot(self, username: str) -> None:
        """As in Telegram, no update tells the bot of its new name."""
        self.username = self.bot.username = username

    def rename_group(self, group: Chat, title: str) -> None:
        group.title = title
        self._announce(self._owner(group), group, {"new_chat_title": title})

    def join(self, user: User, group: Chat) -> None:
        if user not in group.members:
            group.members.append(user)
        self._announce(user, group, {"new_chat_members": [user_json(user)]})

    def leave(self, user: User, group: Chat, announce: bool = True, put_out_by: User | None = None) -> None:
        """Telegram does not promise to announce that someone has left."""
        group.members = [member for member in group.members if member is not user]
        if announce:
            self._announce(put_out_by or user, group, {"left_chat_member": user_json(user)})

    def delete_group(self, group: Chat) -> None:
        group.deleted = True

    def migrate(self, group: Chat, announce: bool = True, new_chat_first: bool = False) -> Chat:
        """Makes the group a supergroup, which is a new, empty chat. Telegram sends the updates in any order."""
        owner = self._owner(group)
        upgraded = group.migrated_to = self.add_group(group.title, group.members, group.admins, group.forum)
        joined = _status_change(self, owner, upgraded, "left")
        news = [
            partial(self._announce, owner, group, {"migrate_to_chat_id": upgraded.id}),
            partial(self._announce, owner, upgraded, {"migrate_from_chat_id": group.id}),
            partial(self.updates.push, "my_chat_member", joined),
        ]
        if announce:
            for tell in reversed(news) if new_chat_first else news:
                tell()
        return upgraded

    def _owner(self, group: Chat) -> User:
        return next(iter(group.admins + group.members), self.bot)

    def _announce(self, user: User, group: Chat, event: Json, topic: int | None = None) -> None:
        """Sends a service message, which privacy mode lets through."""
        envelope = envelope_json(group, self.next_message_id(group), user, self.clock.now(), topic)
        if group.has_bot:
            self.updates.push("message", envelope | event)

    def _set_bot_status(self, user: User, chat: Chat, status: BotStatus) -> None:
        before, chat.bot_status = chat.bot_status, status
        self.updates.push("my_chat_member", _status_change(self, user, chat, before))


def _status_change(world: World, user: User, chat: Chat, before: BotStatus) -> Json:
    return {
        "chat": chat_json(chat),
        "from": user_json(user),
        "date": int(world.clock.now()),
        "old_chat_member": member_json(world.bot, before),
        "new_chat_member": member_json(world.bot, chat.bot_status),
    }
