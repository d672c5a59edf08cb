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
    # Delivery fills in these two, and until it has, a person's clock stands still.
    delivered_at: float | None = moment(default=None)  # when the question was sent, or its chat refused it
    seen: bool = False  # the question has reached the person
    first_due_at: float = moment(default=0)  # before any time was given back; it tells one clock from the next
    shown_due_at: float = moment(default=0)  # what messages say, which is never later than `due_at`
    wake_at: float = moment(index=True)  # the earlier of the two moments
    counted_until: float = moment()  # time lost before this moment is given back already
    calendar: dict[str, Any] = json_object()  # the hours by which this decision is timed, if they are a person's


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
    bot_name: str | None = None  # the @username that the links of open matches lead to
    commands_noted_since: float = moment(default=0)
