"""Invitations, several tables in a group, and results by month."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column("matches", sa.Column("number", sa.Integer(), nullable=False, server_default="0"))
    op.add_column("matches", sa.Column("link_token", sa.String(), nullable=True))
    op.create_index("ix_matches_link_token", "matches", ["link_token"])
    op.add_column("people", sa.Column("invitations", sa.Boolean(), nullable=False, server_default=sa.true()))
    op.add_column("chats", sa.Column("usual_modes", sa.JSON(), nullable=False, server_default="{}"))
    op.create_table(
        "results",
        sa.Column("match_id", sa.String(), sa.ForeignKey("matches.id"), primary_key=True),
        sa.Column("user_id", sa.BigInteger(), primary_key=True),
        sa.Column("chat_id", sa.BigInteger(), nullable=False),
        sa.Column("game", sa.String(), nullable=False),
        sa.Column("month", sa.String(), nullable=False),
        sa.Column("ended_at", sa.Double(), nullable=False),
        sa.Column("has_won", sa.Boolean(), nullable=False),
        sa.Column("people_ahead", sa.Integer(), nullable=False),
        sa.Column("rating_change", sa.Integer(), nullable=False),
    )
    op.create_index("ix_results_chat", "results", ["chat_id", "ended_at"])
    op.create_index("ix_results_person", "results", ["user_id", "chat_id"])
    op.create_table(
        "call_requests",
        sa.Column("chat_id", sa.BigInteger(), primary_key=True),
        sa.Column("user_id", sa.BigInteger(), primary_key=True),
    )
    op.create_index("ix_call_requests_user_id", "call_requests", ["user_id"])
