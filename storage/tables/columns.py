"""Kinds of column. Moments are seconds since the epoch, in UTC; Telegram's ids need 64 bits."""

from enum import StrEnum
from typing import Any

from sqlalchemy import JSON, BigInteger, Dialect, Double, String, TypeDecorator
from sqlmodel import Field

from storage.errors import DatabaseDamaged


class _EnumAsText(TypeDecorator[StrEnum]):
    """An enum that is stored as plain text, so that a new member needs no migration."""

    impl = String
    cache_ok = True

    def __init__(self, words: type[StrEnum]) -> None:
        super().__init__()
        self.words = words

    def process_result_value(self, value: str | None, dialect: Dialect) -> StrEnum | None:
        try:
            return None if value is None else self.words(value)
        except ValueError:
            raise DatabaseDamaged(f"a stored {self.words.__name__} is unknown") from None


def one_of(words: type[StrEnum], **options: Any) -> Any:
    column: Any = _EnumAsText(words)
    return Field(sa_type=column, **options)


def telegram_id(**options: Any) -> Any:
    return Field(sa_type=BigInteger, **options)


def own_telegram_id() -> Any:
    return telegram_id(primary_key=True, sa_column_kwargs={"autoincrement": False})


def moment(**options: Any) -> Any:
    return Field(sa_type=Double, **options)


def json_object() -> Any:
    """To change the value, assign a new one. A change made in place is not saved."""
    return Field(default_factory=dict, sa_type=JSON)


def json_array() -> Any:
    """As with an object, a change made in place is not saved."""
    return Field(default_factory=list, sa_type=JSON)


def match_key() -> Any:
    return Field(primary_key=True, foreign_key="matches.id")
