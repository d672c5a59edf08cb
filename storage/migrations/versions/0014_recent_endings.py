"""Finds the matches that have just ended without reading all the older ones."""

from alembic import op

revision = "0014"
down_revision = "0013"


def upgrade() -> None:
    op.create_index("ix_matches_ended", "matches", ["status", "ended_at"])
