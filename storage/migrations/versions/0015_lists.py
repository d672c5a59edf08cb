"""Stores what the lists need, so that none of them replays a match or adds up a whole group.

Each finished match is replayed once here, for its places.
"""

from collections import deque
from collections.abc import Sequence
from itertools import dropwhile
from typing import Any

import sqlalchemy as sa
from alembic import op

from engine.ai.par import Result
from engine.coach import sortable_merit
from engine.position import Position
from engine.record import Record

revision = "0015"
down_revision = "0014"

_FINISHED = sa.text(
    "SELECT id FROM matches JOIN deals ON match_id = id WHERE status = 'finished' AND purpose != 'tutorial'"
)
_HEAD = sa.text("SELECT head FROM deals WHERE match_id = :id").columns(head=sa.JSON())
_MOVES = sa.text("SELECT seat, text FROM moves WHERE match_id = :id ORDER BY number")
_JOURNAL = sa.text(
    "SELECT kind, details, before_move, written_at FROM journal WHERE match_id = :id ORDER BY number"
).columns(details=sa.JSON())
_PRESENT = sa.text("SELECT number, user_id FROM seats WHERE match_id = :id AND user_id > 0 AND presence = 'here'")
_SET_PLACE = sa.text("UPDATE seats SET place = :place WHERE match_id = :id AND number = :number")
_RATINGS = sa.text("SELECT chat_id, game, user_id, mu, sigma, feats, feats_order FROM ratings").columns(
    feats=sa.JSON(), feats_order=sa.JSON()
)
_SET_POINTS = sa.text(
    "UPDATE ratings SET points = :points WHERE chat_id = :chat_id AND game = :game AND user_id = :user_id"
)
_LONGEST_EXCUSED_TRIPS = 11 * 24 * 3600


def upgrade() -> None:
    _store_places()
    _store_points_and_feats()
    _store_month_totals()
    _store_merits()
    _mark_messages_in_closed_chats()


def _store_places() -> None:
    op.add_column("seats", sa.Column("finished_at", sa.Double()))
    op.add_column("seats", sa.Column("place", sa.Integer()))
    op.execute(
        "UPDATE seats SET finished_at = "
        " (SELECT ended_at FROM matches WHERE matches.id = match_id AND status = 'finished')"
    )
    op.create_index("ix_seats_finished", "seats", ["user_id", "finished_at", "id"])
    connection = op.get_bind()
    for match_id in connection.scalars(_FINISHED).all():
        key = {"id": match_id}
        try:
            moves = [list(move) for move in connection.execute(_MOVES, key)]
            final = deque(Record.from_json({**connection.scalar(_HEAD, key), "moves": moves}).positions(), 1).pop()
            entries = list(dropwhile(lambda entry: entry.kind != "dealt", connection.execute(_JOURNAL, key).all()))
        except (ValueError, TypeError):
            continue  # One record that does not replay must not stop the upgrade.
        view = final.view(None)
        merits = [(seat in view.winners, score) for seat, score in enumerate(view.scores)]
        for seat, user_id in connection.execute(_PRESENT, key).all():
            if _has_earned_the_place(final, seat, [one for one in entries if one.details.get("user_id") == user_id]):
                place = 1 + sum(other > merits[seat] for other in merits)
                connection.execute(_SET_PLACE, key | {"number": seat, "place": place})


def _has_earned_the_place(final: Position, seat: int, entries: Sequence[sa.Row[Any]]) -> bool:
    """The person must have played half of their seat's turns, leaving out those of short trips."""
    openers: dict[int, tuple[int, int]] = {}
    for number, step in enumerate(final.steps):
        if step.move not in final.game.free_moves:
            openers.setdefault(step.turn, (number, step.seat))
    turns = {number for number, opener in openers.values() if opener == seat}
    own = turns - {one.before_move for one in entries if one.details.get("by") in ("clock", "vote", "stand_in")}
    excused = _moves_during_trips(entries)
    return 2 * len(own) >= len(turns - excused) and bool(own or not excused)


def _moves_during_trips(entries: Sequence[sa.Row[Any]]) -> set[int]:
    moves: set[int] = set()
    seconds, began = 0.0, None
    for entry in entries:
        if entry.kind in ("left", "lost_seat") or (entry.kind == "went_away" and not entry.details["waits"]):
            began = began or entry
        elif began and entry.kind in ("came_back", "went_away"):
            if began.kind == "went_away":
                moves.update(range(began.before_move, entry.before_move))
                seconds += entry.written_at - began.written_at
            began = None
    return moves if seconds <= _LONGEST_EXCUSED_TRIPS else set()


def _store_points_and_feats() -> None:
    op.add_column("ratings", sa.Column("points", sa.Integer(), nullable=False, server_default="0"))
    feats = op.create_table(
        "feats",
        sa.Column("chat_id", sa.BigInteger(), primary_key=True),
        sa.Column("game", sa.String(), primary_key=True),
        sa.Column("user_id", sa.BigInteger(), primary_key=True, index=True),
        sa.Column("kind", sa.String(), primary_key=True),
        sa.Column("size", sa.Integer(), nullable=False),
        sa.Column("done_at", sa.Double(), nullable=False),
        sa.Column("move", sa.Integer(), nullable=False),
    )
    connection = op.get_bind()
    for row in connection.execute(_RATINGS).all():
        key = {"chat_id": row.chat_id, "game": row.game, "user_id": row.user_id}
        connection.execute(_SET_POINTS, key | {"points": round(1000 + 20 * (row.mu - 3 * row.sigma))})
        for kind, size in row.feats.items():
            done_at, move = row.feats_order[kind]
            connection.execute(feats.insert(), key | {"kind": kind, "size": size, "done_at": done_at, "move": move})
    op.drop_column("ratings", "feats")
    op.drop_column("ratings", "feats_order")
    op.create_index("ix_ratings_best", "ratings", ["chat_id", "game", sa.desc("points"), sa.desc("wins"), "user_id"])
    op.create_index("ix_feats_best", "feats", ["chat_id", "game", "kind", sa.desc("size"), "done_at", "move"])


def _store_month_totals() -> None:
    op.create_table(
        "month_totals",
        sa.Column("chat_id", sa.BigInteger(), primary_key=True),
        sa.Column("game", sa.String(), primary_key=True),
        sa.Column("month", sa.String(), primary_key=True),
        sa.Column("user_id", sa.BigInteger(), primary_key=True, index=True),
        sa.Column("wins", sa.Integer(), nullable=False),
        sa.Column("matches", sa.Integer(), nullable=False),
    )
    op.execute(
        "INSERT INTO month_totals SELECT chat_id, game, month, user_id, sum(CAST(has_won AS INTEGER)), count(*)"
        " FROM results WHERE chat_id != 0"
        # A match with one person counts for nothing of the group's.
        " AND (SELECT count(seats.user_id) FROM seats WHERE seats.match_id = results.match_id) > 1"
        " GROUP BY chat_id, game, month, user_id"
    )
    op.create_index(
        "ix_month_totals_best",
        "month_totals",
        ["chat_id", "game", sa.desc("month"), sa.desc("wins"), "matches", "user_id"],
    )


def _store_merits() -> None:
    op.add_column("daily_scores", sa.Column("merit", sa.String(), nullable=False, server_default=""))
    connection = op.get_bind()
    note = sa.text("UPDATE daily_scores SET merit = :merit WHERE user_id = :user_id AND day = :day AND game = :game")
    for row in connection.execute(sa.text("SELECT user_id, day, game, score, place, turns FROM daily_scores")).all():
        merit = sortable_merit(row.game, Result(row.score, row.place, row.turns))
        connection.execute(note, row._asdict() | {"merit": merit})
    op.create_index("ix_daily_scores_best", "daily_scores", ["day", "game", sa.desc("merit"), "user_id"])


def _mark_messages_in_closed_chats() -> None:
    op.execute(
        "UPDATE surfaces SET digest = '' WHERE match_id IN (SELECT id FROM matches WHERE ended_at IS NOT NULL)"
        " AND chat_id IN (SELECT id FROM people WHERE NOT reachable UNION SELECT id FROM chats WHERE refused)"
    )
    in_doubt = sa.text("digest = ''")
    op.create_index("ix_surfaces_in_doubt", "surfaces", ["chat_id"], sqlite_where=in_doubt, postgresql_where=in_doubt)
