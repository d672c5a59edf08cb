"""Where a match is played, what depends on that, and where a message goes."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple, assert_never

from storage.states import ThreadKind, VenueKind
from storage.tables import ChatRow
from storage.tables.results import NO_GROUP
from tgbot.matches.config import TouchAddress
from tgbot.matches.pace import PACES, Pace
from tgbot.matches.slow.calendar import Calendar


class Thread(NamedTuple):
    id: int
    kind: ThreadKind = ThreadKind.TOPIC


class Address(NamedTuple):
    """A chat, or one thread of it."""

    chat_id: int
    thread: Thread | None = None

    @classmethod
    def of(cls, chat_id: int, thread_id: int | None, thread_kind: ThreadKind) -> "Address":
        return cls(chat_id, Thread(thread_id, thread_kind) if thread_id else None)

    @property
    def is_private(self) -> bool:
        """Telegram gives a person's chat the person's id, and every other chat a negative one."""
        return self.chat_id > 0

    @property
    def topic(self) -> int | None:
        """Returns the thread if it has its own matches. Comments have none, since they show in the group too."""
        is_apart = self.thread and self.thread.kind is not ThreadKind.COMMENTS and not self.is_private
        return self.thread.id if self.thread and is_apart else None

    def shares_a_table_with(self, other: "Address") -> bool:
        return (self.chat_id, self.topic) == (other.chat_id, other.topic)


@dataclass(frozen=True, slots=True)
class EphemeralAddress:
    """A message in a group that one person alone sees."""

    group: Address
    user_id: int


class Venue(NamedTuple):
    """Where a match is played. Callers use its properties instead of testing its kind."""

    kind: VenueKind
    address: Address  # This is the group or, with no group, the private chat in which the match was opened.
    title: str
    language: str
    pictures: bool
    calendar: Calendar
    shows_hands: bool  # A hand can be opened in the group.
    bans_photos: bool = False
    touch_address: TouchAddress | None = None

    @property
    def has_table(self) -> bool:
        """Says whether a group shows the match. With no table, each person's hand shows all of it."""
        return self.kind is VenueKind.GROUP

    @property
    def has_company(self) -> bool:
        """Says whether other people may sit down, so that a wait holds somebody up and a result can be compared."""
        return self.kind is not VenueKind.SOLO

    @property
    def has_link(self) -> bool:
        """Says whether people come by a link, or by a call from the host."""
        return self.kind is VenueKind.INVITATION

    def ranking_of(self, user_id: int) -> int:
        """Returns the id under which this person's rating is kept."""
        match self.kind:
            case VenueKind.GROUP:
                return self.address.chat_id
            case VenueKind.INVITATION:
                return NO_GROUP
            case VenueKind.SOLO:
                return user_id
            case _:
                assert_never(self.kind)

    def result_addresses(self, seated: Iterable[int]) -> list[Address]:
        return [Address(user_id) for user_id in seated] if self.has_link else [self.address]

    def reminder_address(self, user_id: int, *, is_reachable: bool) -> Address | None:
        """Someone whose private chat is closed is reminded in the group, if there is one."""
        if is_reachable:
            return Address(user_id) if self.has_company else self.address
        return self.address if self.has_table else None


def kind_of_ranking(ranking: int, user_id: int) -> VenueKind:
    """Reverses `Venue.ranking_of`."""
    return {user_id: VenueKind.SOLO, NO_GROUP: VenueKind.INVITATION}.get(ranking, VenueKind.GROUP)


def usual_pace(chat: ChatRow, kind: VenueKind) -> Pace:
    match kind:
        case VenueKind.GROUP:
            return PACES[chat.pace]
        case VenueKind.INVITATION:
            return PACES["unhurried"]
        case VenueKind.SOLO:
            return PACES["family"]  # Nobody is kept waiting, so there is no clock.
        case _:
            assert_never(kind)
