"""Alembic runs this on the connection that `storage.schema` hands it."""

from alembic import context

from storage.tables import MatchRow

context.configure(connection=context.config.attributes["connection"], target_metadata=MatchRow.metadata)
with context.begin_transaction():
    context.run_migrations()
