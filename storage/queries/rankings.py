"""A group's rankings, a page at a time. They list only the people who are still in the group."""

from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Select, exists, func, select
from sqlalchemy.orm import Mapped
from sqlmodel import Session, col

from storage.states import Stage
from storage.tables import FeatRow, MemberRow, MonthTotalRow, PersonRow, RatingRow, TournamentRow

_Table = type[RatingRow | MonthTotalRow | FeatRow]
_BEST_OF_A_MONTH = (col(MonthTotalRow.wins).desc(), col(MonthTotalRow.matches), col(MonthTotalRow.user_id))


class Ranked(NamedTuple):
    rank: int  # Ranks start at 1, and equal figures share a rank.
    name: str
    figure: int  # The list is ordered by this figure.
    other_figure: int


class Some(NamedTuple):
    """The first few of a number of people."""

    names: list[str]
    total: int


class Title(NamedTuple):
    month: str
    wins: int
    holders: Some


class BestFeat(NamedTuple):
    kind: str
    name: str
    size: int


class Champion(NamedTuple):
    name: str
    tournaments: int


class GroupRanking:
    """The lists of one game in one group. Each is read in the order of an index, and stops where its page ends."""

    def __init__(self, session: Session, chat_id: int, game: str) -> None:
        self._session, self._chat_id, self.game = session, chat_id, game

    def has_ratings(self) -> bool:
        return self._session.execute(self._named(RatingRow).limit(1)).first() is not None

    def count_ratings(self) -> int:
        return self._session.scalar(select(func.count()).where(*self._here(RatingRow))) or 0

    def count_results(self, month: str) -> int:
        query = select(func.sum(MonthTotalRow.matches)).where(*self._here(MonthTotalRow))
        return self._session.scalar(query.where(col(MonthTotalRow.month) == month)) or 0

    def count_players(self, month: str) -> int:
        query = select(func.count()).where(*self._here(MonthTotalRow))
        return self._session.scalar(query.where(col(MonthTotalRow.month) == month)) or 0

    def all_time(self, skip: int, limit: int) -> list[Ranked]:
        """Ranks by the rating, and gives the wins with it."""
        points, wins = col(RatingRow.points), col(RatingRow.wins)
        query = self._named(RatingRow, points, wins).order_by(points.desc(), wins.desc(), col(RatingRow.user_id))
        return self._ranked(query, points, skip, limit)

    def winners(self, month: str, skip: int, limit: int) -> list[Ranked]:
        """Ranks by the wins, and gives the number of matches with them."""
        wins = col(MonthTotalRow.wins)
        query = self._named(MonthTotalRow, wins, col(MonthTotalRow.matches)).order_by(*_BEST_OF_A_MONTH)
        return self._ranked(query.where(col(MonthTotalRow.month) == month, wins > 0), wins, skip, limit)

    def with_wins(self, month: str, wins: int, limit: int) -> Some:
        query = self._named(MonthTotalRow).where(col(MonthTotalRow.month) == month, col(MonthTotalRow.wins) == wins)
        names = list(self._session.scalars(query.order_by(*_BEST_OF_A_MONTH).limit(limit)))
        return Some(names, len(names) if len(names) < limit else self._count(query))

    def last_title(self, before: str, most_named: int) -> Title | None:
        """Returns the latest month that has a champion. Everyone who has its most wins holds the title."""
        month, wins = col(MonthTotalRow.month), col(MonthTotalRow.wins)
        query = self._named(MonthTotalRow, month, wins).where(month < before, wins > 0)
        rows = self._session.execute(query.order_by(month.desc(), *_BEST_OF_A_MONTH).limit(most_named)).all()
        if not rows:
            return None
        _, latest, most = rows[0]
        names = [name for name, *figures in rows if figures == [latest, most]]
        total = len(names) if len(names) < most_named else self._count(query.where(month == latest, wins == most))
        return Title(latest, most, Some(names, total))

    def best_feats(self) -> list[BestFeat]:
        """Returns the best feat of each kind. A record stands until it is beaten, so the earlier of two holds it."""
        kind, size = col(FeatRow.kind), col(FeatRow.size)
        query = self._named(FeatRow, kind, size).order_by(kind, size.desc(), col(FeatRow.done_at), col(FeatRow.move))
        found: list[BestFeat] = []
        while row := self._session.execute(query.where(kind > (found[-1].kind if found else "")).limit(1)).first():
            found.append(BestFeat(row.kind, row.name, row.size))
        return found

    def tournament_champions(self, limit: int) -> list[Champion]:
        """Returns those who have won the most tournaments. Of two with as many, the latest to win comes first."""
        champion, won = col(TournamentRow.champion_id), func.count()
        query = select(col(PersonRow.name), won).select_from(TournamentRow).join(PersonRow, champion == PersonRow.id)
        query = query.where(
            col(TournamentRow.chat_id) == self._chat_id,
            col(TournamentRow.stage) == Stage.FINISHED,
            col(TournamentRow.game) == self.game,
            exists().where(col(MemberRow.chat_id) == self._chat_id, col(MemberRow.user_id) == champion),
        )
        query = query.group_by(col(PersonRow.id)).order_by(won.desc(), func.max(TournamentRow.stage_began_at).desc())
        return [Champion(*row) for row in self._session.execute(query.limit(limit))]

    def _here(self, table: _Table) -> tuple[ColumnElement[bool], ...]:
        return col(table.chat_id) == self._chat_id, col(table.game) == self.game

    def _named(self, table: _Table, *columns: Mapped[Any]) -> Select[Any]:
        """Subqueries stand in for joins, so that the database always follows the list's own index."""
        name = select(col(PersonRow.name)).where(col(PersonRow.id) == table.user_id).scalar_subquery()
        is_member = exists().where(col(MemberRow.chat_id) == self._chat_id, col(MemberRow.user_id) == table.user_id)
        return select(name.label("name"), *columns).select_from(table).where(*self._here(table), is_member)

    def _count(self, query: Select[Any]) -> int:
        return self._session.scalar(query.with_only_columns(func.count()).order_by(None)) or 0

    def _ranked(self, query: Select[Any], figure: Mapped[int], skip: int, limit: int) -> list[Ranked]:
        page: list[Ranked] = []
        for at, (name, own, other) in enumerate(self._session.execute(query.offset(skip).limit(limit)).all(), skip):
            if page:
                rank = page[-1].rank if page[-1].figure == own else at + 1
            else:  # A tie may have begun on an earlier page.
                rank = 1 + self._count(query.where(figure > own)) if skip else 1
            page.append(Ranked(rank, name, own, other))
        return page
