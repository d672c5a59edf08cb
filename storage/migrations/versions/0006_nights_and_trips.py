"""A person's own night, trips, daily message and speed of answering."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    for table, column, kind in (
        ("people", "timezone", sa.String()),
        ("people", "quiet_from", sa.Integer()),
        ("people", "quiet_until", sa.Integer()),
        ("people", "digest_hour", sa.Integer()),
        ("people", "digest_at", sa.Double()),
        ("people", "away_until", sa.Double()),
        ("seats", "away_until", sa.Double()),
    ):
        op.add_column(table, sa.Column(column, kind, nullable=True))
    op.add_column("people", sa.Column("away_waits", sa.Boolean(), nullable=False, server_default=sa.false()))
    for table, column in (("people", "trips"), ("people", "waits"), ("timers", "calendar")):
        op.add_column(table, sa.Column(column, sa.JSON(), nullable=False, server_default="{}"))
    for column in ("offered_order", "trip"):
        op.add_column("seats", sa.Column(column, sa.String(), nullable=False, server_default=""))
    for column in ("waited", "night_gain"):
        op.add_column("seats", sa.Column(column, sa.Double(), nullable=False, server_default="0"))
    for column in ("digest_at", "away_until"):
        op.create_index(f"ix_people_{column}", "people", [column])
