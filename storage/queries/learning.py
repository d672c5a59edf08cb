"""Finished matches, and what people keep of them."""

from collections.abc import Collection, Sequence

from sqlalchemy import bindparam
from sqlmodel import Session, col, select

from storage.queries import Queries
from storage.queries.matches import WITH_CHAT_AND_PEOPLE
from storage.states import Purpose
from storage.tables import LevelTallyRow, MatchRow, ReviewRow, SeatRow

_FINISHED_BY = (
    select(SeatRow.match_id)
    .join(MatchRow)
    .where(col(SeatRow.user_id) == bindparam("user"), col(SeatRow.finished_at) > bindparam("after"))
    .where(MatchRow.purpose != Purpose.TUTORIAL, col(MatchRow.game).in_(bindparam("games", expanding=True)))
    .order_by(col(SeatRow.finished_at).desc(), col(SeatRow.id).desc())
    .offset(bindparam("skip"))
    .limit(bindparam("limit"))
)
_WITH_PEOPLE = WITH_CHAT_AND_PEOPLE.where(col(MatchRow.id).in_(bindparam("ids", expanding=True)))


class Learning(Queries[Session]):
    def finished_by(
        self, user_id: int, games: Collection[str], *, after: float, skip: int, limit: int
    ) -> list[MatchRow]:
        """Returns the person's finished matches with their chats and people, the latest first, without tutorials."""
        parameters = {"user": user_id, "games": list(games), "after": after, "skip": skip, "limit": limit}
        match_ids = self._session.exec(_FINISHED_BY, params=parameters).all()
        rows = self._session.exec(_WITH_PEOPLE, params={"ids": match_ids}).unique() if match_ids else ()
        return sorted(rows, key=lambda row: match_ids.index(row.id))

    def reviews_asked(self, user_id: int, since: float) -> Sequence[ReviewRow]:
        query = select(ReviewRow).where(ReviewRow.user_id == user_id, col(ReviewRow.asked_at) > since)
        return self._session.exec(query).all()

    def next_review(self) -> ReviewRow | None:
        query = select(ReviewRow).where(col(ReviewRow.is_done) == False)  # noqa: E712
        return self._session.exec(query.order_by(col(ReviewRow.asked_at)).limit(1)).first()

    def tallies(self, user_id: int) -> Sequence[LevelTallyRow]:
        return self._session.exec(select(LevelTallyRow).where(LevelTallyRow.user_id == user_id)).all()
