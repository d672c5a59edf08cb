import gc
import os
import random
import shutil

import pytest

from tests.support.databases import create_quick_engine, migrate
from tests.support.postgres import Postgres, find_binaries
from tests.support.programs import require
from tgbot.runtime.near_misses import near_misses
from tgbot.runtime.settings import VARIABLES

SETTINGS = ("CARTEADO_", "TELEGRAM_", "DATABASE_URL", "PORT", "PGSSL")
NEAR_MISSES = dict(near_misses({name: "set" for name in os.environ if name not in VARIABLES}, VARIABLES))
PROGRAM_FIXTURES = {"postgres", "certificate", "caddy", "openssl"}


def pytest_addoption(parser):
    parser.addoption("--postgresql", action="store_true", help="run the bot's tests on PostgreSQL instead of SQLite")
    parser.addoption(
        "--rewrite", action="store_true", help="store the matches in tests/screens/matches as they read now"
    )
    parser.addoption("--long", action="store_true", help="run the fault simulation over many more seeds")


@pytest.hookimpl(wrapper=True, optionalhook=True)
def pytest_xdist_auto_num_workers():
    """One more than there are cores, because the tests of real processes spend much of their time waiting."""
    return (yield) + 1


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if PROGRAM_FIXTURES & set(item.fixturenames) or hasattr(item.module, "browsing"):
            item.add_marker(pytest.mark.outside_program)


def pytest_collection_finish():
    """As in `carteado run`, the collector passes over what was imported, and runs less often."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(autouse=True)
def quick_engines(monkeypatch):
    monkeypatch.setattr("storage.engines.create_engine", create_quick_engine)


@pytest.fixture(autouse=True)
def isolated(monkeypatch, tmp_path):
    """No test sees the developer's settings or `.env`, so none can reach a real bot."""
    for name in [name for name in os.environ if name.startswith(SETTINGS) or name in NEAR_MISSES]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("PTB_TIMEDELTA", "true")
    monkeypatch.chdir(tmp_path)
    random.seed(0)
    before = dict(os.environ)
    yield
    for name in set(os.environ) - set(before) - {"PYTEST_CURRENT_TEST"}:  # what a test's `.env` brought in
        del os.environ[name]


@pytest.fixture(scope="session")
def postgres():
    server = Postgres(require(find_binaries(), "PostgreSQL"))
    server.start()
    yield server
    server.remove()


@pytest.fixture(scope="session")
def migrated_file(tmp_path_factory):
    file = tmp_path_factory.mktemp("migrated") / "carteado.db"
    migrate(f"sqlite:///{file}")
    return file


@pytest.fixture(scope="session")
def migrated_on_postgres(postgres):
    migrate(url := postgres.new_database())
    return url


@pytest.fixture
def database_url(request, tmp_path):
    """A copy of an empty database, since migrating one for each test would take a fifth of their time."""
    if request.config.getoption("--postgresql"):
        server = request.getfixturevalue("postgres")
        url = server.new_database(copy_of=request.getfixturevalue("migrated_on_postgres"))
        request.addfinalizer(lambda: server.drop_database(url))  # kept to the end, they would fill gigabytes
        return url
    return f"sqlite:///{shutil.copy(request.getfixturevalue('migrated_file'), tmp_path)}"
