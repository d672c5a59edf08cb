"""Taps while the bot has no database to work with."""

import contextlib
import logging

import pytest
from sqlalchemy.exc import OperationalError

from storage.errors import CannotOpen
from tests.support.decks import ALL_PUDIM
from tests.support.evening import Evening
from tests.support.postgres import free_port
from tests.support.shown import stale_chats
from tests.support.wording import says
from tgbot.matches.upkeep import chores


@contextlib.contextmanager
def down(postgres, url):
    with altered(postgres, url, "WITH ALLOW_CONNECTIONS false", "WITH ALLOW_CONNECTIONS true"):
        yield


@contextlib.contextmanager
def read_only(postgres, url):
    with altered(postgres, url, "SET default_transaction_read_only = on", "RESET ALL"):
        yield


@contextlib.contextmanager
def altered(postgres, url, change, undo):
    name = url.rpartition("/")[2]
    postgres.execute(f"ALTER DATABASE {name} {change}")
    postgres.execute(f"SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = '{name}'")
    yield
    postgres.execute(f"ALTER DATABASE {name} {undo}")


@pytest.fixture
async def evening(postgres, migrated_on_postgres):
    async with Evening(postgres.new_database(copy_of=migrated_on_postgres)) as evening:
        evening.deck = ALL_PUDIM
        yield evening


def calls(evening, method):
    return [call for call in evening.sandbox.calls if call.method == method]


def logged(caplog):
    return [record.getMessage() for record in caplog.records if record.name.startswith("tgbot")]


async def discard(table):
    return await table.people[0].press(table.message, f"m:{table.id}:0:discard pudim")


@pytest.mark.parametrize("has_webhook", [False, True], ids=["polling", "webhook"])
@pytest.mark.parametrize("mishap", [down, read_only])
async def test_a_tap_is_told_once_and_acts_later_and_the_log_stays_short(
    evening, postgres, caplog, mishap, has_webhook
):
    caplog.set_level(logging.INFO)
    port = free_port()
    await evening.start(port=port, webhook_url=f"http://127.0.0.1:{port}/" if has_webhook else None)
    table = await evening.deal("/cafe prazo=30s")

    with mishap(postgres, evening.database_url):
        await evening.advance(5)
        caplog.clear()
        evening.sandbox.calls.clear()
        tap = await discard(table)
        await evening.advance(3)
        assert says(tap, "toast-database-away")
        await evening.advance(30)
        assert logged(caplog) == []
    await evening.advance(5)

    assert table.moves == [(0, "discard pudim")]
    assert len(calls(evening, "answerCallbackQuery")) == 1
    assert await stale_chats(table) == []


async def test_a_start_on_a_read_only_database_names_the_cause(evening, postgres):
    with read_only(postgres, evening.database_url), pytest.raises(CannotOpen, match="is read-only"):
        await evening.start()


async def test_a_replica_that_is_cut_off_leaves_the_taps_to_the_one_that_works(evening, postgres):
    await evening.start()
    table = await evening.deal("/cafe")

    with down(postgres, evening.database_url):
        await evening.advance(5)
        taps = []
        for _ in range(10):
            taps.append(await discard(table))
            await evening.advance(1)
            evening.sandbox.updates.pending().clear()  # The other replica has taken it.

    assert not any(tap.answered for tap in taps)


async def test_a_start_on_a_full_disk_waits_quietly_and_tells_whoever_taps(pudim, caplog, monkeypatch):
    def fail(*_, **__):
        raise OperationalError("", None, Exception("the disk is full"))

    caplog.set_level(logging.INFO)
    table = await pudim.deal("/cafe")
    with monkeypatch.context() as patched:
        patched.setattr(chores, "_take_over", fail)
        patched.setattr("storage.database._still_holds_the_lock", lambda error: True)
        await pudim.restart()
        caplog.clear()
        tap = await discard(table)
        await pudim.advance(10)
        assert says(tap, "toast-database-away")
        assert logged(caplog) == []
    await pudim.advance(2)

    assert table.moves == [(0, "discard pudim")]
