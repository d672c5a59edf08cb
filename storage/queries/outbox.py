"""What has been shown, and what is still to be sent."""

from collections.abc import Collection, Mapping, Sequence
from functools import cache
from typing import Any

from sqlalchemy import Boolean, Insert, bindparam, delete, or_, update
from sqlalchemy.dialects import postgresql, sqlite
from sqlmodel import Session, col, select

from storage.tables import MatchRow, NoticeRow, PersonRow, PictureRow, SeenUpdateRow, SurfaceRow, TimerRow

_SHOWN = (
    update(MatchRow)
    .where(col(MatchRow.id) == bindparam("match"), col(MatchRow.revision) == bindparam("shown"))
    .values(dirty=False)
)
_DELIVERED = (
    update(TimerRow)
    .where(col(TimerRow.match_id) == bindparam("match"), col(TimerRow.delivered_at).is_(None))
    .where(col(TimerRow.decision) == bindparam("asked"), col(TimerRow.first_due_at) == bindparam("clock"))
    .values(
        delivered_at=bindparam("moment"),
        shown_due_at=bindparam("deadline"),
        seen=or_(col(TimerRow.seen), bindparam("arrived", type_=Boolean)),
    )
)


@cache
def _save_surface(dialect: str) -> Insert:
    statement = (sqlite if dialect == "sqlite" else postgresql).insert(SurfaceRow)
    keys = ["match_id", "owner_id"]
    changes = {name: statement.excluded[name] for name in SurfaceRow.model_fields if name not in keys}
    upsert: Insert = statement.on_conflict_do_update(index_elements=keys, set_=changes)
    return upsert


class Outbox:
    def __init__(self, session: Session) -> None:
        self._session = session

    def surfaces(self, match_id: str) -> Sequence[SurfaceRow]:
        return self._session.exec(select(SurfaceRow).where(SurfaceRow.match_id == match_id)).all()

    def save_surfaces(self, surfaces: Sequence[Mapping[str, Any]]) -> None:
        if surfaces:
            connection = self._session.connection()
            connection.execute(_save_surface(connection.dialect.name), surfaces)

    def mark_shown(self, revisions: Mapping[str, int]) -> None:
        if revisions:
            shown = [{"match": match_id, "shown": revision} for match_id, revision in revisions.items()]
            self._session.connection().execute(_SHOWN, shown)

    def mark_delivered(self, questions: Sequence[Mapping[str, Any]]) -> None:
        if questions:
            self._session.connection().execute(_DELIVERED, questions)

    def notices(self, chat_id: int | None = None) -> Sequence[NoticeRow]:
        query = select(NoticeRow).order_by(col(NoticeRow.created_at))
        return self._session.exec(query if chat_id is None else query.where(NoticeRow.chat_id == chat_id)).all()

    def claim(self, notice_ids: Collection[str]) -> None:
        self._session.exec(update(NoticeRow).where(col(NoticeRow.id).in_(notice_ids)).values(claimed=True))

    def discard(self, notice_ids: Collection[str]) -> None:
        if notice_ids:
            self._session.exec(delete(NoticeRow).where(col(NoticeRow.id).in_(notice_ids)))

    def save_picture(self, digest: str, file_id: str, now: float) -> None:
        self._session.merge(PictureRow(digest=digest, file_id=file_id, uploaded_at=now))

    def forget_pictures(self, before: float) -> None:
        self._session.exec(delete(PictureRow).where(col(PictureRow.uploaded_at) < before))

    def forget_bot(self) -> None:
        """All that holds for one bot only. A notice of a match names no message, and is still owed."""
        for table in (SurfaceRow, PictureRow, SeenUpdateRow):
            self._session.exec(delete(table))
        self._session.exec(delete(NoticeRow).where(col(NoticeRow.match_id).is_(None)))
        self._session.exec(update(PersonRow).values(reachable=False))
