"""Results, added up by month, by evening and by rival."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Integer, cast, exists, func
from sqlalchemy.orm import aliased
from sqlmodel import Session, col, select

from storage.queries import Queries
from storage.tables import MatchRow, MemberRow, MonthTotalRow, ResultRow
from storage.tables.results import NO_GROUP


class Rival(NamedTuple):
    user_id: int
    ahead: int  # The person finished ahead of this rival in this many matches.
    behind: int


class Results(Queries[Session]):
    def add(self, result: ResultRow) -> None:
        """Stores the result, and adds it to its group's month."""
        self._session.add(result)
        if result.chat_id != NO_GROUP:
            key = result.model_dump(include={"chat_id", "game", "month", "user_id"})
            self._session.add(total := self._session.get(MonthTotalRow, key) or MonthTotalRow(**key))
            total.wins, total.matches = total.wins + result.has_won, total.matches + 1

    def since(self, chat_id: int, moment: float) -> Sequence[ResultRow]:
        """Returns the results of those who are still in the group, the newest first."""
        is_member = exists().where(col(MemberRow.chat_id) == chat_id, col(MemberRow.user_id) == ResultRow.user_id)
        query = select(ResultRow).where(ResultRow.chat_id == chat_id, ResultRow.ended_at >= moment, is_member)
        return self._session.exec(query.order_by(col(ResultRow.ended_at).desc())).all()

    def rivals(self, user_id: int, chat_id: int = NO_GROUP, *, only_for_two: bool = False) -> list[Rival]:
        """Returns the people whom this person has played in a group or by invitation, the most frequent first."""
        theirs = aliased(ResultRow)
        ahead = func.sum(cast((col(ResultRow.people_ahead) < theirs.people_ahead) & col(ResultRow.may_gain), Integer))
        behind = func.sum(cast((col(ResultRow.people_ahead) > theirs.people_ahead) & col(theirs.may_gain), Integer))
        query = (
            select(theirs.user_id, ahead, behind)
            .select_from(ResultRow)
            .join(theirs, (col(theirs.match_id) == ResultRow.match_id) & (col(theirs.user_id) != user_id))
            .where(ResultRow.user_id == user_id, ResultRow.chat_id == chat_id)
            .group_by(col(theirs.user_id))
            .order_by(func.count().desc(), func.max(theirs.ended_at).desc())
        )
        if only_for_two:
            query = query.join(MatchRow, col(MatchRow.id) == ResultRow.match_id).where(col(MatchRow.is_for_two))
        return [Rival(*row) for row in self._session.exec(query)]
