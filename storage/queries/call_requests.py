"""Who wants to be called when their group next opens a table."""

from collections.abc import Sequence

from sqlalchemy import delete
from sqlmodel import Session, col, select

from storage.queries import Queries
from storage.tables import CallRequestRow


class CallRequests(Queries[Session]):
    def in_chat(self, chat_id: int) -> Sequence[CallRequestRow]:
        return self._session.exec(select(CallRequestRow).where(CallRequestRow.chat_id == chat_id)).all()

    def forget_person(self, user_id: int) -> None:
        self._session.exec(delete(CallRequestRow).where(col(CallRequestRow.user_id) == user_id))
