"""Finished matches, and what people keep of them."""

from collections.abc import Sequence

from sqlalchemy import delete
from sqlmodel import Session, col, select

from storage.states import Purpose, Status
from storage.tables import HistoryPassRow, LevelTallyRow, MatchRow, ReviewRow, SeatRow


class Learning:
    def __init__(self, session: Session) -> None:
        self._session = session

    def finished_by(self, user_id: int, *, after: float, skip: int, limit: int) -> Sequence[str]:
        """Returns the person's finished matches, the latest first, without tutorials."""
        query = (
            select(MatchRow.id)
            .join(SeatRow)
            .where(SeatRow.user_id == user_id, MatchRow.status == Status.FINISHED, col(MatchRow.ended_at) > after)
            .where(MatchRow.purpose != Purpose.TUTORIAL)
            .order_by(col(MatchRow.ended_at).desc(), col(SeatRow.id).desc())
        )
        return self._session.exec(query.offset(skip).limit(limit)).all()

    def reviews_asked(self, user_id: int, since: float) -> Sequence[ReviewRow]:
        query = select(ReviewRow).where(ReviewRow.user_id == user_id, col(ReviewRow.asked_at) > since)
        return self._session.exec(query).all()

    def next_review(self) -> ReviewRow | None:
        query = select(ReviewRow).where(col(ReviewRow.is_done) == False)  # noqa: E712
        return self._session.exec(query.order_by(col(ReviewRow.asked_at)).limit(1)).first()

    def tallies(self, user_id: int) -> Sequence[LevelTallyRow]:
        return self._session.exec(select(LevelTallyRow).where(LevelTallyRow.user_id == user_id)).all()

    def forget_passes(self, now: float) -> None:
        self._session.exec(delete(HistoryPassRow).where(col(HistoryPassRow.expires_at) <= now))
