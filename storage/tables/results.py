"""What a group, or a pair of friends, keeps from one match to the next."""

from sqlalchemy import Index, desc
from sqlmodel import Field, SQLModel

from storage.tables.columns import match_key, moment, telegram_id

NO_GROUP = 0  # Matches by invitation have this in place of a chat's id.


class ResultRow(SQLModel, table=True):
    """How one person did in a finished match among people."""

    __tablename__ = "results"
    __table_args__ = (Index("ix_results_chat", "chat_id", "ended_at"), Index("ix_results_person", "user_id", "chat_id"))

    match_id: str = match_key()
    user_id: int = telegram_id(primary_key=True)
    chat_id: int = telegram_id()
    game: str
    month: str  # It looks like 2027-03, and follows the group's time zone.
    ended_at: float = moment()
    has_won: bool
    people_ahead: int
    may_gain: bool = True  # If it is false, the match gives this person no point against a rival.
    rating_change: int


class MonthTotalRow(SQLModel, table=True):
    """The sum of one person's results in a group's month, so that a ranking need not add them up."""

    __tablename__ = "month_totals"
    __table_args__ = (
        Index("ix_month_totals_best", "chat_id", "game", desc("month"), desc("wins"), "matches", "user_id"),
    )

    chat_id: int = telegram_id(primary_key=True)
    game: str = Field(primary_key=True)
    month: str = Field(primary_key=True)
    user_id: int = telegram_id(primary_key=True, index=True)
    wins: int = 0
    matches: int = 0


class CallRequestRow(SQLModel, table=True):
    """A request to be called when the group next opens a table."""

    __tablename__ = "call_requests"

    chat_id: int = telegram_id(primary_key=True)
    user_id: int = telegram_id(primary_key=True, index=True)
