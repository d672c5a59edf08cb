"""The deal of the day: who has played it, how they did, and who may see that."""

from collections.abc import Collection, Sequence

from sqlmodel import Session, col, select

from storage.tables import DailyDealRow, DailyScoreRow, MatchRow, MemberRow, PersonRow


class Daily:
    def __init__(self, session: Session) -> None:
        self._session = session

    def match_of(self, user_id: int, day: str, game: str) -> str | None:
        """Finds the person's try, whatever its status. An erasure keeps their matches, so it gives no second try."""
        query = select(MatchRow.id).where(MatchRow.chat_id == user_id, MatchRow.day == day, MatchRow.game == game)
        return self._session.exec(query).first()

    def deal_without_par(self) -> DailyDealRow | None:
        query = select(DailyDealRow).where(col(DailyDealRow.has_par) == False)  # noqa: E712
        return self._session.exec(query.limit(1)).first()

    def played(self, user_id: int) -> Sequence[tuple[str, str]]:
        """Returns the day and the game of each of the person's scores, the latest first."""
        query = select(DailyScoreRow.day, DailyScoreRow.game).where(DailyScoreRow.user_id == user_id)
        return self._session.exec(query.order_by(col(DailyScoreRow.day).desc())).all()

    def groups_of(self, user_id: int) -> Sequence[int]:
        return self._session.exec(select(MemberRow.chat_id).where(MemberRow.user_id == user_id)).all()

    def members_of(self, chat_id: int) -> Sequence[MemberRow]:
        return self._session.exec(select(MemberRow).where(MemberRow.chat_id == chat_id)).all()

    def scores(self, day: str, chat_ids: Collection[int], user_id: int | None) -> Sequence[tuple[DailyScoreRow, str]]:
        """Returns the day's scores of this person and of the members of these groups, each with a name."""
        members = select(MemberRow.user_id).where(col(MemberRow.chat_id).in_(chat_ids))
        query = (
            select(DailyScoreRow, PersonRow.name)
            .join(PersonRow, col(PersonRow.id) == DailyScoreRow.user_id)
            .where(DailyScoreRow.day == day, col(PersonRow.id).in_(members) | (col(PersonRow.id) == user_id))
        )
        return self._session.exec(query.order_by(col(PersonRow.id))).all()
