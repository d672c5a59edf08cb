"""People and groups with something due: the end of a trip, the message of the day, or the month's champions."""

from collections.abc import Sequence

from sqlalchemy import func
from sqlmodel import Session, col, select

from storage.tables import ChatRow, PersonRow

_MOMENTS = (col(PersonRow.away_until), col(PersonRow.digest_at))


class People:
    def __init__(self, session: Session) -> None:
        self._session = session

    def due(self, moment: float, limit: int) -> Sequence[int]:
        trip_ends, digest = _MOMENTS
        return self._session.exec(
            select(PersonRow.id).where((trip_ends <= moment) | (digest <= moment)).limit(limit)
        ).all()

    def groups_due(self, moment: float, limit: int) -> Sequence[int]:
        return self._session.exec(select(ChatRow.id).where(col(ChatRow.champions_due_at) <= moment).limit(limit)).all()

    def next_due(self) -> float | None:
        earliest = (
            self._session.exec(select(func.min(moment))).one() for moment in (*_MOMENTS, col(ChatRow.champions_due_at))
        )
        return min((moment for moment in earliest if moment is not None), default=None)
