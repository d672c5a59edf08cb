import pytest

from tgbot.clock import SystemClock
from tgbot.sandbox import Sandbox


@pytest.fixture
async def sandbox():
    async with Sandbox(SystemClock()) as sandbox:
        yield sandbox
    assert sandbox.violations == []
