import os
import shutil

import pytest

from tests.botapi.proxies import make_certificate
from tests.support.programs import require
from tgbot.sandbox import Sandbox
from tgbot.scheduler.system_clock import SystemClock


@pytest.fixture(autouse=True)
def no_proxy_of_the_developers(monkeypatch):
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)


@pytest.fixture
async def sandbox():
    async with Sandbox(SystemClock()) as sandbox:
        yield sandbox


@pytest.fixture(scope="session")
def certificate(tmp_path_factory):
    return make_certificate(require(shutil.which("openssl"), "OpenSSL"), tmp_path_factory.mktemp("tls"))
