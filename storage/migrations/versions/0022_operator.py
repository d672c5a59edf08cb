"""Stores when each move was asked for and made, and the operator's requests, blocks and announcements."""

import sqlalchemy as sa
from alembic import op

revision = "0022"
down_revision = "0021"


def upgrade() -> None:
    op.add_column("moves", sa.Column("made_at", sa.Double()))
    op.add_column("moves", sa.Column("by_touch", sa.Boolean(), nullable=False, server_default=sa.false()))
    for table in ("moves", "matches"):
        op.add_column(table, sa.Column("askings", sa.JSON(), nullable=False, server_default="[]"))
    op.add_column("timers", sa.Column("asked_at", sa.Double()))
    op.add_column("timers", sa.Column("reminded_at", sa.Double()))
    op.create_table(
        "operator_requests",
        sa.Column("id", sa.Integer(), primary_key=True),
        sa.Column("kind", sa.String(), nullable=False),
        sa.Column("details", sa.JSON(), nullable=False),
        sa.Column("created_at", sa.Double(), nullable=False),
    )
    op.create_table(
        "blocks",
        sa.Column("id", sa.BigInteger(), primary_key=True, autoincrement=False),
        sa.Column("former_id", sa.BigInteger()),
        sa.Column("blocked_at", sa.Double(), nullable=False),
    )
    op.create_table(
        "announcements",
        sa.Column("id", sa.Integer(), primary_key=True),
        sa.Column("text", sa.String(), nullable=False),
        sa.Column("created_at", sa.Double(), nullable=False),
        sa.Column("expires_at", sa.Double(), nullable=False),
    )
    op.create_table(
        "recipients",
        sa.Column("announcement_id", sa.Integer(), sa.ForeignKey("announcements.id"), primary_key=True),
        sa.Column("user_id", sa.BigInteger(), primary_key=True),
        sa.Column("due_at", sa.Double()),
        sa.Column("is_sent", sa.Boolean(), nullable=False),
    )
    op.create_index("ix_recipients_user_id", "recipients", ["user_id"])
    op.create_index("ix_recipients_due_at", "recipients", ["due_at"])
