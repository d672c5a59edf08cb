import aiohttp
import pytest

from tests.support.decks import ALL_PUDIM
from tests.support.operators import Operator
from tests.support.touch import Sockets, serve_the_touch_table


@pytest.fixture
def operator(unstarted, monkeypatch):
    return Operator(unstarted, monkeypatch)


@pytest.fixture
async def sockets(unstarted):
    """It starts the evening, with the touch table on and every card a Pudim."""
    serve_the_touch_table(unstarted)
    unstarted.deck = ALL_PUDIM
    await unstarted.start()
    async with aiohttp.ClientSession() as session:
        sockets = Sockets(unstarted, session)
        yield sockets
        for socket in sockets.open:
            await socket.line.close()
