"""Moves what is stored of a group to the supergroup that it has become, in a few statements whatever its size."""

from sqlalchemy import delete, exists, inspect, update
from sqlalchemy.orm import aliased
from sqlmodel import Session, col, select

from storage.tables import (
    CallRequestRow,
    ChatRow,
    DeckRow,
    FeatRow,
    MatchRow,
    MemberRow,
    MonthTotalRow,
    RatingRow,
    ResultRow,
    TournamentRow,
)

_KeyedByChat = type[CallRequestRow | DeckRow | FeatRow | MemberRow | MonthTotalRow | RatingRow]
_UNTRACKED = {"synchronize_session": False}


class Groups:
    def __init__(self, session: Session) -> None:
        self._session = session

    def move(self, old_id: int, new: ChatRow) -> None:
        for match in [row for row in self._session if isinstance(row, MatchRow) and row.chat_id == old_id]:
            match.chat, match.chat_id = new, new.id
        for tournament in self._session.exec(select(TournamentRow).where(TournamentRow.chat_id == old_id)):
            tournament.chat_id = new.id
        for listed in (MatchRow, ResultRow):
            moved = update(listed).where(col(listed.chat_id) == old_id).values(chat_id=new.id)
            self._session.exec(moved, execution_options=_UNTRACKED)
        for table in (CallRequestRow, DeckRow, FeatRow, MemberRow, MonthTotalRow, RatingRow):
            self._move_unless_there(table, old_id, new.id)
        for old in self._session.exec(select(MonthTotalRow).where(MonthTotalRow.chat_id == old_id)).all():
            total = self._session.get_one(MonthTotalRow, (new.id, old.game, old.month, old.user_id))
            total.wins, total.matches = total.wins + old.wins, total.matches + old.matches
        for emptied in (CallRequestRow, DeckRow, MemberRow, MonthTotalRow):
            self._session.exec(delete(emptied).where(col(emptied.chat_id) == old_id))

    def _move_unless_there(self, table: _KeyedByChat, old_id: int, new_id: int) -> None:
        """The supergroup may have rows of its own, if people played there before the bot heard of the move."""
        there = aliased(table)
        keys = (key.name for key in inspect(table, raiseerr=True).primary_key if key.name != "chat_id")
        is_there = exists().where(
            col(there.chat_id) == new_id, *(getattr(there, key) == getattr(table, key) for key in keys)
        )
        moved = update(table).where(col(table.chat_id) == old_id, ~is_there).values(chat_id=new_id)
        self._session.exec(moved, execution_options=_UNTRACKED)
