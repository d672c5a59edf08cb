"""The deal of the day: who has played it, how they did, and who may see that."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from sqlalchemy import ColumnElement, exists, func
from sqlmodel import Session, col, select

from storage.queries import Queries
from storage.states import Status
from storage.tables import DailyDealRow, DailyScoreRow, MatchRow, MemberRow, PersonRow


class Try(NamedTuple):
    match_id: str
    status: Status


class Daily(Queries[Session]):
    def tries(self, user_id: int, day: str) -> dict[str, Try]:
        """Finds the person's try at each game. An erasure keeps their matches, so it gives no second try."""
        query = select(MatchRow.game, MatchRow.id, MatchRow.status)
        found = self._session.exec(query.where(MatchRow.chat_id == user_id, MatchRow.day == day))
        return {game: Try(match_id, Status(status)) for game, match_id, status in found}

    def deal_without_par(self) -> DailyDealRow | None:
        query = select(DailyDealRow).where(col(DailyDealRow.has_par) == False)  # noqa: E712
        return self._session.exec(query.limit(1)).first()

    def played(self, user_id: int) -> Sequence[tuple[str, str]]:
        """Returns the day and the game of each of the person's scores, the latest first."""
        query = select(DailyScoreRow.day, DailyScoreRow.game).where(DailyScoreRow.user_id == user_id)
        return self._session.exec(query.order_by(col(DailyScoreRow.day).desc())).all()

    def groups_of(self, user_id: int) -> Sequence[int]:
        return self._session.exec(select(MemberRow.chat_id).where(MemberRow.user_id == user_id)).all()

    def best_scores(
        self, day: str, game: str, chat_ids: Collection[int], limit: int
    ) -> Sequence[tuple[DailyScoreRow, str]]:
        """Returns the best scores among the members of these groups, each with a name."""
        name = select(PersonRow.name).where(PersonRow.id == DailyScoreRow.user_id).scalar_subquery()
        query = select(DailyScoreRow, name).where(*_among(day, game, chat_ids))
        best_first = query.order_by(col(DailyScoreRow.merit).desc(), col(DailyScoreRow.user_id))
        return self._session.exec(best_first.limit(limit)).all()

    def count_scores(self, day: str, game: str, chat_ids: Collection[int], above: str = "") -> int:
        query = select(func.count()).where(*_among(day, game, chat_ids), col(DailyScoreRow.merit) > above)
        return self._session.exec(query).one() if chat_ids else 0


def _among(day: str, game: str, chat_ids: Collection[int]) -> tuple[ColumnElement[bool], ...]:
    is_member = exists().where(col(MemberRow.user_id) == DailyScoreRow.user_id, col(MemberRow.chat_id).in_(chat_ids))
    return col(DailyScoreRow.day) == day, col(DailyScoreRow.game) == game, is_member
