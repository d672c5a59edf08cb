"""Gives the rows of release 1.0 what every later row has: a deal and a pause in the journal, and an order of feats.

It writes only what those rows prove. Nobody is named as the dealer or as whoever paused, and no seal is made up.
"""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"

_WITH_NO_DEAL_ENTRY = (
    "SELECT match_id FROM deals"
    " WHERE NOT EXISTS (SELECT 1 FROM journal WHERE journal.match_id = deals.match_id AND kind = 'dealt')"
)
_WITH_NO_PAUSE_ENTRY = (
    "SELECT match_id FROM timers WHERE kind = 'paused'"
    " AND NOT EXISTS (SELECT 1 FROM journal WHERE journal.match_id = timers.match_id AND journal.kind = 'paused')"
)
_INSERT = "INSERT INTO journal (match_id, number, kind, details, before_move, written_at)"
_BEFORE_ANY_OTHER = [0, 0]


def upgrade() -> None:
    for statement in (
        # The entries move up by one in two steps, since no two may share a number even for a moment.
        f"UPDATE journal SET number = -1 - number WHERE match_id IN ({_WITH_NO_DEAL_ENTRY})",
        "UPDATE journal SET number = -number WHERE number < 0",
        f"UPDATE matches SET journal_length = journal_length + 1 WHERE id IN ({_WITH_NO_DEAL_ENTRY})",
        f"""{_INSERT} SELECT id, 0, 'dealt', '{{"user_id": null, "seal": ""}}', 0, created_at"""
        f" FROM matches WHERE id IN ({_WITH_NO_DEAL_ENTRY})",
        f"UPDATE matches SET journal_length = journal_length + 1 WHERE id IN ({_WITH_NO_PAUSE_ENTRY})",
        f"""{_INSERT} SELECT id, journal_length - 1, 'paused', '{{"user_id": null}}', length, counted_until"""
        f" FROM matches JOIN timers ON match_id = id WHERE id IN ({_WITH_NO_PAUSE_ENTRY})",
    ):
        op.execute(statement)
    _order_feats()


def _order_feats() -> None:
    keys: list[sa.Column[object]] = [sa.Column(name, primary_key=True) for name in ("chat_id", "game", "user_id")]
    ratings = sa.Table("ratings", sa.MetaData(), *keys, sa.Column("feats", sa.JSON), sa.Column("feats_order", sa.JSON))
    connection = op.get_bind()
    for row in connection.execute(sa.select(ratings)).all():
        if row.feats.keys() - row.feats_order.keys():
            this_row = ratings.update().where(*(key == getattr(row, key.name) for key in keys))
            connection.execute(
                this_row.values(feats_order=dict.fromkeys(row.feats, _BEFORE_ANY_OTHER) | row.feats_order)
            )
