"""Brings a database to the current schema."""

from functools import cache
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, inspect, text

from storage.errors import NewerSchema, WrongDatabase

VERSION_TABLE = "alembic_version"
OUR_TABLES = frozenset({VERSION_TABLE, "matches", "deals", "moves", "seats"})  # Every release has these tables.
_TABLES_OF_PROGRAMS = """
    SELECT relname FROM pg_class JOIN pg_namespace ON pg_namespace.oid = relnamespace
    WHERE nspname = current_schema() AND relkind IN ('r', 'p')
    AND pg_class.oid NOT IN (SELECT objid FROM pg_depend WHERE classid = 'pg_class'::regclass AND deptype = 'e')
"""
_MIGRATIONS = str(Path(__file__).with_name("migrations"))


def alembic_config(connection: Connection) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", _MIGRATIONS.replace("%", "%%"))
    return config


def version(connection: Connection) -> str | None:
    """Returns the schema's revision, or None for a database that the bot has never used."""
    tables = set(inspect(connection).get_table_names())
    if not tables >= OUR_TABLES:
        _refuse_other_programs_tables(connection, tables)
        return None
    found = MigrationContext.configure(connection).get_current_revision()
    if found and found not in _known_versions():
        raise NewerSchema(f"the database has schema {found}, from a newer Carteado; upgrade this one")
    return found


def upgrade(connection: Connection) -> bool:
    """Migrates the database, and returns whether it was new."""
    with connection.begin():
        return migrate(connection)


def migrate(connection: Connection) -> bool:
    """Does what `upgrade` does, inside the caller's transaction."""
    found = version(connection)
    if found != _known_versions()[0]:
        command.upgrade(alembic_config(connection), "head")
    return found is None


def is_current(connection: Connection) -> bool:
    return version(connection) == _known_versions()[0]


def _refuse_other_programs_tables(connection: Connection, visible: set[str]) -> None:
    """An extension's tables do not count, nor do those of other schemas, unless Alembic would write to one."""
    tables = visible
    if connection.dialect.name == "postgresql":
        tables = {*connection.scalars(text(_TABLES_OF_PROGRAMS)), *(visible & {VERSION_TABLE})}
    if tables:
        raise WrongDatabase(
            f"the database holds another program's tables, such as {max(tables)}; give Carteado an empty one"
        )


@cache
def _known_versions() -> tuple[str, ...]:
    """The newest comes first."""
    return tuple(script.revision for script in ScriptDirectory(_MIGRATIONS).walk_revisions())
