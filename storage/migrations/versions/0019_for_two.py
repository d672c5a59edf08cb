"""Stores whether a match is for two, and whether a result may add to a score against a rival."""

import sqlalchemy as sa
from alembic import op

revision = "0019"
down_revision = "0018"


def upgrade() -> None:
    op.add_column("matches", sa.Column("is_for_two", sa.Boolean(), nullable=False, server_default=sa.false()))
    op.add_column("results", sa.Column("may_gain", sa.Boolean(), nullable=False, server_default=sa.true()))
