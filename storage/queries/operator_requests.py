"""The operator's requests that the bot has yet to carry out."""

from collections.abc import Sequence

from sqlmodel import Session, col, select

from storage.queries import Queries
from storage.tables import RequestRow

_IDS = select(RequestRow.id).order_by(col(RequestRow.id))


class OperatorRequests(Queries[Session]):
    def ids(self) -> list[int]:
        return list(self._session.connection().scalars(_IDS))

    def all(self) -> Sequence[RequestRow]:
        return self._session.exec(select(RequestRow).order_by(col(RequestRow.id))).all()
