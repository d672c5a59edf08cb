"""Stores whose first match a seat is, and whether a match's clock was typed. Matches under way keep their clocks."""

import sqlalchemy as sa
from alembic import op

revision = "0013"
down_revision = "0012"


def upgrade() -> None:
    op.add_column("seats", sa.Column("is_new", sa.Boolean(), nullable=False, server_default=sa.false()))
    op.add_column("matches", sa.Column("is_clock_typed", sa.Boolean(), nullable=False, server_default=sa.false()))
