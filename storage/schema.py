"""Brings a database to the current schema."""

from functools import cache
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection

from storage.errors import NewerSchema

VERSION_TABLE = "alembic_version"
_MIGRATIONS = str(Path(__file__).with_name("migrations"))


def alembic_config(connection: Connection) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", _MIGRATIONS.replace("%", "%%"))
    return config


def version(connection: Connection) -> str | None:
    """None for a database that the bot has never used."""
    found = MigrationContext.configure(connection).get_current_revision()
    if found and found not in _known_versions():
        raise NewerSchema(f"the database has schema {found}, from a newer Carteado; upgrade this one")
    return found


def upgrade(connection: Connection) -> bool:
    """Whether the database is new."""
    with connection.begin():
        return migrate(connection)


def migrate(connection: Connection) -> bool:
    """As `upgrade`, inside the caller's transaction."""
    is_new = version(connection) is None
    command.upgrade(alembic_config(connection), "head")
    return is_new


def is_current(connection: Connection) -> bool:
    return version(connection) == ScriptDirectory(_MIGRATIONS).get_current_head()


@cache
def _known_versions() -> frozenset[str]:
    return frozenset(script.revision for script in ScriptDirectory(_MIGRATIONS).walk_revisions())
