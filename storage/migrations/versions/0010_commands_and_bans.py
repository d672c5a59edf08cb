"""Stores the commands that have been taken, the bot's name, and a group's ban on photos."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.create_table(
        "seen_commands",
        sa.Column("digest", sa.String(), primary_key=True),
        sa.Column("sent_at", sa.Double(), nullable=False),
    )
    op.add_column("chats", sa.Column("photos_banned_until", sa.Double(), nullable=False, server_default="0"))
    op.add_column("heartbeat", sa.Column("bot_name", sa.String(), nullable=True))
    op.add_column("heartbeat", sa.Column("commands_noted_since", sa.Double(), nullable=False, server_default="0"))
    # A bot that was killed may have taken commands for some seconds after its last beat.
    op.execute("UPDATE heartbeat SET commands_noted_since = beat_at + 15")
