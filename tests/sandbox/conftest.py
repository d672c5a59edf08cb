import asyncio

import pytest
from telegram import Bot

from tests.support.fake_clock import FakeClock
from tgbot.sandbox import Sandbox


@pytest.fixture(autouse=True)
def waits_as_timedeltas(monkeypatch):
    monkeypatch.setenv("PTB_TIMEDELTA", "true")


@pytest.fixture
def clock():
    return FakeClock()


@pytest.fixture
async def sandbox(clock):
    async with Sandbox(clock) as sandbox:
        yield sandbox


@pytest.fixture
async def bot(sandbox):
    async with Bot(sandbox.token, base_url=f"{sandbox.url}/bot") as bot:
        yield bot


@pytest.fixture
def ana(sandbox):
    return sandbox.add_user("Ana")


@pytest.fixture
def group(sandbox, ana):
    return sandbox.add_group("Família", members=[ana], admins=[ana])


@pytest.fixture
def until():
    """Lets the event loop turn until something has crossed the socket."""

    async def until(condition):
        async with asyncio.timeout(10):
            while not condition():  # noqa: ASYNC110
                await asyncio.sleep(0)

    return until
