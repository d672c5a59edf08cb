"""Timers, and the outages that push them back."""

from typing import Any

from sqlmodel import Field, SQLModel

from storage.states import TimerKind
from storage.tables.columns import json_object, match_key, moment, one_of, telegram_id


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
    # The next two are only for the timeline, and are None while nobody is being asked.
    asked_at: float | None = moment(default=None)
    reminded_at: float | None = moment(default=None)
    # Delivery fills in the next two columns. Until it has, a person's clock stands still.
    delivered_at: float | None = moment(default=None)  # This is when the question was sent, or its chat refused it.
    seen: bool = False  # The question has reached the person.
    # This is the deadline before any lost time was given back. It tells one clock from the next.
    first_due_at: float = moment(default=0)
    shown_due_at: float = moment(default=0)  # Messages show this deadline, which is never later than `due_at`.
    wake_at: float = moment(index=True)  # It is normally the earlier of `due_at` and `remind_at`.
    counted_until: float = moment()  # Time lost before this moment has already been given back.
    # It holds the hours by which this decision is timed, if they are a person's.
    calendar: dict[str, Any] = json_object()


class OutageRow(SQLModel, table=True):
    __tablename__ = "outages"

    id: int | None = Field(default=None, primary_key=True)
    began_at: float = moment()
    ended_at: float = moment(index=True)


class HeartbeatRow(SQLModel, table=True):
    __tablename__ = "heartbeat"

    id: int = Field(default=1, primary_key=True, sa_column_kwargs={"autoincrement": False})
    beat_at: float = moment()
    bot_id: int | None = telegram_id(default=None)  # The stored ids of messages and files belong to this bot.
    bot_name: str | None = None  # The links of open matches lead to this @username.
    commands_noted_since: float = moment(default=0)
