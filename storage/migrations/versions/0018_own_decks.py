"""Stores a chat's own deck, and which deck a match takes."""

import sqlalchemy as sa
from alembic import op

revision = "0018"
down_revision = "0017"


def upgrade() -> None:
    op.create_table(
        "decks",
        sa.Column("chat_id", sa.BigInteger(), primary_key=True, autoincrement=False),
        sa.Column("cards", sa.JSON(), nullable=False),
        sa.Column("before", sa.JSON(), nullable=False),
        sa.Column("version", sa.String(), nullable=False),
    )
    op.add_column("matches", sa.Column("deck_owner_id", sa.BigInteger()))
    op.add_column("matches", sa.Column("has_own_deck", sa.Boolean(), nullable=False, server_default=sa.false()))
