"""One-off messages, as delivery receives them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, Self

from storage.tables import NoticeRow


class NoticeKind(StrEnum):
    REPLY = "reply"
    REMINDER = "reminder"
    LOSS = "loss"
    RESULT = "result"


@dataclass(frozen=True, slots=True)
class Notice:
    id: str
    kind: str
    chat_id: int
    topic: int | None
    match_id: str | None
    details: Mapping[str, Any] = field(repr=False)
    created_at: float

    @classmethod
    def of(cls, row: NoticeRow) -> Self:
        return cls(row.id, row.kind, row.chat_id, row.topic, row.match_id, row.details, row.created_at)
