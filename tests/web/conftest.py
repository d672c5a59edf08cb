import pytest

from tests.support.decks import ALL_PUDIM
from tests.support.evening import Evening
from tests.support.touch import serve_the_touch_table


@pytest.fixture
async def unstarted(database_url):
    async with Evening(database_url) as evening:
        serve_the_touch_table(evening)
        yield evening


@pytest.fixture
async def evening(unstarted):
    await unstarted.start()
    return unstarted


@pytest.fixture
async def pudim(unstarted):
    unstarted.deck = ALL_PUDIM
    await unstarted.start()
    return unstarted
