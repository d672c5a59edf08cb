"""Stores tournaments, and the size of table that a lobby was asked for."""

import sqlalchemy as sa
from alembic import op

revision = "0020"
down_revision = "0019"


def upgrade() -> None:
    op.add_column("matches", sa.Column("table_size", sa.Integer()))
    op.create_table(
        "tournaments",
        sa.Column("id", sa.String(), primary_key=True),
        sa.Column("chat_id", sa.BigInteger(), sa.ForeignKey("chats.id"), nullable=False),
        sa.Column("thread_id", sa.BigInteger()),
        sa.Column("thread_kind", sa.String(), nullable=False),
        sa.Column("host_id", sa.BigInteger(), nullable=False),
        sa.Column("game", sa.String(), nullable=False),
        sa.Column("modes", sa.String(), nullable=False),
        sa.Column("turn_seconds", sa.Integer()),
        sa.Column("answer_seconds", sa.Integer()),
        sa.Column("is_clock_typed", sa.Boolean(), nullable=False),
        sa.Column("seats", sa.Integer(), nullable=False),
        sa.Column("rounds", sa.Integer(), nullable=False),
        sa.Column("round", sa.Integer(), nullable=False),
        sa.Column("stage", sa.String(), nullable=False),
        sa.Column("stage_began_at", sa.Double(), nullable=False),
        sa.Column("ending", sa.String(), nullable=False),
        sa.Column("deals_itself", sa.Boolean(), nullable=False),
        sa.Column("due_at", sa.Double(), index=True),
        sa.Column("champion_id", sa.BigInteger(), index=True),
        sa.Column("revision", sa.Integer(), nullable=False),
        sa.Column("dirty", sa.Boolean(), nullable=False, index=True),
        sa.Column("reposts", sa.Integer(), nullable=False),
        sa.Column("rings_at", sa.Integer(), nullable=False),
        sa.Column("reposted_at", sa.Double(), nullable=False),
    )
    op.create_index("ix_tournaments_chat", "tournaments", ["chat_id", "stage"])
    op.create_table(
        "boards",
        sa.Column("tournament_id", sa.String(), sa.ForeignKey("tournaments.id"), primary_key=True),
        sa.Column("chat_id", sa.BigInteger(), nullable=False),
        sa.Column("message_id", sa.BigInteger(), nullable=False),
        sa.Column("is_photo", sa.Boolean(), nullable=False),
        sa.Column("digest", sa.String(), nullable=False),
        sa.Column("repost", sa.Integer(), nullable=False),
        sa.Column("posted_at", sa.Double(), nullable=False),
    )
    op.create_table(
        "entrants",
        sa.Column("tournament_id", sa.String(), sa.ForeignKey("tournaments.id"), primary_key=True),
        sa.Column("user_id", sa.BigInteger(), primary_key=True, index=True),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("lot", sa.Integer(), nullable=False),
        sa.Column("is_in", sa.Boolean(), nullable=False),
        sa.Column("was_removed", sa.Boolean(), nullable=False),
        sa.Column("gave_up_title", sa.Boolean(), nullable=False),
    )
    op.create_table(
        "sittings",
        sa.Column("match_id", sa.String(), sa.ForeignKey("matches.id"), primary_key=True),
        sa.Column("user_id", sa.BigInteger(), primary_key=True),
        sa.Column("tournament_id", sa.String(), sa.ForeignKey("tournaments.id"), nullable=False, index=True),
        sa.Column("round", sa.Integer(), nullable=False),
        sa.Column("table_number", sa.Integer(), nullable=False),
        sa.Column("went_first", sa.Boolean(), nullable=False),
        sa.Column("points", sa.Integer()),
        sa.Column("place", sa.Integer()),
        sa.Column("was_cut_short", sa.Boolean(), nullable=False),
    )
