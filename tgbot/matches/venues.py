"""Where a match is played, and where a message goes."""

from dataclasses import dataclass

from storage.states import ThreadKind, VenueKind
from tgbot.matches.calendar import Calendar


@dataclass(frozen=True, slots=True)
class Thread:
    id: int
    kind: ThreadKind = ThreadKind.TOPIC


@dataclass(frozen=True, slots=True)
class Address:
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
        """What keeps a group's matches apart. Comments do not, since they show in the group itself as well."""
        is_apart = self.thread and self.thread.kind is not ThreadKind.COMMENTS and not self.is_private
        return self.thread.id if self.thread and is_apart else None

    def shares_a_table_with(self, other: "Address") -> bool:
        return (self.chat_id, self.topic) == (other.chat_id, other.topic)


@dataclass(frozen=True, slots=True)
class EphemeralAddress:
    """A message in a group that one person alone sees."""

    group: Address
    user_id: int

    @property
    def owner(self) -> int:
        """Of its surface, which is stored apart from that person's private hand."""
        return -self.user_id


@dataclass(frozen=True, slots=True)
class Venue:
    kind: VenueKind
    address: Address  # of the group; with no group, of the private chat in which the match was opened
    title: str
    language: str
    pictures: bool
    calendar: Calendar
    shows_hands: bool  # a hand can be opened in the group
    bans_photos: bool = False

    @property
    def is_group(self) -> bool:
        return self.kind is VenueKind.GROUP

    @property
    def is_solo(self) -> bool:
        return self.kind is VenueKind.SOLO
