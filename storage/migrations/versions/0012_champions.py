"""Stores when a group is to be told the month's champions."""

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"


def upgrade() -> None:
    op.add_column("chats", sa.Column("champions_due_at", sa.Double(), nullable=True))
    op.create_index("ix_chats_champions_due_at", "chats", ["champions_due_at"])
