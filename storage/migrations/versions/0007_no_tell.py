"""Everyone is now asked for an answer, so this removes the mode `bluff`, and lets a seat leave an answer ready."""

from collections.abc import Callable
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"

GONE = "bluff"


def upgrade() -> None:
    op.drop_column("seats", "offered_order")
    op.add_column("seats", sa.Column("ready_answer", sa.String(), nullable=False, server_default=""))
    _rewrite("matches", sa.column("modes", sa.String()), lambda modes: " ".join(_kept(modes.split())))
    _rewrite(
        "chats", sa.column("usual_modes", sa.JSON()), lambda games: {game: _kept(one) for game, one in games.items()}
    )
    _rewrite(
        "people",
        sa.column("solo_choices", sa.JSON()),
        lambda games: {game: one | {"modes": _kept(one["modes"])} for game, one in games.items()},
    )


def _kept(modes: list[str]) -> list[str]:
    return [mode for mode in modes if mode != GONE]


def _rewrite(name: str, column: sa.ColumnClause[Any], without_the_mode: Callable[[Any], Any]) -> None:
    connection, table = op.get_bind(), sa.table(name, sa.column("id"), column)
    for key, value in connection.execute(sa.select(table).where(sa.cast(column, sa.String()).contains(GONE))).all():
        connection.execute(table.update().where(table.c.id == key).values({column: without_the_mode(value)}))
