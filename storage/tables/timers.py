"""Timers, and the outages that push them back."""

from sqlmodel import Field, SQLModel

from storage.states import TimerKind
from storage.tables.columns import match_key, moment, one_of, telegram_id


class TimerRow(SQLModel, table=True):
    """The one thing that a match will do by itself if nobody acts."""

    __tablename__ = "timers"

    match_id: str = match_key()
    kind: TimerKind = one_of(TimerKind)
    decision: int
    seat: int | None
    due_at: float = moment()
    remind_at: float | None = moment(default=None)
    reminded: bool = False
    seen: bool = False  # the question has reached the person
    wake_at: float = moment(index=True)  # the earlier of the two moments
    counted_until: float = moment()  # outages before this moment are given back already


class OutageRow(SQLModel, table=True):
    __tablename__ = "outages"

    id: int | None = Field(default=None, primary_key=True)
    began_at: float = moment()
    ended_at: float = moment(index=True)


class HeartbeatRow(SQLModel, table=True):
    __tablename__ = "heartbeat"

    id: int = Field(default=1, primary_key=True, sa_column_kwargs={"autoincrement": False})
    beat_at: float = moment()
    bot_id: int | None = telegram_id(default=None)  # whose messages and files the database knows
