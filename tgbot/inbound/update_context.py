"""One intent inside its transaction, with what every handler needs to know about it."""

from functools import cached_property

from locales import Words
from storage.tables import ChatRow, PersonRow
from tgbot.inbound.intent import Answer, Intent
from tgbot.matches import chats, people
from tgbot.matches.context import Context
from tgbot.matches.match import Match, language_of
from tgbot.matches.notices import NoticeKind
from tgbot.matches.people import Who
from tgbot.matches.refusal import Refusal
from tgbot.matches.snapshot import is_private
from tgbot.screens.buttons import private_link
from tgbot.screens.presenter import MatchPresenter
from tgbot.screens.screen import Screen


class UpdateContext:
    def __init__(self, ctx: Context, intent: Intent, username: str) -> None:
        self.ctx, self.intent, self.username = ctx, intent, username
        self.is_private = is_private(intent.where.chat_id)
        self.topic = intent.where.topic

    @property
    def who(self) -> Who:
        if self.intent.who is None:
            raise Refusal("anonymous")
        return self.intent.who

    @property
    def user_id(self) -> int:
        return self.who.id

    @cached_property
    def person(self) -> PersonRow:
        return people.enrol(self.ctx, self.who)

    @cached_property
    def chat(self) -> ChatRow:
        return chats.enrol(self.ctx, self.intent.where.chat_id, self.intent.where.title)

    @property
    def own_words(self) -> Words:
        """For what only this person reads."""
        who = self.intent.who
        known = self.ctx.tx.get(PersonRow, who.id) if who else None
        return Words(language_of(known) if known else self.intent.app_language)

    @property
    def words(self) -> Words:
        """For what the chat reads."""
        return self.own_words if self.is_private else Words(self.chat.language)

    def argument(self, index: int = 0) -> str:
        return self.intent.arguments[index] if index < len(self.intent.arguments) else ""

    def number(self) -> int:
        text = self.argument()
        if not text.isascii() or not text.isdigit():
            raise Refusal("unknown-button")
        return int(text)

    def is_in_chat_of(self, match: Match) -> bool:
        return self.chat.id == match.row.chat_id

    def presenter(self, match: Match, *, personal: bool = False) -> MatchPresenter:
        """For the chat to read, or for this person alone."""
        snapshot = match.snapshot()
        return MatchPresenter(
            snapshot, self.username, snapshot.player_of(self.user_id) if personal or self.is_private else None
        )

    def reply(self, screen: Screen) -> None:
        chat_id = self.intent.where.chat_id if self.is_private else self.chat.id
        replaces = self.intent.page_id if chat_id == self.intent.where.chat_id else None
        self.ctx.notify(NoticeKind.REPLY, chat_id, self.topic, screen=screen.to_json(), replaces=replaces)

    def reply_in_private(self, screen: Screen) -> None:
        self.ctx.notify(NoticeKind.REPLY, self.user_id, screen=screen.to_json(), replaces=None)

    def toast(self, key: str, **arguments: str | int) -> Answer:
        return Answer(self.own_words.plain(f"toast-{key}", **arguments))

    def open_private(self, payload: str) -> Answer:
        return Answer(url=private_link(self.username, payload))
