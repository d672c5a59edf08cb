"""Turns a `DATABASE_URL` into an engine whose commits are durable."""

import sqlite3
from pathlib import Path

from sqlalchemy import URL, Connection, Engine, NullPool, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError

from storage import certificates, private_files
from storage.errors import CannotOpen

OLDEST_SQLITE = (3, 35)  # A migration drops columns, which older versions cannot do.
BUSY_SECONDS = 2  # A transaction waits this long for somebody else's lock.
_DRIVERS = {"sqlite": "sqlite", "postgres": "postgresql+psycopg", "postgresql": "postgresql+psycopg"}
# SQLite starts its log afresh at about 4 MB. One that a long reader or a big write made larger is then cut back.
_LARGEST_IDLE_LOG = 5 * 2**20
_PRAGMAS = (
    "journal_mode=WAL",
    f"journal_size_limit={_LARGEST_IDLE_LOG}",
    "synchronous=FULL",
    "foreign_keys=ON",
    "secure_delete=ON",
)
_POSTGRESQL_OPTIONS = {
    "client_encoding": "utf8",
    # With these options a dead server is noticed in seconds.
    "connect_timeout": 5,
    "keepalives_idle": 5,
    "keepalives_interval": 2,
    "tcp_user_timeout": 10_000,
}


def parse_url(text: str, name: str = "DATABASE_URL") -> URL:
    try:
        url = make_url(text)
        url = url.set(drivername=_DRIVERS[url.get_backend_name().lower()])
    except (ArgumentError, KeyError, ValueError):
        raise CannotOpen(f"{name} must look like sqlite:///carteado.db or postgresql://user@host/name") from None
    if url.password is not None and text.partition("://")[2].partition(":")[2].count("@") > 1:
        # The rest of the password would be taken for the host, and so be printed.
        raise CannotOpen(f"{name} has an @ in its password; write that as %40")
    if url.drivername == "sqlite" and url.database in (None, "", ":memory:"):
        raise CannotOpen(f"{name} must name a file, as in sqlite:///carteado.db: memory would lose every match")
    return url


def url_of(file: Path) -> str:
    return URL.create("sqlite", database=str(file.resolve())).render_as_string()


def sqlite_file(url: URL) -> Path | None:
    return Path(url.database).resolve() if url.drivername == "sqlite" and url.database else None


def describe(url: URL) -> str:
    """Says where the database is, without its password."""
    where = {key: value for key, value in url.query.items() if key in ("host", "port", "dbname", "options")}
    return str(sqlite_file(url) or url.set(drivername="postgresql", query=where).render_as_string())


def cause_of(error: DBAPIError) -> str:
    cause = str(error.orig).strip().partition("\n")[0]
    return f"{cause}; {certificates.ADVICE}" if certificates.is_the_cause(cause) else cause


def make_engine(url: URL, *, reading: bool = False) -> Engine:
    """A reading engine sees one snapshot for each transaction, and holds up no writer."""
    if not (file := sqlite_file(url)):
        options = _POSTGRESQL_OPTIONS | certificates.tls_options(url)
        return create_engine(
            url,
            poolclass=NullPool,
            hide_parameters=True,
            connect_args={key: value for key, value in options.items() if key not in url.query},
            isolation_level="REPEATABLE READ" if reading else "READ COMMITTED",
        )
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        raise CannotOpen(f"this Python has SQLite {sqlite3.sqlite_version}, and Carteado needs 3.35 or later")
    engine = create_engine(url, poolclass=NullPool, hide_parameters=True, connect_args={"timeout": BUSY_SECONDS})

    @event.listens_for(engine, "do_connect")
    def create(*_: object) -> None:
        if not reading:
            private_files.create(file)  # SQLite gives its logs the permissions of this file.

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _: object) -> None:
        # The driver's own BEGIN comes too late, and is not sent before a change of schema.
        connection.isolation_level = None
        if not reading:
            for pragma in _PRAGMAS:
                connection.execute(f"PRAGMA {pragma}")

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        connection.exec_driver_sql("BEGIN" if reading else "BEGIN IMMEDIATE")

    return engine
