"""Timers, and the outages that push them back."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from sqlalchemy import Executable, bindparam, func, update
from sqlalchemy.orm import aliased
from sqlmodel import Session, col, select

from storage.errors import DatabaseDamaged
from storage.queries import Queries
from storage.states import TimerKind
from storage.tables import HeartbeatRow, MatchRow, OutageRow, SeatRow, TimerRow

# SQLite does not notice a garbled value on a sound-looking page. So each timer is looked up again by its key, as its
# match will look it up, and the two readings must agree.
_BY_KEY = aliased(TimerRow)
_WAKINGS = select(TimerRow.match_id, TimerRow.wake_at, TimerRow.kind, _BY_KEY.wake_at).outerjoin(
    _BY_KEY, col(_BY_KEY.match_id) == TimerRow.match_id
)
_EARLIEST = _WAKINGS.order_by(col(TimerRow.wake_at)).limit(bindparam("most"))
_WAKE_AT = update(TimerRow).where(col(TimerRow.match_id) == bindparam("match")).values(wake_at=bindparam("moment"))


class Waking(NamedTuple):
    match_id: str
    wake_at: float
    kind: TimerKind


class Timers(Queries[Session]):
    def earliest(self, limit: int) -> list[Waking]:
        return self._wakings(_EARLIEST, most=limit)

    def earliest_without(self, match_ids: Collection[str], limit: int) -> list[Waking]:
        """Uses the primary key's index, so that it reads neither these matches' rows nor the index of `wake_at`."""
        query = _WAKINGS.where(TimerRow.match_id > "", col(TimerRow.match_id).not_in(match_ids))
        return self._wakings(query.order_by(col(TimerRow.wake_at) + 0).limit(limit))

    def of_match(self, match_id: str) -> list[Waking]:
        return self._wakings(_WAKINGS.where(TimerRow.match_id == match_id))

    def match_ids(self) -> Sequence[str]:
        return self._session.exec(select(TimerRow.match_id)).all()

    def last_change(self) -> float | None:
        return self._session.exec(select(func.max(TimerRow.counted_until))).one()

    def slow_and_due(self, moment: float) -> Sequence[tuple[str, float]]:
        """Returns the id and `due_at` of each slow match that wakes by `moment`, other than for a computer's move."""
        query = select(TimerRow.match_id, TimerRow.due_at).join(MatchRow).where(col(MatchRow.slow))
        query = query.where(col(TimerRow.wake_at) <= moment, TimerRow.kind != TimerKind.COMPUTER)
        return self._session.exec(query.order_by(col(TimerRow.due_at))).all()

    def wake_at(self, moments: Mapping[str, float]) -> None:
        if moments:
            rows = [{"match": match_id, "moment": moment} for match_id, moment in moments.items()]
            self._session.connection().execute(_WAKE_AT, rows)

    def wake_the_reminded(self, moment: float) -> None:
        reminded = update(TimerRow).where(col(TimerRow.kind) == TimerKind.DEADLINE, col(TimerRow.reminded))
        self._session.exec(reminded.where(col(TimerRow.wake_at) > moment).values(wake_at=moment))

    def count_due(self, moment: float) -> int:
        return self._session.exec(select(func.count()).where(col(TimerRow.wake_at) <= moment)).one()

    def reminding(self, user_id: int, before: float) -> Sequence[str]:
        """Returns the matches that will remind this person by `before`."""
        waited_on = (col(SeatRow.match_id) == TimerRow.match_id) & (col(SeatRow.number) == TimerRow.seat)
        query = select(TimerRow.match_id).join(SeatRow, waited_on)
        return self._session.exec(query.where(SeatRow.user_id == user_id, col(TimerRow.remind_at) <= before)).all()

    def matches(self, *, with_slow_waits: bool) -> Sequence[str]:
        """Returns the matches that have a timer. A slow match that waits for a computer is always included."""
        query = select(TimerRow.match_id).join(MatchRow)
        is_soon = ~col(MatchRow.slow) | col(TimerRow.kind).in_((TimerKind.COMPUTER, TimerKind.VOTE))
        return self._session.exec(query if with_slow_waits else query.where(is_soon)).all()

    def set_outages_back(self, seconds: float) -> None:
        """Moves the outages back in time, along with every moment that they are compared with."""
        for table, moments in (
            (OutageRow, (col(OutageRow.began_at), col(OutageRow.ended_at))),
            (HeartbeatRow, (col(HeartbeatRow.beat_at),)),
            (TimerRow, (col(TimerRow.counted_until), col(TimerRow.delivered_at))),
        ):
            self._session.exec(update(table).values({moment: moment - seconds for moment in moments}))

    def outages_since(self, moment: float) -> Sequence[OutageRow]:
        query = select(OutageRow).where(OutageRow.ended_at > moment).order_by(col(OutageRow.ended_at))
        return self._session.exec(query).all()

    def _wakings(self, query: Executable, **parameters: int) -> list[Waking]:
        rows = self._session.connection().execute(query, parameters).all()
        if any(not isinstance(wake_at, float) or wake_at != by_key for _, wake_at, _, by_key in rows):
            raise DatabaseDamaged("a timer and its index disagree")
        return [Waking(*row[:3]) for row in rows]
