"""Stores when each person was last heard from. Everyone counts as heard from when the bot last ran."""

import sqlalchemy as sa
from alembic import op

revision = "0016"
down_revision = "0015"


def upgrade() -> None:
    op.add_column("people", sa.Column("seen_at", sa.Double(), nullable=False, server_default="0"))
    op.execute("UPDATE people SET seen_at = coalesce((SELECT max(beat_at) FROM heartbeat), 0) WHERE NOT erased")
    op.create_index("ix_people_seen_at", "people", ["seen_at"])
