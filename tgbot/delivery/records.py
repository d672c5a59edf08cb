"""What delivery knows of the messages that it has sent. Each record copies a row, and needs no database session."""

from dataclasses import dataclass
from typing import Any, NamedTuple, Self

from storage.tables import SurfaceRow
from tgbot.matches.surfaces.owners import AnyOwner, from_stored_id, stored_id


class MessageKey(NamedTuple):
    chat_id: int
    message_id: int


@dataclass(slots=True)
class Surface:
    """The message that shows a surface."""

    match_id: str
    owner: AnyOwner
    chat_id: int
    message_id: int | None = None
    is_photo: bool = False
    digest: str = ""
    repost: int = -1  # This many reposts had been asked for when the message was sent.
    turn: int = -1
    posted_at: float = 0
    repost_after: float = 0  # After this many seconds, a new turn may repost the table.

    @classmethod
    def of(cls, row: SurfaceRow) -> Self:
        return cls(owner=from_stored_id(row.owner_id), **row.model_dump(exclude={"owner_id"}))

    def columns(self) -> dict[str, Any]:
        names = (name for name in self.__dataclass_fields__ if name != "owner")
        return {"owner_id": stored_id(self.owner), **{name: getattr(self, name) for name in names}}


class Reminded(NamedTuple):
    """What a reminder says of one match."""

    chat_id: int
    message_id: int
    match_id: str
    decision: int
    first_due_at: float
    digest: str
    sent_at: float


class Removal(NamedTuple):
    chat_id: int
    message_id: int
    is_photo: bool = False
    sent_at: float | None = None
    remove_at: float = 0

    @property
    def key(self) -> MessageKey:
        return MessageKey(self.chat_id, self.message_id)


class Delivered(NamedTuple):
    """A question whose clock may start. Its fields are named after the parameters of `Outbox.mark_delivered`."""

    match: str
    asked: int  # This is the decision's number.
    clock: float  # This is the timer's `first_due_at`.
    moment: float
    deadline: float  # The message showed this deadline.
    arrived: bool  # It is False if the person's chat is closed.
