"""People and groups with something due, such as the end of a trip, and the people who play in a group."""

from collections.abc import Sequence

from sqlalchemy import func
from sqlmodel import Session, col, select

from storage.queries import Queries
from storage.tables import ChatRow, PersonRow, ResultRow

_MOMENTS = (col(PersonRow.away_until), col(PersonRow.digest_at))


class People(Queries[Session]):
    def due(self, moment: float, limit: int) -> Sequence[int]:
        trip_ends, digest = _MOMENTS
        return self._session.exec(
            select(PersonRow.id).where((trip_ends <= moment) | (digest <= moment)).limit(limit)
        ).all()

    def with_latest_results(self, chat_id: int, since: float, results: int) -> Sequence[PersonRow]:
        latest = select(ResultRow.user_id).where(ResultRow.chat_id == chat_id, col(ResultRow.ended_at) >= since)
        latest = latest.order_by(col(ResultRow.ended_at).desc()).limit(results)
        return self._session.exec(select(PersonRow).where(col(PersonRow.id).in_(latest))).all()

    def groups_due(self, moment: float, limit: int) -> Sequence[int]:
        return self._session.exec(select(ChatRow.id).where(col(ChatRow.champions_due_at) <= moment).limit(limit)).all()

    def next_due(self) -> float | None:
        earliest = (
            self._session.exec(select(func.min(moment))).one() for moment in (*_MOMENTS, col(ChatRow.champions_due_at))
        )
        return min((moment for moment in earliest if moment is not None), default=None)
