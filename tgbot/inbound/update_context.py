"""One update inside its transaction, with what every handler needs to know about it."""

from functools import cached_property
from zlib import crc32

from locales import Words
from storage.tables import ChatRow, PersonRow
from tgbot.inbound.incoming import Answer, ChatEvent, Incoming, Typed
from tgbot.matches.commands.entry import Entry
from tgbot.matches.commands.permissions import Actor
from tgbot.matches.context import Context
from tgbot.matches.match import Match
from tgbot.matches.people import groups, profiles
from tgbot.matches.people.profiles import Who
from tgbot.matches.refusal import Refusal, Why
from tgbot.matches.venues import Address
from tgbot.screens.kit.buttons import private_link
from tgbot.screens.kit.presenter import MatchPresenter
from tgbot.screens.kit.replies import ANSWER_WORTH_SENDING_FOR, Reply
from tgbot.screens.kit.screen import Screen


class UpdateContext:
    def __init__(self, ctx: Context, entry: Entry, incoming: Incoming, username: str) -> None:
        self.ctx, self.entry, self.incoming, self.username = ctx, entry, incoming, username
        self.is_private = incoming.address.is_private
        self.sender_id = incoming.who.id if incoming.who else None

    @cached_property
    def who(self) -> Who:
        """Someone whose app is in none of the bot's languages gets their group's language."""
        who = self.incoming.who
        if who is None:
            raise Refusal(Why.ANONYMOUS)
        if who.language or self.is_private or ((known := self.ctx.tx.get(PersonRow, who.id)) and known.app_language):
            return who
        return Who(who.id, who.name, self.chat.language)

    @property
    def user_id(self) -> int:
        return self.who.id

    @cached_property
    def person(self) -> PersonRow:
        return profiles.enrol(self.ctx, self.who)

    @cached_property
    def chat(self) -> ChatRow:
        return groups.enrol(self.ctx, self.incoming.address.chat_id, self.incoming.title)

    @property
    def address(self) -> Address:
        """An update from a group that has moved counts for its supergroup."""
        return Address(self.chat.id, self.incoming.address.thread)

    @property
    def own_words(self) -> Words:
        """Returns the words for a text that only this person reads."""
        if known := self.ctx.tx.get(PersonRow, self.sender_id or 0):
            return Words(profiles.language_of(known))
        return Words((self.incoming.who and self.who.language) or self.incoming.app_language)

    @property
    def words(self) -> Words:
        """Returns the words for a text that the whole chat reads."""
        return self.own_words if self.is_private else Words(self.chat.language)

    def is_in_chat_of(self, match: Match) -> bool:
        chat_id = self.incoming.address.chat_id if self.is_private else self.chat.id
        return chat_id == match.address.chat_id

    @property
    def actor_here(self) -> Actor:
        """Returns the sender, for a command about something in this same chat."""
        return Actor(self.sender_id, at_the_venue=True, is_admin=self.incoming.is_admin)

    def actor_in(self, match: Match) -> Actor:
        at_the_venue = self.is_in_chat_of(match)
        return Actor(self.sender_id, at_the_venue, at_the_venue and self.incoming.is_admin)

    def presenter(self, match: Match, *, personal: bool = False) -> MatchPresenter:
        """In a group, the presenter knows only what a bystander may, unless `personal` is set."""
        return MatchPresenter(match.snapshot(self.sender_id if personal or self.is_private else None), self.username)

    def show_hand(self, match: Match) -> None:
        self.ctx.surfaces(match).show_hand(self.user_id)

    def reply(
        self, screen: Screen, *, lasts: float | None = None, worth_sending_for: float = ANSWER_WORTH_SENDING_FOR
    ) -> None:
        address, tap = self.incoming.address if self.is_private else self.address, self.incoming.tap
        replaces = tap.replaces if tap and address == self.incoming.address else None
        asked_by = None if isinstance(self.incoming.command, ChatEvent) else self.sender_id
        command = self.incoming.command
        # The arguments are only a checksum, so that the database holds nothing that a person wrote.
        verb = f"{command.verb} {crc32(repr(command.arguments).encode())}" if isinstance(command, Typed) else ""
        self.ctx.notify(address, Reply(screen.to_json(), replaces, asked_by, lasts, verb, worth_sending_for))

    def reply_in_private(
        self, screen: Screen, *, lasts: float | None = None, worth_sending_for: float = ANSWER_WORTH_SENDING_FOR
    ) -> None:
        if self.is_private:
            self.reply(screen, lasts=lasts, worth_sending_for=worth_sending_for)
        else:
            self.ctx.notify(
                Address(self.user_id), Reply(screen.to_json(), lasts=lasts, worth_sending_for=worth_sending_for)
            )

    def toast(self, key: str, **arguments: str | int) -> Answer:
        return Answer(self.own_words.plain(f"toast-{key}", **arguments))

    def open_private(self, payload: str) -> Answer:
        return Answer(url=private_link(self.username, payload))
