"""Tutorials, the deal of the day, reviews, wins by level, and leave to read a history."""

import time

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("matches", sa.Column("purpose", sa.String(), nullable=False, server_default="ordinary"))
    op.add_column("matches", sa.Column("day", sa.String(), nullable=False, server_default=""))
    op.add_column("people", sa.Column("erased_at", sa.Double(), nullable=False, server_default="0"))
    op.execute(f"UPDATE people SET erased_at = {time.time()} WHERE erased")  # some time before now
    _create_learning_tables()
    _create_daily_tables()
    op.execute(
        "INSERT INTO members (chat_id, user_id) SELECT DISTINCT chat_id, user_id FROM ratings WHERE chat_id < 0"
        " EXCEPT SELECT chat_id, user_id FROM seats JOIN matches ON matches.id = match_id WHERE presence = 'gone'"
    )


def _create_learning_tables() -> None:
    op.create_table(
        "reviews",
        sa.Column("match_id", sa.String(), sa.ForeignKey("matches.id"), primary_key=True),
        sa.Column("user_id", sa.BigInteger(), primary_key=True, index=True),
        sa.Column("asked_at", sa.Double(), nullable=False),
        sa.Column("is_done", sa.Boolean(), nullable=False, index=True),
        sa.Column("findings", sa.JSON(), nullable=False),
    )
    op.create_table(
        "level_tallies",
        sa.Column("user_id", sa.BigInteger(), primary_key=True),
        sa.Column("game", sa.String(), primary_key=True),
        sa.Column("level", sa.String(), primary_key=True),
        *(sa.Column(name, sa.Integer(), nullable=False) for name in ("matches", "wins", "hinted_wins")),
    )
    op.create_table(
        "history_passes",
        sa.Column("match_id", sa.String(), sa.ForeignKey("matches.id"), primary_key=True),
        sa.Column("user_id", sa.BigInteger(), primary_key=True, index=True),
        sa.Column("expires_at", sa.Double(), nullable=False),
    )


def _create_daily_tables() -> None:
    op.create_table(
        "daily_deals",
        sa.Column("day", sa.String(), primary_key=True),
        sa.Column("game", sa.String(), primary_key=True),
        sa.Column("head", sa.JSON(), nullable=False),
        sa.Column("modes", sa.String(), nullable=False),
        sa.Column("has_par", sa.Boolean(), nullable=False, index=True),
        sa.Column("par", sa.JSON(), nullable=False),
    )
    op.create_table(
        "daily_scores",
        sa.Column("user_id", sa.BigInteger(), primary_key=True),
        sa.Column("day", sa.String(), primary_key=True),
        sa.Column("game", sa.String(), primary_key=True),
        *(sa.Column(name, sa.Integer(), nullable=False) for name in ("score", "place", "turns")),
    )
    op.create_table(
        "members",
        sa.Column("chat_id", sa.BigInteger(), primary_key=True),
        sa.Column("user_id", sa.BigInteger(), primary_key=True, index=True),
    )
