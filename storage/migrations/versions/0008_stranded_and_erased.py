"""Marks the people whom a new bot cannot reach yet, and erases again the names that came back by themselves."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.add_column("people", sa.Column("stranded", sa.Boolean(), nullable=False, server_default=sa.false()))
    # Any tap used to undo an erasure. It is made again for whoever has not since sat at a new table or been rated.
    op.execute(
        "UPDATE people SET erased = true, name = '', waits = '{}' WHERE erased_at > 0"
        " AND NOT EXISTS (SELECT 1 FROM ratings WHERE user_id = people.id)"
        " AND NOT EXISTS (SELECT 1 FROM seats JOIN matches ON matches.id = match_id"
        " WHERE user_id = people.id AND matches.created_at > people.erased_at)"
    )
