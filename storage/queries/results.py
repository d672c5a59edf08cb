"""Results, added up by month, by evening and by rival."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Integer, cast, func, update
from sqlalchemy.orm import aliased
from sqlmodel import Session, col, select

from storage.tables import PersonRow, ResultRow
from storage.tables.results import NO_GROUP


class MonthTotal(NamedTuple):
    month: str
    name: str
    wins: int
    matches: int
    rating_change: int


class Rival(NamedTuple):
    user_id: int
    ahead: int  # The person finished ahead of this rival in this many matches.
    behind: int


class Results:
    def __init__(self, session: Session) -> None:
        self._session = session

    def months(self, chat_id: int, game: str) -> list[MonthTotal]:
        """The newest month comes first, and within a month the best person does."""
        wins, matches, change = (
            func.sum(cast(ResultRow.has_won, Integer)),
            func.count(),
            func.sum(ResultRow.rating_change),
        )
        query = (
            select(ResultRow.month, PersonRow.name, wins, matches)
            .add_columns(change)
            .join(PersonRow, col(PersonRow.id) == ResultRow.user_id)
            .where(col(ResultRow.chat_id) == chat_id, col(ResultRow.game) == game)
            .group_by(col(ResultRow.month), col(PersonRow.id))
            .order_by(col(ResultRow.month).desc(), wins.desc(), change.desc(), matches, col(PersonRow.id))
        )
        return [MonthTotal(*row) for row in self._session.execute(query)]

    def since(self, chat_id: int, moment: float) -> Sequence[ResultRow]:
        """The newest result comes first."""
        query = select(ResultRow).where(ResultRow.chat_id == chat_id, ResultRow.ended_at >= moment)
        return self._session.exec(query.order_by(col(ResultRow.ended_at).desc())).all()

    def rivals(self, user_id: int) -> list[Rival]:
        """Returns the people whom this person has played by invitation, the most frequent first."""
        theirs = aliased(ResultRow)
        ahead = func.sum(cast(col(ResultRow.people_ahead) < theirs.people_ahead, Integer))
        behind = func.sum(cast(col(ResultRow.people_ahead) > theirs.people_ahead, Integer))
        query = (
            select(theirs.user_id, ahead, behind)
            .select_from(ResultRow)
            .join(theirs, (col(theirs.match_id) == ResultRow.match_id) & (col(theirs.user_id) != user_id))
            .where(ResultRow.user_id == user_id, ResultRow.chat_id == NO_GROUP)
            .group_by(col(theirs.user_id))
            .order_by(func.count().desc(), func.max(theirs.ended_at).desc())
        )
        return [Rival(*row) for row in self._session.exec(query)]

    def move_to_chat(self, old_id: int, new_id: int) -> None:
        self._session.exec(update(ResultRow).where(col(ResultRow.chat_id) == old_id).values(chat_id=new_id))
