"""Moves what is stored of a group to the supergroup that it has become, in a few statements whatever its size."""

from sqlalchemy import delete, exists, inspect, update
from sqlalchemy.orm import aliased
from sqlmodel import Session, col, select

from storage.queries import Queries
from storage.tables import (
    CallRequestRow,
    ChatRow,
    DeckRow,
    FeatRow,
    KeptOutRow,
    MatchRow,
    MemberPassRow,
    MemberRow,
    MonthTotalRow,
    RatingRow,
    ResultRow,
    TournamentRow,
)

_KeyedByChat = type[
    CallRequestRow | DeckRow | FeatRow | KeptOutRow | MemberPassRow | MemberRow | MonthTotalRow | RatingRow
]
_EMPTIED = (CallRequestRow, DeckRow, KeptOutRow, MemberPassRow, MemberRow, MonthTotalRow)
_UNTRACKED = {"synchronize_session": False}


class Groups(Queries[Session]):
    def move(self, old_id: int, new: ChatRow) -> None:
        for match in [row for row in self._session if isinstance(row, MatchRow) and row.chat_id == old_id]:
            match.chat, match.chat_id = new, new.id
        for tournament in self._session.exec(select(TournamentRow).where(TournamentRow.chat_id == old_id)):
            tournament.chat_id = new.id
        for listed in (MatchRow, ResultRow):
            moved = update(listed).where(col(listed.chat_id) == old_id).values(chat_id=new.id)
            self._session.exec(moved, execution_options=_UNTRACKED)
        for table in (*_EMPTIED, FeatRow, RatingRow):
            self._move_unless_there(table, old_id, new.id)
        for old in self._session.exec(select(MonthTotalRow).where(MonthTotalRow.chat_id == old_id)).all():
            total = self._session.get_one(MonthTotalRow, (new.id, old.game, old.month, old.user_id))
            total.wins, total.matches = total.wins + old.wins, total.matches + old.matches
        for emptied in _EMPTIED:
            self._session.exec(delete(emptied).where(col(emptied.chat_id) == old_id))
        kept_out = select(KeptOutRow.user_id).where(KeptOutRow.chat_id == new.id)
        for barred in (CallRequestRow, MemberRow):  # They may have got in before the bot heard of the move.
            self._session.exec(delete(barred).where(col(barred.chat_id) == new.id, col(barred.user_id).in_(kept_out)))

    def _move_unless_there(self, table: _KeyedByChat, old_id: int, new_id: int) -> None:
        """The supergroup may have rows of its own, if people played there before the bot heard of the move."""
        there = aliased(table)
        keys = (key.name for key in inspect(table, raiseerr=True).primary_key if key.name != "chat_id")
        is_there = exists().where(
            col(there.chat_id) == new_id, *(getattr(there, key) == getattr(table, key) for key in keys)
        )
        moved = update(table).where(col(table.chat_id) == old_id, ~is_there).values(chat_id=new_id)
        self._session.exec(moved, execution_options=_UNTRACKED)
