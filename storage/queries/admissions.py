"""Who is in a group's lists, who is kept out of them, and who has a pass to a private bot."""

from collections.abc import Collection, Sequence

from sqlalchemy import func
from sqlmodel import Session, col, select

from storage.queries import Queries
from storage.tables import KeptOutRow, MemberPassRow, MemberRow, PersonRow


class Admissions(Queries[Session]):
    def member_names(self, chat_id: int) -> dict[int, str]:
        query = select(PersonRow.id, PersonRow.name).join(MemberRow, col(MemberRow.user_id) == PersonRow.id)
        return dict(self._session.exec(query.where(MemberRow.chat_id == chat_id)).all())

    def kept_out_names(self, chat_id: int) -> dict[int, str]:
        """A name is empty if the group may not know it."""
        is_named = (col(PersonRow.id) == KeptOutRow.user_id) & col(KeptOutRow.is_named)
        query = select(KeptOutRow.user_id, func.coalesce(PersonRow.name, "")).outerjoin(PersonRow, is_named)
        return dict(self._session.exec(query.where(KeptOutRow.chat_id == chat_id)).all())

    def groups_keeping_out(self, user_id: int) -> Sequence[int]:
        return self._session.exec(select(KeptOutRow.chat_id).where(KeptOutRow.user_id == user_id)).all()

    def last_seen_in(self, user_id: int, chat_ids: Collection[int]) -> float | None:
        query = select(func.max(MemberPassRow.seen_at)).where(MemberPassRow.user_id == user_id)
        return self._session.exec(query.where(col(MemberPassRow.chat_id).in_(chat_ids))).one()
