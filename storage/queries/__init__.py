"""Queries, by subject. Those that every tap needs are built once, since building one costs more than running it."""

from typing import Generic, TypeVar

from sqlmodel import Session

S = TypeVar("S", bound=Session)


class Queries(Generic[S]):
    def __init__(self, session: S) -> None:
        self._session = session
