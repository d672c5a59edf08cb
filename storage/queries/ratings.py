"""Queries of people's ratings."""

from collections.abc import Collection, Sequence

from sqlalchemy import func
from sqlmodel import Session, col, select

from storage.queries import Queries
from storage.tables import ChatRow, FeatRow, RatingRow


class Ratings(Queries[Session]):
    def note_feat(self, feat: FeatRow) -> None:
        """Keeps the feat if it beats the person's best of its kind."""
        best = self._session.get(FeatRow, (feat.chat_id, feat.game, feat.user_id, feat.kind))
        if best is None or feat.size > best.size:
            self._session.merge(feat)

    def best_feats_of(self, user_id: int) -> dict[str, dict[str, int]]:
        """Returns, for each game, the size of the person's best feat of each kind, wherever they did it."""
        query = select(FeatRow.game, FeatRow.kind, func.max(FeatRow.size)).where(FeatRow.user_id == user_id)
        best: dict[str, dict[str, int]] = {}
        for game, kind, size in self._session.exec(query.group_by(col(FeatRow.game), col(FeatRow.kind))):
            best.setdefault(game, {})[kind] = size
        return best

    def has_any(self, chat_id: int, user_id: int, games: Collection[str]) -> bool:
        query = select(RatingRow.game).where(RatingRow.chat_id == chat_id, RatingRow.user_id == user_id)
        return self._session.exec(query.where(col(RatingRow.game).in_(games))).first() is not None

    def of_person(self, user_id: int) -> Sequence[tuple[RatingRow, str]]:
        """Returns each rating with its chat's title, which is empty if it has no chat."""
        title = func.coalesce(ChatRow.title, "")
        query = select(RatingRow, title).outerjoin(ChatRow, col(ChatRow.id) == RatingRow.chat_id)
        return self._session.exec(query.where(RatingRow.user_id == user_id).order_by(col(RatingRow.chat_id))).all()
