"""Tournaments, their entrants and their sittings."""

from collections.abc import Sequence

from sqlalchemy import delete, func
from sqlmodel import Session, col, select

from storage.queries import Queries
from storage.states import OPEN_STAGES
from storage.tables import BoardRow, EntrantRow, SittingRow, TournamentRow

_IS_OPEN = col(TournamentRow.stage).in_(OPEN_STAGES)


class Tournaments(Queries[Session]):
    def open_in(self, chat_id: int) -> Sequence[str]:
        return self._session.exec(select(TournamentRow.id).where(TournamentRow.chat_id == chat_id, _IS_OPEN)).all()

    def all_open(self) -> Sequence[str]:
        return self._session.exec(select(TournamentRow.id).where(_IS_OPEN)).all()

    def dirty(self, chat_id: int | None = None) -> Sequence[str]:
        query = select(TournamentRow.id).where(col(TournamentRow.dirty) == True)  # noqa: E712
        return self._session.exec(query if chat_id is None else query.where(TournamentRow.chat_id == chat_id)).all()

    def open_to(self, user_id: int) -> Sequence[str]:
        query = select(TournamentRow.id).join(EntrantRow).where(EntrantRow.user_id == user_id, _IS_OPEN)
        return self._session.exec(query).all()

    def of_match(self, match_id: str) -> str | None:
        return self._session.exec(select(SittingRow.tournament_id).where(SittingRow.match_id == match_id)).first()

    def entrants(self, tournament_id: str) -> list[EntrantRow]:
        query = select(EntrantRow).where(EntrantRow.tournament_id == tournament_id)
        return list(self._session.exec(query.order_by(col(EntrantRow.number))))

    def sittings(self, tournament_id: str) -> list[SittingRow]:
        query = select(SittingRow).where(SittingRow.tournament_id == tournament_id)
        return list(self._session.exec(query.order_by(col(SittingRow.round), col(SittingRow.table_number))))

    def due(self, moment: float, limit: int) -> Sequence[str]:
        return self._session.exec(
            select(TournamentRow.id).where(col(TournamentRow.due_at) <= moment).limit(limit)
        ).all()

    def next_due(self) -> float | None:
        return self._session.exec(select(func.min(TournamentRow.due_at))).one()

    def forget(self, row: TournamentRow) -> None:
        """Deletes all of an ended tournament that no ranking reads."""
        for table in (BoardRow, EntrantRow, SittingRow):
            self._session.exec(delete(table).where(col(table.tournament_id) == row.id))
        row.due_at, row.dirty = None, False
        if row.champion_id is None:
            self._session.delete(row)
