"""Stores whom a group keeps out, and whom a private bot has seen in its groups."""

import sqlalchemy as sa
from alembic import op

revision = "0021"
down_revision = "0020"


def upgrade() -> None:
    op.add_column("entrants", sa.Column("is_only_suspected", sa.Boolean(), nullable=False, server_default=sa.false()))
    op.create_table(
        "kept_out",
        sa.Column("chat_id", sa.BigInteger(), primary_key=True),
        sa.Column("user_id", sa.BigInteger(), primary_key=True, index=True),
        sa.Column("is_named", sa.Boolean(), nullable=False),
        sa.Column("is_member", sa.Boolean(), nullable=False),
    )
    op.create_table(
        "member_passes",
        sa.Column("chat_id", sa.BigInteger(), primary_key=True),
        sa.Column("user_id", sa.BigInteger(), primary_key=True, index=True),
        sa.Column("seen_at", sa.Double(), nullable=False, index=True),
    )
