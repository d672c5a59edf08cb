import aiohttp
import pytest

from tests.support.touch import Sockets, serve_the_touch_table


@pytest.fixture
async def unstarted(unstarted):
    serve_the_touch_table(unstarted)
    return unstarted


@pytest.fixture
async def sockets(unstarted):
    async with aiohttp.ClientSession() as session:
        sockets = Sockets(unstarted, session)
        yield sockets
        for socket in sockets.open:
            await socket.line.close()
