"""What people do inside a chat: write, tap and delete."""

import re

from tgbot.sandbox.markup import parse_html, parse_plain
from tgbot.sandbox.membership import Membership
from tgbot.sandbox.model import Chat, Message, Tap, User
from tgbot.sandbox.updates import TAP_LIFETIME
from tgbot.sandbox.wire import chat_json, message_json, user_json

_ANONYMOUS_ADMIN = User(1087968824, "Group", username="GroupAnonymousBot", is_bot=True)
_COMMAND = re.compile(r"/\w*(?:@(\w+))?")
_TELEGRAM = User(777000, "Telegram")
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
        *,
        forwarded_from: User | None = None,
        via_bot: bool = False,
        html: bool = False,
        under_a_photo: bool = False,
    ) -> Message:
        """Writing in private opens that chat to the bot, and writing in an unknown topic creates it."""
        if chat.is_private:
            self.unblock_bot(user)
            chat.bot_status = "member"
        if chat.direct_messages:
            topic = user.id
        chat.topics.setdefault(topic, "open")
        message = self._post(_ANONYMOUS_ADMIN if anonymous else user, chat, text, topic)
        message.reply_to = reply_to or (chat.history.get(topic) if topic in chat.channel_posts else None)
        if under_a_photo:
            message.photo = "photo-of-a-person"
        if html:
            message.content = parse_html(text)
        if self._bot_hears(message):
            payload = message_json(self, message)
            if anonymous:
                payload["sender_chat"] = chat_json(chat)
            if forwarded_from:
                origin = {"type": "user", "sender_user": user_json(forwarded_from), "date": payload["date"]}
                payload["forward_origin"] = origin
            if via_bot:
                payload["via_bot"] = user_json(_OTHER_BOT)
            self.updates.push("message", payload)
        return message

    def edit_own_message(self, message: Message, text: str) -> None:
        message.content, message.html, message.edited_at = parse_plain(text), text, self.clock.now()
        self.react(message)

    def react(self, message: Message) -> None:
        """Telegram may report a reaction as an edit made just now, though nothing in the message has changed."""
        if self._bot_hears(message):
            self.updates.push("edited_message", message_json(self, message) | {"edit_date": int(self.clock.now())})

    def channel_posts(self, group: Chat, text: str = "News") -> Message:
        """Adds a post of the channel whose comments `group` holds. The post's id is the topic of its comments."""
        post = self._post(_TELEGRAM, group, text, None)
        group.channel_posts.add(post.id)
        group.topics[post.id] = "open"
        if self._bot_hears(post):
            self.updates.push("message", message_json(self, post))
        return post

    def other_bot_says(self, group: Chat, text: str = "Hello") -> None:
        """From now until our bot posts again, bare commands go to the other one."""
        self._post(_OTHER_BOT, group, text, None)
        group.other_bot_spoke_last = True

    def tap(self, user: User, message: Message, data: str) -> Tap:
        """The app supplies `data`, so it need not belong to any button."""
        tap = Tap(str(self.next_id()), self.clock.now(), user=user, chat=message.chat)
        self._remember(tap)
        gone = {"chat": chat_json(message.chat), "message_id": message.id, "date": 0}
        query = {
            "id": tap.id,
            "from": user_json(user),
            "message": message_json(self, message) if message.visible or message.receiver else gone,
            "chat_instance": str(message.chat.id),
            "data": data,
        }
        self.updates.push("callback_query", query)
        return tap

    def delete_message(self, message: Message) -> None:
        """As in Telegram, no update tells the bot of the deletion."""
        message.chat.history.pop(message.id, None)

    def vanish_ephemeral(self, group: Chat, user: User | None = None, server_knows: bool = True) -> None:
        """Removes one person's ephemeral messages, or everyone's. Unless `server_knows`, edits still succeed."""
        for message in group.ephemeral:
            message.lost |= user in (None, message.receiver)
        if server_knows:
            group.ephemeral = [message for message in group.ephemeral if user not in (None, message.receiver)]

    def close_topic(self, group: Chat, topic: int | None) -> None:
        group.topics[topic] = "closed"
        self._announce(self._owner(group), group, {"forum_topic_closed": {}}, topic)

    def reopen_topic(self, group: Chat, topic: int | None) -> None:
        group.topics[topic] = "open"
        self._announce(self._owner(group), group, {"forum_topic_reopened": {}}, topic)

    def delete_topic(self, group: Chat, topic: int) -> None:
        group.topics[topic] = "deleted"
        group.history = {message.id: message for message in group.history.values() if message.topic != topic}

    def switch_topics(self, group: Chat, on: bool) -> None:
        """No update tells the bot of the switch. With topics off, all their messages show in the one chat."""
        group.forum, group.topics = on, {}
        for message in group.history.values():
            message.topic = None

    def _remember(self, tap: Tap) -> None:
        self.open_taps[tap.id] = self.recent_taps[tap.id] = tap
        while tap.at - (oldest := next(iter(self.recent_taps.values()))).at > TAP_LIFETIME:
            del self.recent_taps[oldest.id]

    def _post(self, author: User, chat: Chat, text: str, topic: int | None) -> Message:
        message = Message(self.next_message_id(chat), chat, self.clock.now(), parse_plain(text), text, author, topic)
        chat.history[message.id] = message
        return message

    def _bot_hears(self, message: Message) -> bool:
        """Says whether Telegram's privacy mode lets the bot receive the message."""
        chat, reply_to = message.chat, message.reply_to
        if not chat.has_bot:
            return False
        if chat.is_private or chat.bot_status == "administrator" or (reply_to and reply_to.author is None):
            return True
        if self.profile.can_read_all_group_messages:
            return True
        command = _COMMAND.match(message.text)
        if not command:
            return False
        addressee = command[1]
        return addressee.lower() == self.username if addressee else not chat.other_bot_spoke_last
