"""Live matches whose people are all at the touch table, with pictures on and Telegram's limits."""

import asyncio
import contextlib
import json
import random
import sqlite3
import tempfile
import time
from collections.abc import AsyncIterator
from functools import partial
from pathlib import Path
from statistics import quantiles
from typing import Any

import aiohttp

from benchmarks.crowd import DEALT_AT_ONCE, NAMES, THOUGHT, Table, newcomer, open_all
from benchmarks.load import under_load
from benchmarks.process import BASELINE, CARTEADO, NO_LIMITS, running_on
from storage.database import Database
from tests.support.postgres import free_port
from tests.support.touch import init_data
from tgbot.matches.config import MatchConfig
from tgbot.matches.pace import PACES
from tgbot.matches.service import Service
from tgbot.runtime.files import read_deck
from tgbot.runtime.open_files import room_for_sockets
from tgbot.sandbox import Sandbox, User
from tgbot.scheduler.system_clock import SystemClock

LOADS = ((200, 60), (1000, 150))  # Each is a number of matches, and the seconds for which they are measured.
SECONDS_TO_SETTLE = 15
SEATED_AT_ONCE = 20
HEAD = [
    "| matches | moves a second | all see one, p95 | stalest table | timed out | memory | CPU a move | ratio |",
    "|---|---|---|---|---|---|---|---|",
]


def measure() -> list[str]:
    room_for_sockets(2 * len(NAMES) * max(count for count, _ in LOADS))
    baseline, _ = asyncio.run(under_load(BASELINE, pictures=False))
    return [*HEAD, *(asyncio.run(_row(count, seconds, baseline["CPU a move, ms"])) for count, seconds in LOADS)]


class _Players:
    """Four pages at one table. Whoever is asked thinks, and then makes any move."""

    def __init__(self, table: Table, rng: random.Random) -> None:
        self.table, self._rng = table, rng
        self._lines: list[aiohttp.ClientWebSocketResponse] = []
        self._states: list[dict[str, Any]] = []
        self._stirred = asyncio.Event()

    async def sit(self, session: aiohttp.ClientSession, token: str, tasks: asyncio.TaskGroup) -> None:
        self._lines, self._states = [], []
        for seat, user in enumerate(self.table.people):
            line = await session.ws_connect("/table/socket", compress=15)
            await line.send_json(_hello(user, token, self.table.match_id))
            self._lines.append(line)
            self._states.append(await line.receive_json())
            tasks.create_task(self._listen(seat, line))
            tasks.create_task(self._ping(line))

    async def play(self) -> None:
        table, thought = self.table, self._rng.uniform(0, THOUGHT[1])
        while not self._states[0]["over"]:
            await asyncio.sleep(thought)
            state = next(state for state in self._states if state["asked"])
            move = {"type": "move", "decision": state["decision"], "move": self._rng.choice(state["legal"])}
            made_at = time.time()
            table.behind_since = table.behind_since or made_at
            await self._lines[state["seat"]].send_json(move)
            while any(one["decision"] <= state["decision"] for one in self._states):
                self._stirred.clear()
                await self._stirred.wait()
            table.waits.append(time.time() - made_at)
            thought = self._rng.uniform(*THOUGHT)

    async def _listen(self, seat: int, line: aiohttp.ClientWebSocketResponse) -> None:
        async for frame in line:
            if (message := json.loads(frame.data))["type"] == "state":
                self._states[seat] = message
                self._stirred.set()

    async def _ping(self, line: aiohttp.ClientWebSocketResponse) -> None:
        """Every third ping asks for an echo, as a page's does when moves are this far apart."""
        await asyncio.sleep(self._rng.uniform(0, 5))
        with contextlib.suppress(ConnectionError):
            while True:
                await line.send_json({"type": "ping", "echo": self._rng.random() < 1 / 3})
                await asyncio.sleep(5)


async def _row(count: int, seconds: float, baseline_ms: float) -> str:
    with tempfile.TemporaryDirectory() as name:
        async with Sandbox(SystemClock()) as sandbox:
            folder, port = Path(name), free_port()
            sandbox.log.capacity = 100
            tables = await _deal(sandbox, folder, count)
            parties = [_Players(table, random.Random(seed)) for seed, table in enumerate(tables)]
            settings = {"PORT": str(port), "CARTEADO_PUBLIC_URL": f"https://127.0.0.1:{port}"}
            # The deal's messages, and the edits as everyone sits down, are sent with no limits before the measured run.
            quickly = settings | NO_LIMITS | {"CARTEADO_PICTURES": "false"}
            async with running_on(sandbox, CARTEADO, folder, quickly), _seated(parties, port, sandbox.token):
                await _until_quiet(sandbox)
            sandbox.flood_limits = True
            _watch_the_groups(sandbox, tables)
            async with (
                running_on(sandbox, CARTEADO, folder, settings) as bot,
                _seated(parties, port, sandbox.token) as tasks,
            ):
                for party in parties:
                    tasks.create_task(party.play())
                await asyncio.sleep(SECONDS_TO_SETTLE)
                for table in tables:
                    table.waits.clear()
                cpu = bot.cpu_seconds()
                await asyncio.sleep(seconds)
                waits, now = [wait for table in tables for wait in table.waits], time.time()
                cost, memory = 1000 * (bot.cpu_seconds() - cpu) / len(waits), bot.megabytes()
                stalest = max(max(table.most_behind, now - (table.behind_since or now)) for table in tables)
        figures = (
            f"{count:,} | {len(waits) / seconds:.0f} | {1000 * quantiles(waits, n=20)[-1]:.0f} ms | {stalest:.0f} s",
            f"{_timeouts(folder)} | {memory:.0f} MiB | {cost:.1f} ms | {cost / baseline_ms:.2f}×",
        )
    return f"| {' | '.join(figures)} |"


async def _deal(sandbox: Sandbox, folder: Path, count: int) -> list[Table]:
    groups = ([newcomer(sandbox, name) for name in NAMES] for _ in range(count))
    tables = [Table(sandbox.add_group("Família", members=users), users, THOUGHT) for users in groups]
    database = Database(f"sqlite:///{folder}/carteado.db")
    await database.claim()
    service = Service(database, SystemClock(), MatchConfig(read_deck(), 2, pictures=True))
    for first in range(0, count, DEALT_AT_ONCE):
        await service.run(partial(open_all, tables[first : first + DEALT_AT_ONCE], PACES["live"]))
    await database.close()
    return tables


class _Done(Exception):
    pass


@contextlib.asynccontextmanager
async def _seated(parties: list[_Players], port: int, token: str) -> AsyncIterator[asyncio.TaskGroup]:
    async with aiohttp.ClientSession(f"http://127.0.0.1:{port}", connector=aiohttp.TCPConnector(limit=0)) as session:
        try:
            async with asyncio.TaskGroup() as tasks:
                for first in range(0, len(parties), SEATED_AT_ONCE):
                    await asyncio.gather(
                        *(one.sit(session, token, tasks) for one in parties[first : first + SEATED_AT_ONCE])
                    )
                yield tasks
                raise _Done
        except* _Done:
            pass


async def _until_quiet(sandbox: Sandbox) -> None:
    while time.time() - sandbox.calls[-1].at < 1:  # noqa: ASYNC110
        await asyncio.sleep(0.2)


def _watch_the_groups(sandbox: Sandbox, tables: list[Table]) -> None:
    in_group: dict[int | None, Table] = {table.chat.id: table for table in tables}

    def watch() -> None:
        call = sandbox.calls[-1]
        table = in_group.get(call.chat_id) if call.method.startswith(("send", "edit")) and not call.error else None
        if table and table.behind_since:
            table.most_behind, table.behind_since = max(table.most_behind, call.at - table.behind_since), None

    sandbox.log.on_call.append(watch)


def _hello(user: User, token: str, match_id: str) -> dict[str, str]:
    return {"type": "hello", "match": match_id, "init_data": init_data(user, token, time.time())}


def _timeouts(folder: Path) -> int:
    with contextlib.closing(sqlite3.connect(folder / "carteado.db")) as connection:
        query = "SELECT count(*) FROM journal WHERE kind = 'move_made_for' AND json_extract(details, '$.by') = 'clock'"
        return int(connection.execute(query).fetchone()[0])
