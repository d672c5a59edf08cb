"""What has come from Telegram, what it shows, and what it is still owed."""

from typing import Any

from sqlalchemy import Double, Index, text
from sqlmodel import Field, SQLModel

from storage.states import ThreadKind
from storage.tables.columns import json_object, match_key, moment, one_of, own_telegram_id, telegram_id

# A message has no digest while it may not show what it should, such as after its chat refused an edit.
IS_IN_DOUBT = text("digest = ''")


class SeenUpdateRow(SQLModel, table=True):
    __tablename__ = "seen_updates"

    id: int = own_telegram_id()
    seen_at: float = moment()


class WaitingUpdateRow(SQLModel, table=True):
    """An update from a private chat that has been confirmed to Telegram, and is still to be served."""

    __tablename__ = "waiting_updates"

    id: int = own_telegram_id()
    user_id: int = telegram_id()
    data: dict[str, Any] = json_object()
    received_at: float = moment()


class SeenCommandRow(SQLModel, table=True):
    """A command that a message has given. It is kept so that an edit of that message does not give it again."""

    __tablename__ = "seen_commands"

    digest: str = Field(primary_key=True)
    sent_at: float = moment()


class SurfaceRow(SQLModel, table=True):
    """The message that shows a table or a hand."""

    __tablename__ = "surfaces"
    __table_args__ = (Index("ix_surfaces_in_doubt", "chat_id", sqlite_where=IS_IN_DOUBT, postgresql_where=IS_IN_DOUBT),)

    match_id: str = match_key()
    # It is 0 for the table, a person's id for their hand, and minus that id for their hand in the group.
    owner_id: int = telegram_id(primary_key=True)
    chat_id: int = telegram_id()
    message_id: int | None = telegram_id()
    is_photo: bool
    digest: str
    repost: int
    turn: int
    posted_at: float = moment()
    repost_after: float = Field(sa_type=Double)


class ReminderRow(SQLModel, table=True):
    """One match's part in a reminder that is still in a chat. One reminder may cover several matches."""

    __tablename__ = "reminders"

    chat_id: int = telegram_id(primary_key=True)
    message_id: int = telegram_id(primary_key=True)
    match_id: str = Field(primary_key=True, foreign_key="matches.id", index=True)
    decision: int
    first_due_at: float = moment()  # It identifies the clock that the reminder is about.
    digest: str  # It is the digest of the whole message.
    sent_at: float = moment()


class RemovalRow(SQLModel, table=True):
    """A message that is to be removed."""

    __tablename__ = "removals"

    chat_id: int = telegram_id(primary_key=True)
    message_id: int = telegram_id(primary_key=True)
    is_photo: bool
    sent_at: float | None = moment()
    remove_at: float = moment()


class NoticeRow(SQLModel, table=True):
    """A one-off message that is still to be sent."""

    __tablename__ = "notices"

    id: str = Field(primary_key=True)
    kind: str
    chat_id: int = telegram_id(index=True)
    thread_id: int | None = telegram_id(default=None)
    thread_kind: ThreadKind = one_of(ThreadKind, default=ThreadKind.TOPIC)
    match_id: str | None = None
    details: dict[str, Any] = json_object()
    claimed: bool = False  # The notice may have been sent, and must not be sent twice.
    created_at: float = moment()


class PictureRow(SQLModel, table=True):
    __tablename__ = "pictures"

    digest: str = Field(primary_key=True)
    file_id: str
    uploaded_at: float = moment(index=True)
