"""What the operator has asked for, and the blocks and announcements that the bot has made of it."""

from typing import Any

from sqlmodel import Field, SQLModel

from storage.states import RequestKind
from storage.tables.columns import json_object, moment, one_of, own_telegram_id, telegram_id


class RequestRow(SQLModel, table=True):
    """The one kind of row that a command may add beside a running bot. The bot deletes it as it carries it out."""

    __tablename__ = "operator_requests"

    id: int | None = Field(default=None, primary_key=True)
    kind: RequestKind = one_of(RequestKind)
    details: dict[str, Any] = json_object()
    created_at: float = moment()


class BlockRow(SQLModel, table=True):
    """A person or a group that is not served. It refers to no other row, so that it outlives an erasure."""

    __tablename__ = "blocks"

    id: int = own_telegram_id()
    former_id: int | None = telegram_id(default=None)  # The group had this id before it became a supergroup.
    blocked_at: float = moment()


class AnnouncementRow(SQLModel, table=True):
    __tablename__ = "announcements"

    id: int | None = Field(default=None, primary_key=True)
    text: str
    created_at: float = moment()
    expires_at: float = moment()  # It is sent to nobody from this moment on.


class RecipientRow(SQLModel, table=True):
    __tablename__ = "recipients"

    announcement_id: int = Field(primary_key=True, foreign_key="announcements.id")
    user_id: int = telegram_id(primary_key=True, index=True)
    due_at: float | None = moment(default=None, index=True)  # It is None once the person is owed nothing.
    is_sent: bool = False
