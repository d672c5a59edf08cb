"""One-off messages. Each waits in the outbox under its tag, so tags and fields keep their meaning."""

from dataclasses import dataclass, field
from typing import Self

from storage.tables import NoticeRow
from tgbot.common.tagged import Tagged
from tgbot.matches.venues import Address


@dataclass(frozen=True)
class Notice(Tagged):
    pass


@dataclass(frozen=True)
class Reminder(Notice, tag="reminder"):
    decision: int
    seat: int


@dataclass(frozen=True)
class TurnCall(Reminder, tag="turn_call"):
    """It calls someone who plays from the group, in the group, and leads back to their hand there."""


@dataclass(frozen=True)
class SeatLost(Notice, tag="kicked"):
    """The person was removed from a lobby."""

    user_id: int


@dataclass(frozen=True)
class RoundScores(Notice, tag="round"):
    turn: int  # The round ended with this turn.


@dataclass(frozen=True)
class Result(Notice, tag="result"):
    pass


@dataclass(frozen=True, slots=True)
class QueuedNotice:
    id: str
    notice: Notice = field(repr=False)
    address: Address
    match_id: str | None
    created_at: float

    @classmethod
    def of(cls, row: NoticeRow) -> Self:
        kind = Notice.tagged(row.kind)
        assert kind is not None
        address = Address.of(row.chat_id, row.thread_id, row.thread_kind)
        return cls(row.id, kind(**row.details), address, row.match_id, row.created_at)
