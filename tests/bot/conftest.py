import logging

import pytest

from tests.support.decks import ALL_PUDIM
from tests.support.evening import Evening


@pytest.fixture
async def unstarted(database_url, caplog, request):
    """Any test fails if Telegram would refuse a request for its content, or if the bot logs an error."""
    async with Evening(database_url) as evening:
        yield evening
        logged = [record for record in caplog.get_records("call") if not record.name.startswith("telegram")]
        errors = [record.getMessage() for record in logged if record.levelno >= logging.ERROR]
    assert evening.sandbox.violations == []
    assert bool(errors) == bool(request.node.get_closest_marker("logs_errors")), errors


@pytest.fixture
async def evening(unstarted):
    await unstarted.start()
    return unstarted


@pytest.fixture
async def pudim(unstarted):
    """An evening at which every card is a Pudim, so anyone can pair, steal and defend."""
    unstarted.deck = ALL_PUDIM
    await unstarted.start()
    return unstarted
