"""A PostgreSQL that takes connections and stops answering."""

import asyncio
import contextlib

import pytest

from tests.botapi.proxies import Relay
from tests.support.decks import ALL_PUDIM
from tests.support.evening import Evening
from tests.support.postgres import free_port
from tests.support.processes import Process, health
from tests.support.programs import until


class StallingRelay(Relay):
    """While it is stalled it keeps what it is sent, as the socket of a frozen server does."""

    def __init__(self, to_port):
        super().__init__(to_port)
        self.flowing = asyncio.Event()
        self.flowing.set()
        self.connections = self.held = 0

    async def _serve(self, reader, writer):
        self.connections += 1
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", self.to_port)
        await asyncio.gather(self._copy(reader, far_writer), self._copy(far_reader, writer))

    async def _copy(self, reader, writer):
        with contextlib.closing(writer), contextlib.suppress(ConnectionError):
            while data := await reader.read(65536):
                self.held += not self.flowing.is_set()
                await self.flowing.wait()
                writer.write(data)


@pytest.fixture
async def relay(postgres):
    async with StallingRelay(postgres.port) as relay:
        relay.direct_url = postgres.new_database()
        relay.url = relay.direct_url.replace(f":{postgres.port}/", f":{relay.port}/")
        yield relay


async def test_health_fails_nobody_loses_time_and_the_bot_recovers_with_the_server(relay, monkeypatch):
    async with Evening(relay.direct_url) as evening:
        evening.deck = ALL_PUDIM
        await evening.start(database_url=relay.url, port=(port := free_port()))
        tapped, waiting = [await evening.deal("/cafe prazo=2min") for _ in range(2)]
        await evening.advance(80)

        with monkeypatch.context() as patched:
            patched.setattr("storage.watchdog.LONGEST_SILENCE", 0.2)
            relay.flowing.clear()
            await tapped.move("discard pudim")
        assert await health(port) == (503, "database away")
        evening.clock.jump(100)
        relay.flowing.set()

        await evening.advance(35)
        assert await health(port) == (200, "working")
        assert (tapped.moves, waiting.moves) == ([(0, "discard pudim")], [])
        await evening.advance(25)
        assert len(waiting.moves) == 1


@pytest.mark.parametrize("moment", ["in a query", "while connecting again"])
async def test_sigterm_stops_the_bot(sandbox, relay, tmp_path, moment):
    async with Process(sandbox, tmp_path, DATABASE_URL=f"{relay.url}?connect_timeout=600") as bot:
        await bot.says("is working, by")
        relay.flowing.clear()
        await until(lambda: relay.held if moment == "in a query" else relay.connections > 1)
        bot.process.terminate()
        assert await bot.exit_code() == 0, bot.log
