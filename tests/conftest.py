import os
import random

import pytest

from tests.support.postgres import Postgres, find_binaries
from tests.support.programs import require
from tgbot.runtime.near_misses import near_misses
from tgbot.runtime.settings import VARIABLES

SETTINGS = ("CARTEADO_", "TELEGRAM_", "DATABASE_URL", "PORT", "PGSSL")
NEAR_MISSES = dict(near_misses({name: "set" for name in os.environ if name not in VARIABLES}, VARIABLES))
PROGRAM_FIXTURES = {"postgres", "certificate"}


def pytest_addoption(parser):
    parser.addoption("--postgresql", action="store_true", help="run the bot's tests on PostgreSQL instead of SQLite")
    parser.addoption(
        "--rewrite", action="store_true", help="store the matches in tests/screens/matches as they read now"
    )
    parser.addoption("--long", action="store_true", help="run the fault simulation over many more seeds")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if PROGRAM_FIXTURES & set(item.fixturenames) or hasattr(item.module, "browsing"):
            item.add_marker(pytest.mark.outside_program)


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


@pytest.fixture
def database_url(request, tmp_path):
    if request.config.getoption("--postgresql"):
        server = request.getfixturevalue("postgres")
        url = server.new_database()
        request.addfinalizer(lambda: server.drop_database(url))  # kept to the end, they would fill gigabytes
        return url
    return f"sqlite:///{tmp_path / 'carteado.db'}"
