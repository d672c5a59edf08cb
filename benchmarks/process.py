"""A bot as a real process, talking to a sandbox of its own."""

import asyncio
import contextlib
import os
import sys
import time
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import psutil

from tgbot.sandbox import Sandbox
from tgbot.scheduler.system_clock import SystemClock

CARTEADO = (str(Path(sys.executable).with_name("carteado")), "run")
BASELINE = (sys.executable, str(Path(__file__).with_name("baseline.py")))
TIMEOUT_SECONDS = 60
_LIMITS = ("GLOBAL_PER_SECOND", "GROUP_PER_MINUTE", "CHAT_PER_SECOND", "PERSON_PER_MINUTE")
NO_LIMITS = {f"CARTEADO_{limit}": "1000000" for limit in _LIMITS}


@dataclass
class Running:
    sandbox: Sandbox
    process: psutil.Process
    start_up_seconds: float

    def cpu_seconds(self) -> float:
        times = self.process.cpu_times()
        return times.user + times.system

    def megabytes(self) -> float:
        return self.process.memory_info().rss / 2**20


@contextlib.asynccontextmanager
async def running(command: Sequence[str], folder: Path, *, pictures: bool = False) -> AsyncIterator[Running]:
    """Runs the bot with its database in `folder`, and with no flood limits."""
    settings = {**NO_LIMITS, "CARTEADO_PICTURES": str(pictures).lower()}
    async with Sandbox(SystemClock()) as sandbox, running_on(sandbox, command, folder, settings) as bot:
        yield bot


@contextlib.asynccontextmanager
async def running_on(
    sandbox: Sandbox, command: Sequence[str], folder: Path, settings: Mapping[str, str]
) -> AsyncIterator[Running]:
    environment = {name: value for name, value in os.environ.items() if not name.startswith("CARTEADO_")}
    environment |= {"CARTEADO_HOST": "127.0.0.1", "CARTEADO_LOG_LEVEL": "WARNING"}
    environment |= {"TELEGRAM_BOT_TOKEN": sandbox.token, "TELEGRAM_API_URL": sandbox.url, "NO_PROXY": "127.0.0.1"}
    environment |= {"DATABASE_URL": "sqlite:///carteado.db", "PORT": "0", **settings}
    began = time.perf_counter()
    process = await asyncio.create_subprocess_exec(*command, cwd=folder, env=environment)
    try:
        await _until(lambda: sandbox.polling)
        yield Running(sandbox, psutil.Process(process.pid), time.perf_counter() - began)
    finally:
        process.terminate()
        await process.wait()


async def _until(condition: Callable[[], bool]) -> None:
    async with asyncio.timeout(TIMEOUT_SECONDS):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.005)
