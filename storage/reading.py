"""Reads a database while the bot is running."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from sqlalchemy import Connection, case, func, inspect
from sqlalchemy.exc import DBAPIError
from sqlmodel import Session, col, select

from storage import engines, schema
from storage.errors import CannotOpen, WrongDatabase
from storage.queries.matches import moves_of
from storage.states import Status
from storage.tables import DealRow, HeartbeatRow, MatchRow, OutageRow, SeatRow

_CHAT_OR_HOST = case((col(MatchRow.chat_id) > 0, MatchRow.host_id), else_=MatchRow.chat_id)


class DealtMatch(NamedTuple):
    id: str
    chat_id: int
    status: str
    user_ids: list[int | None]
    head: dict[str, Any]
    moves: list[list[Any]]


@contextmanager
def snapshot(url: str) -> Iterator[Connection]:
    """Yields the database as it is at one moment, without creating or migrating it."""
    parsed = engines.parse_url(url)
    location, file = engines.describe(parsed), engines.sqlite_file(parsed)
    if file and not file.is_file():
        raise CannotOpen(f"there is no database at {location}")
    try:
        with engines.make_engine(parsed, reading=True).begin() as connection:
            if not _is_ours(connection):
                raise CannotOpen(f"{location} is not a Carteado database")
            yield connection
    except DBAPIError as error:
        raise CannotOpen(f"cannot read the database {location}: {engines.cause_of(error)}") from None


def _is_ours(connection: Connection) -> bool:
    try:
        return schema.version(connection) is not None
    except WrongDatabase:
        return False


def dealt_matches(connection: Connection, match_id: str | None = None) -> Iterator[DealtMatch]:
    query = select(MatchRow.id, _CHAT_OR_HOST, MatchRow.status).join(DealRow).order_by(col(MatchRow.created_at))
    with Session(connection) as session:
        for found, chat_id, status in session.exec(
            query if match_id is None else query.where(MatchRow.id == match_id)
        ).all():
            seats = select(SeatRow.user_id).where(SeatRow.match_id == found).order_by(col(SeatRow.number))
            head = session.get_one(DealRow, found).head
            yield DealtMatch(found, chat_id, status, list(session.exec(seats)), head, moves_of(session, found))


def matches_with_live_seeds(connection: Connection, today: str, reopening_lasts: float) -> set[str]:
    """Returns the unfinished matches, and every try at a deal of the day that somebody can still begin or finish."""
    with Session(connection) as session:
        live = set(session.exec(select(MatchRow.id).where(MatchRow.status != Status.FINISHED)))
        if all(column["name"] != "day" for column in inspect(connection).get_columns("matches")):
            return live  # Release 1.0 has no deal of the day.
        unfinished = select(MatchRow.day, MatchRow.game, MatchRow.status, MatchRow.ended_at).where(
            MatchRow.day != "", MatchRow.status != Status.FINISHED
        )
        in_play = {
            (day, game)
            for day, game, status, ended_at in session.exec(unfinished).all()
            if status != Status.CANCELLED or _uptime_since(session, ended_at or 0) <= reopening_lasts
        }
        tries = session.exec(select(MatchRow.id, MatchRow.day, MatchRow.game).where(MatchRow.day != ""))
        return live | {match_id for match_id, day, game in tries if day >= today or (day, game) in in_play}


def _uptime_since(session: Session, moment: float) -> float:
    """Counts only up to the last heartbeat, since a bot that is stopped now will count the rest as an outage."""
    last_beat = session.scalar(select(func.max(HeartbeatRow.beat_at))) or moment
    outages = session.exec(select(OutageRow.began_at, OutageRow.ended_at).where(OutageRow.ended_at > moment))
    return last_beat - moment - sum(ended_at - max(began_at, moment) for began_at, ended_at in outages)
