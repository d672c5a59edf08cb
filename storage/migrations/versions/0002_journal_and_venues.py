"""The journal, explicit venues, and menus and reposts kept by surface."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "journal",
        sa.Column("match_id", sa.String(), sa.ForeignKey("matches.id"), primary_key=True),
        sa.Column("number", sa.Integer(), primary_key=True),
        sa.Column("kind", sa.String(), nullable=False),
        sa.Column("details", sa.JSON(), nullable=False),
        sa.Column("before_move", sa.Integer(), nullable=False),
        sa.Column("only_for", sa.BigInteger(), nullable=True),
        sa.Column("written_at", sa.Double(), nullable=False),
    )
    _add_columns()
    _fill_columns()
    _gather_surface_requests()
    for table, column in (
        *(("matches", column) for column in ("menu", "table_reposts", "summoned_at")),
        *(("seats", column) for column in ("menu", "hand_reposts")),
        ("timers", "seconds_kept"),
    ):
        op.drop_column(table, column)
    op.drop_index("ix_seats_user_id", "seats")
    op.create_index("ix_seats_person", "seats", ["user_id", "is_open"])


def _add_columns() -> None:
    for table in ("matches", "notices"):
        op.alter_column(table, "topic", new_column_name="thread_id")
        op.add_column(table, sa.Column("thread_kind", sa.String(), nullable=False, server_default="topic"))
    for table, column in (("people", "solo_choices"), ("ratings", "feats_order"), ("matches", "surface_requests")):
        op.add_column(table, sa.Column(column, sa.JSON(), nullable=False, server_default="{}"))
    for table, column in (("seats", "is_open"), ("seats", "agreed"), ("timers", "seen")):
        op.add_column(table, sa.Column(column, sa.Boolean(), nullable=False, server_default=sa.false()))
    op.add_column("heartbeat", sa.Column("bot_id", sa.BigInteger(), nullable=True))
    op.add_column("matches", sa.Column("venue", sa.String(), nullable=False, server_default="group"))
    op.add_column("matches", sa.Column("proposed_pace", sa.String(), nullable=False, server_default=""))
    op.add_column("matches", sa.Column("journal_length", sa.Integer(), nullable=False, server_default="0"))
    op.add_column("matches", sa.Column("seconds_left", sa.Double(), nullable=True))
    op.add_column("matches", sa.Column("stopped_at", sa.Double(), nullable=True))


def _fill_columns() -> None:
    for statement in (
        "UPDATE matches SET venue = 'solo' WHERE chat_id > 0",
        "UPDATE seats SET is_open = true"
        " WHERE match_id IN (SELECT id FROM matches WHERE status IN ('lobby', 'running'))",
        "UPDATE matches SET seconds_left = (SELECT seconds_kept FROM timers WHERE match_id = matches.id)"
        " WHERE id IN (SELECT match_id FROM timers WHERE kind != 'deadline' AND seconds_kept > 0)",
        "UPDATE timers SET kind = 'lobby' WHERE match_id IN (SELECT id FROM matches WHERE status = 'lobby')",
        "UPDATE timers SET kind = 'paused' WHERE match_id IN (SELECT id FROM matches WHERE paused != '')",
        "UPDATE timers SET seen = true WHERE match_id IN (SELECT id FROM matches WHERE NOT dirty)",
        "DELETE FROM notices WHERE kind = 'loss'",  # a hand tells of its losses
    ):
        op.execute(statement)


def _gather_surface_requests() -> None:
    """A solo match's hand counted the table's reposts as its own."""
    connection = op.get_bind()
    requests: dict[str, dict[str, dict[str, object]]] = {}
    for match_id, owner, menu, reposts in connection.execute(
        sa.text(
            "SELECT id, 0, menu, table_reposts FROM matches WHERE chat_id < 0 UNION ALL"
            " SELECT match_id, user_id, seats.menu, hand_reposts + CASE WHEN chat_id > 0 THEN table_reposts ELSE 0 END"
            " FROM seats JOIN matches ON matches.id = match_id WHERE user_id IS NOT NULL"
        )
    ):
        if menu or reposts:
            requests.setdefault(match_id, {})[str(owner)] = {"menu": menu, "reposts": reposts, "rings_at": reposts}
    if requests:
        matches = sa.table("matches", sa.column("id"), sa.column("surface_requests", sa.JSON()))
        update = matches.update().where(matches.c.id == sa.bindparam("match"))
        connection.execute(update, [{"match": key, "surface_requests": value} for key, value in requests.items()])
