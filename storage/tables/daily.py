"""The deal of the day. A day is its date in ISO form."""

from typing import Any

from sqlalchemy import Index, desc
from sqlmodel import Field, SQLModel

from storage.tables.columns import json_object, telegram_id


class DailyDealRow(SQLModel, table=True):
    __tablename__ = "daily_deals"

    day: str = Field(primary_key=True)
    game: str = Field(primary_key=True)
    head: dict[str, Any] = json_object()  # It holds a match record without its moves.
    modes: str = ""
    has_par: bool = Field(default=False, index=True)
    par: dict[str, int] = json_object()


class DailyScoreRow(SQLModel, table=True):
    __tablename__ = "daily_scores"
    __table_args__ = (Index("ix_daily_scores_best", "day", "game", desc("merit"), "user_id"),)

    user_id: int = telegram_id(primary_key=True)
    day: str = Field(primary_key=True)
    game: str = Field(primary_key=True)
    score: int
    place: int
    turns: int
    merit: str  # Of two results of one deal, the better one has the text that sorts later.


class MemberRow(SQLModel, table=True):
    """Someone who has played in a group, or asked there for the day's leaderboard, and has not left it."""

    __tablename__ = "members"

    chat_id: int = telegram_id(primary_key=True)
    user_id: int = telegram_id(primary_key=True, index=True)
