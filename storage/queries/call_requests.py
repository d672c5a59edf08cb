"""Who wants to be called when their group next opens a table."""

from collections.abc import Sequence

from sqlmodel import Session, select

from storage.tables import CallRequestRow


class CallRequests:
    def __init__(self, session: Session) -> None:
        self._session = session

    def in_chat(self, chat_id: int) -> Sequence[CallRequestRow]:
        return self._session.exec(select(CallRequestRow).where(CallRequestRow.chat_id == chat_id)).all()

    def move_to_chat(self, old_id: int, new_id: int) -> None:
        for request in self.in_chat(old_id):
            self._session.merge(CallRequestRow(chat_id=new_id, user_id=request.user_id))
            self._session.delete(request)
