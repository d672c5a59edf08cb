"""Clocks that start on delivery, reminders that are standing, and messages that are to go."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("timers", sa.Column("delivered_at", sa.Double(), nullable=True))
    for column in ("first_due_at", "shown_due_at"):
        op.add_column("timers", sa.Column(column, sa.Double(), nullable=False, server_default="0"))
    op.execute("UPDATE timers SET first_due_at = due_at, shown_due_at = due_at")
    op.execute(
        "UPDATE timers SET delivered_at = counted_until WHERE match_id IN (SELECT id FROM matches WHERE NOT dirty)"
    )
    op.create_table(
        "reminders",
        sa.Column("chat_id", sa.BigInteger(), primary_key=True),
        sa.Column("message_id", sa.BigInteger(), primary_key=True),
        sa.Column("match_id", sa.String(), sa.ForeignKey("matches.id"), primary_key=True, index=True),
        sa.Column("decision", sa.Integer(), nullable=False),
        sa.Column("first_due_at", sa.Double(), nullable=False),
        sa.Column("digest", sa.String(), nullable=False),
        sa.Column("sent_at", sa.Double(), nullable=False),
    )
    op.create_table(
        "removals",
        sa.Column("chat_id", sa.BigInteger(), primary_key=True),
        sa.Column("message_id", sa.BigInteger(), primary_key=True),
        sa.Column("is_photo", sa.Boolean(), nullable=False),
        sa.Column("sent_at", sa.Double(), nullable=True),
        sa.Column("remove_at", sa.Double(), nullable=False),
    )
    op.execute(
        "INSERT INTO removals SELECT DISTINCT chat_id, replaced_message_id, false, CAST(NULL AS FLOAT), posted_at"
        " FROM surfaces WHERE replaced_message_id IS NOT NULL"
    )
    op.drop_column("surfaces", "replaced_message_id")
