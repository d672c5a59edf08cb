"""Keeps the rows of live matches between their moves, since loading takes a third of a transaction."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import Any

from sqlalchemy import Connection, Delete, Update, event, inspect, select
from sqlalchemy.orm.attributes import set_committed_value
from sqlmodel import Session, SQLModel, col

from storage.states import Status
from storage.tables import ChatRow, MatchRow, PersonRow, SeatRow, TimerRow

MOST_KEPT = 1200  # Each takes about 30 kB.
# A statement with this execution option must be followed by `KeptMatches.read_again`.
READ_AGAIN = "read_again"
_TABLES = {str(table.__tablename__) for table in (MatchRow, SeatRow, TimerRow, PersonRow, ChatRow)}

_Shared = tuple[type[SQLModel], int]  # This names a person or a chat, which several matches may each hold a copy of.


class KeptMatches:
    """A transaction takes a match out, and only its commit puts it back. Any other write drops what it may outdate."""

    def __init__(self) -> None:
        self.is_flushing = False
        self._rows: dict[str, MatchRow] = {}
        self._holders: dict[_Shared, set[str]] = {}
        self._loaded: list[MatchRow] = []
        self._may_keep, self._has_read_again = True, False

    def __iter__(self) -> Iterator[MatchRow]:
        return iter(self._rows.values())

    def __len__(self) -> int:
        return len(self._rows)

    def watch(self, connection: Connection) -> None:
        """Starts afresh, because another replica may have worked while this process had no connection."""
        self._clear()
        event.listen(connection, "before_execute", self._note_statement)

    def take(self, session: Session, match_id: str) -> MatchRow | None:
        """Returns None if the match is not kept, or if the session has already read another copy of one of its rows."""
        if (row := self._drop(match_id)) is None:
            return None
        known = session.identity_map
        if known and any(known.get(inspect(part, raiseerr=True).key, part) is not part for part in _parts_of(row)):
            return None
        session.add_all([row, row.chat, *(seat.person for seat in row.seats if seat.person)])
        return row

    def note_loaded(self, rows: Iterable[MatchRow]) -> None:
        self._loaded += rows

    def note_changed(self, rows: Iterable[object]) -> None:
        for row in rows:
            if isinstance(row, PersonRow | ChatRow):
                for match_id in list(self._holders.get((type(row), row.id), ())):
                    self._drop(match_id)
            elif isinstance(row, MatchRow | SeatRow | TimerRow):
                self._drop(row.id if isinstance(row, MatchRow) else row.match_id)

    def read_again(self, session: Session, match_ids: Collection[str], columns: Sequence[Any]) -> None:
        """Follows a statement that has written these columns, of the matches' own rows or of their timers."""
        self._has_read_again, is_timer = True, columns[0].class_ is TimerRow
        self._may_keep = self._may_keep and not self._loaded
        if kept := [match_id for match_id in match_ids if match_id in self._rows]:
            key = col(TimerRow.match_id if is_timer else MatchRow.id)
            for match_id, *values in session.connection().execute(select(key, *columns).where(key.in_(kept))):
                match = self._rows[match_id]
                for column, value in zip(columns, values, strict=True):
                    set_committed_value(match.timer if is_timer else match, column.key, value)

    def end_transaction(self, *, is_committed: bool) -> None:
        if is_committed and self._may_keep:
            for row in self._loaded:
                if row.status is Status.RUNNING and not row.slow:
                    self._keep(row)
        elif self._has_read_again and not is_committed:
            self._clear()
        self._loaded, self._may_keep, self._has_read_again = [], True, False

    def _note_statement(self, _: Connection, statement: object, *rest: Any) -> None:
        if self.is_flushing or not isinstance(statement, Update | Delete) or rest[-1].get(READ_AGAIN):
            return
        if getattr(statement.table, "name", None) in _TABLES:
            self._clear()
            self._may_keep = False

    def _keep(self, row: MatchRow) -> None:
        self._drop(row.id)
        if len(self._rows) >= MOST_KEPT:
            self._drop(next(iter(self._rows)))
        self._rows[row.id] = row
        for shared in _shared_by(row):
            self._holders.setdefault(shared, set()).add(row.id)

    def _drop(self, match_id: str) -> MatchRow | None:
        row = self._rows.pop(match_id, None)
        for shared in _shared_by(row) if row else ():
            self._holders[shared].remove(match_id)
            if not self._holders[shared]:
                del self._holders[shared]
        return row

    def _clear(self) -> None:
        self._rows.clear()
        self._holders.clear()


class KeepingSession(Session):
    """A session that tells the kept matches of each row that it writes."""

    def __init__(self, connection: Connection | None, kept: KeptMatches) -> None:
        # Without `autobegin=False`, a late query would begin a transaction that nobody commits, and later ones would
        # join it.
        super().__init__(connection, expire_on_commit=False, autobegin=False)
        self.kept = kept

    def flush(self, objects: Sequence[Any] | None = None) -> None:
        if self.kept:
            self.kept.note_changed((*self.new, *self.dirty, *self.deleted))
        self.kept.is_flushing = True
        try:
            super().flush(objects)
        finally:
            self.kept.is_flushing = False


def _parts_of(row: MatchRow) -> list[SQLModel]:
    return [part for part in (row, row.chat, row.timer, *row.seats, *(seat.person for seat in row.seats)) if part]


def _shared_by(row: MatchRow) -> list[_Shared]:
    return [(ChatRow, row.chat_id), *((PersonRow, seat.user_id) for seat in row.seats if seat.user_id)]
