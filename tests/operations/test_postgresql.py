"""Who shares a PostgreSQL server, and which server is believed."""

import contextlib
import shutil

import psycopg
import pytest

from storage.checkup import check_database
from storage.database import Database
from storage.errors import CannotOpen
from tests.botapi.proxies import make_certificate
from tests.support.postgres import Postgres, find_binaries
from tests.support.programs import require

HOST = "db.example.com"
LOCK_OF_1_1 = f"SELECT pg_try_advisory_lock({int.from_bytes(b'carteado')})"


@pytest.fixture
def url(postgres):
    url = postgres.new_database()
    postgres.execute("CREATE SCHEMA one; CREATE SCHEMA two", url.rpartition("/")[2])
    return url


@pytest.fixture
async def bot_in(url):
    async with contextlib.AsyncExitStack() as stack:

        def bot_in(search_path):
            database = Database(f"{url}?options=-csearch_path%3D{search_path}")
            stack.push_async_callback(database.close)
            return database

        yield bot_in


async def test_each_schema_has_one_worker(bot_in):
    claims = [await bot_in(schema).claim() for schema in ("public", "one", "two") * 2]
    assert claims == [True] * 3 + [False] * 3


async def test_two_paths_to_the_same_tables_have_one_worker(bot_in):
    assert [await bot_in(path).claim() for path in ("public", "one,public")] == [True, False]


async def test_a_schema_that_does_not_exist_is_named(bot_in):
    with pytest.raises(CannotOpen, match="three"):
        await bot_in("three").claim()


@pytest.mark.parametrize("schema", ["public", "one"])
async def test_a_replica_of_1_1_and_a_new_one_never_work_at_once(url, bot_in, schema):
    new = bot_in(schema)
    with psycopg.connect(url, autocommit=True) as old:
        assert old.execute(LOCK_OF_1_1).fetchone() == (True,)
        assert not await new.claim()
        old.execute("SELECT pg_advisory_unlock_all()")
        assert await new.claim()
        assert old.execute(LOCK_OF_1_1).fetchone() == (False,)


def by_the_name(server, host, query=""):
    """`hostaddr` leads to this machine, so the name is never looked up."""
    return f"postgresql://carteado@{host}:{server.port}/postgres?hostaddr=127.0.0.1{query}"


@pytest.mark.parametrize("host", ["db", "localhost", "127.0.0.1", "db.games.svc.cluster.local", "db.internal"])
def test_a_server_on_a_private_network_needs_no_certificate(postgres, host):
    assert "will be set up" in check_database(by_the_name(postgres, host))


def test_a_remote_server_without_tls_is_refused_unless_the_operator_says_otherwise(postgres, monkeypatch):
    with pytest.raises(CannotOpen, match="sslmode"):
        check_database(by_the_name(postgres, HOST))
    assert "will be set up" in check_database(by_the_name(postgres, HOST, "&sslmode=prefer"))
    monkeypatch.setenv("PGSSLMODE", "disable")
    assert "will be set up" in check_database(by_the_name(postgres, HOST))


@pytest.mark.outside_program
def test_a_remote_servers_certificate_must_be_trusted_and_its_own(tmp_path, monkeypatch):
    certificate, _ = make_certificate(require(shutil.which("openssl"), "OpenSSL"), tmp_path, HOST)
    server = Postgres(require(find_binaries(), "PostgreSQL"))
    server.use_tls(certificate, tmp_path / "key.pem")
    server.start()
    try:
        with pytest.raises(CannotOpen, match=r"certificate verify failed.*sslrootcert"):
            check_database(by_the_name(server, HOST))
        assert check_database(by_the_name(server, HOST, f"&sslrootcert={certificate}"))

        monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
        assert check_database(by_the_name(server, HOST))
        assert check_database(by_the_name(server, HOST, "&sslmode=verify-full"))
        with pytest.raises(CannotOpen, match="does not match host name"):
            check_database(by_the_name(server, "other.example.com"))
    finally:
        server.remove()
