"""The schema. Moments are seconds since the epoch, in UTC; Telegram's ids need 64 bits."""

from typing import Any

from sqlalchemy import JSON, BigInteger, Double, Index
from sqlmodel import Field, SQLModel


def _telegram_id(**options: Any) -> Any:
    return Field(sa_type=BigInteger, **options)


def _own_telegram_id() -> Any:
    return _telegram_id(primary_key=True, sa_column_kwargs={"autoincrement": False})


def _moment(**options: Any) -> Any:
    return Field(sa_type=Double, **options)


def _match_key() -> Any:
    return Field(primary_key=True, foreign_key="matches.id")


class PersonRow(SQLModel, table=True):
    __tablename__ = "people"

    id: int = _own_telegram_id()
    name: str
    erased: bool = False  # and not heard from since
    app_language: str
    language: str | None = None  # chosen, over the app's
    reachable: bool = False  # the private chat is open
    pictures: bool = True
    follow: bool = False
    reminders: bool = True
    losses: bool = True
    orders: dict[str, str] = Field(default_factory=dict, sa_type=JSON)


class ChatRow(SQLModel, table=True):
    __tablename__ = "chats"

    id: int = _own_telegram_id()
    title: str
    language: str
    pace: str = "live"
    timezone: str = "America/Sao_Paulo"
    quiet_from: int = 23  # hours; equal ones mean no quiet hours
    quiet_until: int = 8
    quiet_weekends: bool = False
    pictures: bool = True
    refused: bool = False  # a message could not be delivered, and is owed
    moved_to: int | None = _telegram_id(default=None, index=True)


class MatchRow(SQLModel, table=True):
    __tablename__ = "matches"
    __table_args__ = (Index("ix_matches_chat", "chat_id", "status"), Index("ix_matches_status", "status", "slow"))

    id: str = Field(primary_key=True)
    game: str
    chat_id: int = _telegram_id(foreign_key="chats.id")
    topic: int | None = _telegram_id(default=None)
    host_id: int = _telegram_id()
    status: str
    ending: str = ""  # why it was cancelled
    modes: str = ""
    turn_seconds: int | None = None
    answer_seconds: int | None = None
    slow: bool = False
    first_id: int | None = _telegram_id(default=None)
    length: int = 0  # of the record
    paused: str = ""  # why
    stand_in_turn: int | None = None  # the turn that a computer is playing out for someone
    menu: str = ""
    table_reposts: int = 0  # asked for so far
    summoned_at: float = _moment(default=0.0)
    revision: int = 0
    dirty: bool = Field(default=False, index=True)  # the chats may not show this revision yet
    created_at: float = _moment()
    ended_at: float | None = _moment(default=None)


class SeatRow(SQLModel, table=True):
    __tablename__ = "seats"

    id: int | None = Field(default=None, primary_key=True)
    match_id: str = Field(foreign_key="matches.id", index=True)
    number: int
    user_id: int | None = _telegram_id(default=None, foreign_key="people.id", index=True)
    level: str = ""  # a computer's
    persona: str = ""
    presence: str = "here"
    missed_turns: int = 0
    hand_reposts: int = 0  # due so far
    menu: str = ""
    plan: str = ""
    plan_target: str = ""
    voted: bool = False


class DealRow(SQLModel, table=True):
    """The match record without its moves."""

    __tablename__ = "deals"

    match_id: str = _match_key()
    head: dict[str, Any] = Field(sa_type=JSON)


class MoveRow(SQLModel, table=True):
    __tablename__ = "moves"

    match_id: str = _match_key()
    number: int = Field(primary_key=True)
    seat: int
    text: str


class TimerRow(SQLModel, table=True):
    """The one thing that a match will do by itself if nobody acts."""

    __tablename__ = "timers"

    match_id: str = _match_key()
    kind: str
    decision: int
    seat: int | None
    due_at: float = _moment()
    remind_at: float | None = _moment(default=None)
    reminded: bool = False
    seconds_kept: float = Field(default=0.0, sa_type=Double)  # what the decision had left when its clock last stopped
    wake_at: float = _moment(index=True)  # the earlier of the two
    counted_until: float = _moment()  # outages before this moment are given back already


class OutageRow(SQLModel, table=True):
    __tablename__ = "outages"

    id: int | None = Field(default=None, primary_key=True)
    began_at: float = _moment()
    ended_at: float = _moment(index=True)


class HeartbeatRow(SQLModel, table=True):
    __tablename__ = "heartbeat"

    id: int = Field(default=1, primary_key=True, sa_column_kwargs={"autoincrement": False})
    beat_at: float = _moment()


class SeenUpdateRow(SQLModel, table=True):
    __tablename__ = "seen_updates"

    id: int = _own_telegram_id()
    seen_at: float = _moment()


class SurfaceRow(SQLModel, table=True):
    """The message that shows a table or a hand."""

    __tablename__ = "surfaces"

    match_id: str = _match_key()
    owner_id: int = _telegram_id(primary_key=True)  # 0 for the table
    chat_id: int = _telegram_id()
    message_id: int | None = _telegram_id()
    is_photo: bool
    digest: str
    repost: int
    turn: int
    posted_at: float = _moment()
    repost_after: float = Field(sa_type=Double)
    replaced_message_id: int | None = _telegram_id()


class NoticeRow(SQLModel, table=True):
    """A one-off message that is still to be sent."""

    __tablename__ = "notices"

    id: str = Field(primary_key=True)
    kind: str
    chat_id: int = _telegram_id(index=True)
    topic: int | None = _telegram_id(default=None)
    match_id: str | None = None
    details: dict[str, Any] = Field(default_factory=dict, sa_type=JSON)
    claimed: bool = False  # it may have been sent, and must not be sent twice
    created_at: float = _moment()


class PictureRow(SQLModel, table=True):
    __tablename__ = "pictures"

    digest: str = Field(primary_key=True)
    file_id: str
    uploaded_at: float = _moment(index=True)


class RatingRow(SQLModel, table=True):
    __tablename__ = "ratings"

    chat_id: int = _telegram_id(primary_key=True)
    game: str = Field(primary_key=True)
    user_id: int = _telegram_id(primary_key=True, index=True)
    mu: float = Field(sa_type=Double)
    sigma: float = Field(sa_type=Double)
    wins: int = 0
    matches: int = 0
    feats: dict[str, int] = Field(default_factory=dict, sa_type=JSON)  # the person's best of each kind
