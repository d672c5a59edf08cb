import pytest

from tgbot.sandbox import Sandbox
from tgbot.scheduler.system_clock import SystemClock


@pytest.fixture
async def sandbox():
    async with Sandbox(SystemClock()) as sandbox:
        yield sandbox
    assert sandbox.violations == []
