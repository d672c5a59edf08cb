"""Timers, and the outages that push them back."""

from collections.abc import Sequence

from sqlalchemy import delete, func
from sqlmodel import Session, col, select

from storage.tables import OutageRow, SeatRow, TimerRow


class Timers:
    def __init__(self, session: Session) -> None:
        self._session = session

    def earliest(self, limit: int) -> Sequence[tuple[str, float]]:
        query = select(TimerRow.match_id, TimerRow.wake_at).order_by(col(TimerRow.wake_at))
        return self._session.exec(query.limit(limit)).all()

    def count_due(self, moment: float) -> int:
        return self._session.exec(select(func.count()).where(col(TimerRow.wake_at) <= moment)).one()

    def reminding(self, user_id: int, before: float) -> Sequence[str]:
        """The matches that will remind this person by then."""
        waited_on = (col(SeatRow.match_id) == TimerRow.match_id) & (col(SeatRow.number) == TimerRow.seat)
        query = select(TimerRow.match_id).join(SeatRow, waited_on)
        return self._session.exec(query.where(SeatRow.user_id == user_id, col(TimerRow.remind_at) <= before)).all()

    def outages_since(self, moment: float) -> Sequence[OutageRow]:
        query = select(OutageRow).where(OutageRow.ended_at > moment).order_by(col(OutageRow.ended_at))
        return self._session.exec(query).all()

    def forget_outages(self, before: float) -> None:
        self._session.exec(delete(OutageRow).where(col(OutageRow.ended_at) < before))
