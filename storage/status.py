"""What a database holds, in figures. It reads only the columns of release 1.0, so no migration is needed."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, TypeVar

from sqlalchemy import Boolean, ColumnElement, Connection, Select, column, distinct, func, select, table
from sqlalchemy.exc import DBAPIError

from storage import damage

T = TypeVar("T")
DAY = 24 * 3600
PERIODS = {"day": DAY, "week": 7 * DAY, "month": 30 * DAY}
STUCK_AFTER = 15 * 60  # This many seconds is far longer than a restart or a flood wait.
_STATUSES = ("lobby", "running", "finished", "cancelled", "set_aside")

_people = table("people", column("reachable", Boolean), column("erased", Boolean))
_chats = table("chats", column("id"), column("moved_to"), column("refused", Boolean))
_matches = table(
    "matches",
    *map(column, ("id", "game", "chat_id", "status", "paused", "created_at", "ended_at")),
    column("dirty", Boolean),
)
_seats = table("seats", column("match_id"), column("user_id"))
_timers = table("timers", column("match_id"), column("wake_at"), column("counted_until"))
_notices = table("notices", column("match_id"), column("chat_id"), column("created_at"))
_heartbeat = table("heartbeat", column("beat_at"))


@dataclass(frozen=True, slots=True)
class Stuck:
    match: str | None  # It is None for a message that is not about a match.
    chat: int
    reason: str  # It is "no_timer", "overdue", "set_aside" or "undelivered".
    seconds: int | None  # It is None if the length of the delay is not known.


@dataclass(frozen=True, slots=True)
class Report:
    """A database's figures. A section is None if it needs a damaged page."""

    seconds_since_contact: int | None
    people: dict[str, int] | None
    groups: dict[str, int] | None
    matches: dict[str, int] | None
    games: dict[str, int] | None
    activity: dict[str, dict[str, int]] | None
    stuck: list[Stuck] | None
    damaged: bool


def read_report(connection: Connection, now: float) -> Report:
    damaged = damage.is_found_in(connection)

    def if_readable(read: Callable[[], T]) -> T | None:
        nonlocal damaged
        try:
            return read()
        except DBAPIError as error:
            if not damage.is_shown_by(error.orig):
                raise
            damaged = True  # The quick check can miss this, since it does not compare an index with its table.
            return None

    def count(rows: Any, *conditions: ColumnElement[bool]) -> int:
        return connection.scalar(select(func.count()).select_from(rows).where(*conditions)) or 0

    def count_by(key: ColumnElement[str]) -> dict[str, int]:
        return dict(connection.execute(select(key, func.count()).group_by(key).order_by(key)).all())

    def people() -> dict[str, int]:
        return {
            "total": count(_people),
            "reachable": count(_people, _people.c.reachable),
            "erased": count(_people, _people.c.erased),
        }

    def groups() -> dict[str, int]:
        is_group = (_chats.c.id < 0) & _chats.c.moved_to.is_(None)
        return {"total": count(_chats, is_group), "refusing": count(_chats, is_group, _chats.c.refused)}

    def matches() -> dict[str, int]:
        return {
            "total": count(_matches),
            **dict.fromkeys(_STATUSES, 0) | count_by(_matches.c.status),
            "paused": count(_matches, _matches.c.status == "running", _matches.c.paused != ""),
        }

    beat_at = if_readable(lambda: connection.scalar(select(func.max(_heartbeat.c.beat_at))))
    report = Report(
        seconds_since_contact=None if beat_at is None else max(0, int(now - beat_at)),
        people=if_readable(people),
        groups=if_readable(groups),
        matches=if_readable(matches),
        games=if_readable(lambda: count_by(_matches.c.game)),
        activity=if_readable(lambda: {name: _activity(connection, now - length) for name, length in PERIODS.items()}),
        stuck=if_readable(lambda: list(_stuck(connection, now))),
        damaged=damaged,
    )
    if damaged:
        connection.rollback()  # SQLite refuses to commit a transaction that has met damage, even one that only read.
    return report


def _activity(connection: Connection, since: float) -> dict[str, int]:
    """People and groups count if they had a match open at any moment since then."""
    match, matches = _matches.c, select(func.count()).select_from(_matches)
    was_open = match.status.in_(("lobby", "running")) | (match.ended_at >= since)
    queries: dict[str, Select[Any]] = {
        "opened": matches.where(match.created_at >= since),
        "finished": matches.where(match.status == "finished", match.ended_at >= since),
        "cancelled": matches.where(match.status == "cancelled", match.ended_at >= since),
        "people": select(func.count(distinct(_seats.c.user_id))).where(_seats.c.match_id == match.id, was_open),
        "groups": select(func.count(distinct(match.chat_id))).where(match.chat_id < 0, was_open),
    }
    return {name: connection.scalar(query) or 0 for name, query in queries.items()}


def _stuck(connection: Connection, now: float) -> Iterator[Stuck]:
    match, timer, notice, long_ago = _matches.c, _timers.c, _notices.c, now - STUCK_AFTER
    # Every change to an open match sets its timer afresh, so the timer says when it last changed.
    changed_at = func.coalesce(timer.counted_until, match.ended_at, match.created_at)
    reasons = {
        "set_aside": (match.status == "set_aside", match.ended_at),
        "no_timer": (match.status.in_(("lobby", "running")) & timer.match_id.is_(None), timer.wake_at),
        "overdue": (timer.wake_at < long_ago, timer.wake_at),
        "undelivered": (match.dirty & (changed_at < long_ago), changed_at),
    }
    listed = set()
    for reason, (condition, since) in reasons.items():
        query = select(match.id, match.chat_id, since).outerjoin(_timers, timer.match_id == match.id)
        for match_id, chat_id, moment in connection.execute(query.where(condition).order_by(match.created_at)):
            if match_id not in listed:
                listed.add(match_id)
                yield Stuck(match_id, chat_id, reason, None if moment is None else int(now - moment))
    owed = select(notice.match_id, notice.chat_id, func.min(notice.created_at)).where(notice.created_at < long_ago)
    for match_id, chat_id, moment in connection.execute(owed.group_by(notice.match_id, notice.chat_id)):
        if match_id not in listed:
            yield Stuck(match_id, chat_id, "undelivered", int(now - moment))
