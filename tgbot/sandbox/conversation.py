"""What people do inside a chat: write, tap and delete."""

from tgbot.sandbox.markup import parse_plain
from tgbot.sandbox.membership import Membership
from tgbot.sandbox.model import Chat, Message, Tap, User
from tgbot.sandbox.wire import chat_json, message_json, user_json

_ANONYMOUS_ADMIN = User(1087968824, "Group", username="GroupAnonymousBot", is_bot=True)
_OTHER_BOT = User(6_000_000_000, "Another bot", username="another_bot", is_bot=True)


class Conversation(Membership):
    def say(
        self,
        user: User,
        chat: Chat,
        text: str,
        topic: int | None = None,
        anonymous: bool = False,
        reply_to: Message | None = None,
    ) -> Message:
        """Writing in private opens that chat to the bot, and writing in an unknown topic creates it."""
        if chat.is_private:
            self.unblock_bot(user)
            chat.bot_status = "member"
        chat.topics.setdefault(topic, "open")
        message = self._post(_ANONYMOUS_ADMIN if anonymous else user, chat, text, topic)
        if self._bot_hears(message, reply_to):
            payload = message_json(self, message)
            if anonymous:
                payload["sender_chat"] = chat_json(chat)
            if reply_to:
                payload["reply_to_message"] = message_json(self, reply_to)
            self.updates.push("message", payload)
        return message

    def edit_own_message(self, message: Message, text: str) -> None:
        message.content, message.html, message.edited_at = parse_plain(text), text, self.clock.now()
        if self._bot_hears(message, None):
            self.updates.push("edited_message", message_json(self, message))

    def other_bot_says(self, group: Chat, text: str = "Hello") -> None:
        """From now until our bot posts again, bare commands go to the other one."""
        self._post(_OTHER_BOT, group, text, None)
        group.other_bot_spoke_last = True

    def tap(self, user: User, message: Message, data: str) -> Tap:
        """The app supplies `data`, so it need not belong to any button."""
        tap = Tap(str(self.next_id()), self.clock.now())
        self.open_taps[tap.id] = tap
        gone = {"chat": chat_json(message.chat), "message_id": message.id, "date": 0}
        query = {
            "id": tap.id,
            "from": user_json(user),
            "message": message_json(self, message) if message.visible else gone,
            "chat_instance": str(message.chat.id),
            "data": data,
        }
        self.updates.push("callback_query", query)
        return tap

    def delete_message(self, message: Message) -> None:
        """No update tells the bot."""
        message.chat.history.pop(message.id, None)

    def close_topic(self, group: Chat, topic: int | None) -> None:
        group.topics[topic] = "closed"
        self._announce(self._owner(group), group, {"forum_topic_closed": {}}, topic)

    def reopen_topic(self, group: Chat, topic: int | None) -> None:
        group.topics[topic] = "open"
        self._announce(self._owner(group), group, {"forum_topic_reopened": {}}, topic)

    def delete_topic(self, group: Chat, topic: int) -> None:
        group.topics[topic] = "deleted"
        group.history = {message.id: message for message in group.history.values() if message.topic != topic}

    def _post(self, author: User, chat: Chat, text: str, topic: int | None) -> Message:
        message = Message(chat.next_message_id(), chat, self.clock.now(), parse_plain(text), text, author, topic)
        chat.history[message.id] = message
        return message

    def _bot_hears(self, message: Message, reply_to: Message | None) -> bool:
        """Privacy mode."""
        chat = message.chat
        if not chat.has_bot:
            return False
        if chat.is_private or chat.bot_status == "administrator" or (reply_to and reply_to.author is None):
            return True
        if not message.text.startswith("/"):
            return False
        addressee = message.text.split()[0].partition("@")[2]
        return addressee.lower() == self.username if addressee else not chat.other_bot_spoke_last
