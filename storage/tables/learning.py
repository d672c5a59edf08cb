"""What a person keeps of their matches: reviews, wins by level, and permission to read a history."""

from typing import Any

from sqlmodel import Field, SQLModel

from storage.tables.columns import json_object, match_key, moment, telegram_id


class ReviewRow(SQLModel, table=True):
    __tablename__ = "reviews"

    match_id: str = match_key()
    user_id: int = telegram_id(primary_key=True, index=True)
    asked_at: float = moment()
    is_done: bool = Field(default=False, index=True)
    findings: dict[str, Any] = json_object()


class LevelTallyRow(SQLModel, table=True):
    """How a person has done alone against one level of computer."""

    __tablename__ = "level_tallies"

    user_id: int = telegram_id(primary_key=True)
    game: str = Field(primary_key=True)
    level: str = Field(primary_key=True)
    matches: int = 0
    wins: int = 0  # These are the wins without a hint.
    hinted_wins: int = 0


class HistoryPassRow(SQLModel, table=True):
    """Lets someone who did not play read a match's history, after pressing the result's button in its group."""

    __tablename__ = "history_passes"

    match_id: str = match_key()
    user_id: int = telegram_id(primary_key=True, index=True)
    expires_at: float = moment()
