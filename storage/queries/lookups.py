"""Finds people, groups and matches for the operator. The bot itself never runs these, so they may scan a table."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import func
from sqlmodel import Session, col, select

from storage.queries import Queries
from storage.queries.matches import WITH_CHAT_AND_PEOPLE
from storage.tables import ChatRow, DealRow, HeartbeatRow, JournalRow, MatchRow, MoveRow, OutageRow, PersonRow, SeatRow


class Past(NamedTuple):
    """All that is stored of what has happened in a match."""

    match: MatchRow
    deal: DealRow | None
    moves: Sequence[MoveRow]
    journal: Sequence[JournalRow]
    outages: Sequence[OutageRow]


class Lookups(Queries[Session]):
    def person(self, user_id: int) -> PersonRow | None:
        return self._session.get(PersonRow, user_id)

    def group(self, chat_id: int) -> ChatRow | None:
        return self._session.get(ChatRow, chat_id) if chat_id < 0 else None

    def names(self) -> list[tuple[int, str]]:
        """Returns the id and name of each person, and the id and title of each group that has not moved."""
        people = select(PersonRow.id, PersonRow.name).where(~col(PersonRow.erased))
        groups = select(ChatRow.id, ChatRow.title).where(ChatRow.id < 0, col(ChatRow.moved_to).is_(None))
        return [*self._session.exec(groups), *self._session.exec(people)]

    def matches_of(self, chat_id: int, limit: int) -> tuple[Sequence[MatchRow], int]:
        """Returns a group's or a person's latest matches, with the open ones first, and how many there are in all."""
        is_theirs = col(MatchRow.chat_id) == chat_id
        if person := self.person(chat_id):
            is_theirs = col(MatchRow.id).in_(select(SeatRow.match_id).where(SeatRow.user_id == chat_id))
            if not person.erased:  # Their name must not lead back to the matches from which they once erased it.
                is_theirs &= col(MatchRow.ended_at).is_(None) | (col(MatchRow.ended_at) > person.erased_at)
        order = (col(MatchRow.ended_at).is_not(None), col(MatchRow.created_at).desc())
        latest = self._session.exec(WITH_CHAT_AND_PEOPLE.where(is_theirs).order_by(*order).limit(limit)).unique().all()
        return latest, self._session.exec(select(func.count()).select_from(MatchRow).where(is_theirs)).one()

    def past_of(self, match_id: str) -> Past | None:
        session = self._session
        if (match := session.get(MatchRow, match_id)) is None:
            return None
        moves = select(MoveRow).where(MoveRow.match_id == match_id).order_by(col(MoveRow.number))
        journal = select(JournalRow).where(JournalRow.match_id == match_id).order_by(col(JournalRow.number))
        outages = select(OutageRow).where(OutageRow.ended_at > match.created_at).order_by(col(OutageRow.ended_at))
        if match.ended_at:
            outages = outages.where(OutageRow.began_at < match.ended_at)
        deal = session.get(DealRow, match_id)
        return Past(match, deal, session.exec(moves).all(), session.exec(journal).all(), session.exec(outages).all())

    def last_heartbeat(self) -> float | None:
        return self._session.exec(select(HeartbeatRow.beat_at)).first()
