"""People, chats and ratings."""

from typing import Any

from sqlalchemy import Double
from sqlmodel import Field, SQLModel

from storage.tables.columns import json_object, moment, own_telegram_id, telegram_id


class PersonRow(SQLModel, table=True):
    __tablename__ = "people"

    id: int = own_telegram_id()
    name: str
    erased: bool = False  # and has not sat down at a new table since
    erased_at: float = moment(default=0)  # matches that ended before it never show their name again
    app_language: str  # if the bot does not speak it, their first group's, and empty until they have one
    language: str | None = None  # chosen, over the app's
    reachable: bool = False  # the private chat is open
    stranded: bool = False  # they knew another bot, whose matches this one has taken over, and have not opened it
    pictures: bool = True
    follow: bool = False
    reminders: bool = True
    losses: bool = True
    invitations: bool = True
    orders: dict[str, str] = json_object()
    solo_choices: dict[str, Any] = json_object()  # for each game, how they last played it alone
    timezone: str | None = None  # None, here and in the hours, leaves it to each group
    quiet_from: int | None = None
    quiet_until: int | None = None
    digest_hour: int | None = None  # of their one message a day, if they prefer that
    digest_at: float | None = moment(default=None, index=True)  # the next one
    away_until: float | None = moment(default=None, index=True)  # the end of the trip that they are on
    away_waits: bool = False  # their clocks wait for it, and no computer plays
    trips: dict[str, Any] = json_object()  # under "waited", the start and end of each that clocks waited for
    waits: dict[str, Any] = json_object()  # live and slow: how many answers are counted, and their mean seconds


class ChatRow(SQLModel, table=True):
    __tablename__ = "chats"

    id: int = own_telegram_id()
    title: str
    language: str
    pace: str = "live"
    timezone: str = "America/Sao_Paulo"
    quiet_from: int = 23  # hours; equal ones mean no quiet hours
    quiet_until: int = 8
    quiet_weekends: bool = False
    pictures: bool = True
    usual_modes: dict[str, list[str]] = json_object()  # for each game
    refused: bool = False  # a message could not be delivered, and is owed
    photos_banned_until: float = moment(default=0)  # when a picture is next worth trying
    moved_to: int | None = telegram_id(default=None, index=True)


class RatingRow(SQLModel, table=True):
    __tablename__ = "ratings"

    chat_id: int = telegram_id(primary_key=True)
    game: str = Field(primary_key=True)
    user_id: int = telegram_id(primary_key=True, index=True)
    mu: float = Field(sa_type=Double)
    sigma: float = Field(sa_type=Double)
    wins: int = 0
    matches: int = 0
    feats: dict[str, int] = json_object()  # the person's best of each kind
    feats_order: dict[str, list[float]] = json_object()  # when each was done, which settles a tie
