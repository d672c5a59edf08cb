"""Queries of people's ratings."""

from collections.abc import Sequence

from sqlalchemy import func
from sqlmodel import Session, col, select

from storage.tables import ChatRow, PersonRow, RatingRow


class Ratings:
    def __init__(self, session: Session) -> None:
        self._session = session

    def in_chat(self, chat_id: int) -> Sequence[tuple[RatingRow, str]]:
        """Returns each rating with the person's name."""
        query = select(RatingRow, PersonRow.name).join(PersonRow, col(PersonRow.id) == RatingRow.user_id)
        return self._session.exec(query.where(RatingRow.chat_id == chat_id).order_by(col(RatingRow.user_id))).all()

    def of_person(self, user_id: int) -> Sequence[tuple[RatingRow, str]]:
        """Returns each rating with its chat's title, which is empty if it has no chat."""
        title = func.coalesce(ChatRow.title, "")
        query = select(RatingRow, title).outerjoin(ChatRow, col(ChatRow.id) == RatingRow.chat_id)
        return self._session.exec(query.where(RatingRow.user_id == user_id).order_by(col(RatingRow.chat_id))).all()
