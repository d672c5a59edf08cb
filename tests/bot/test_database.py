"""A database that is locked, full, restarted or damaged."""

import contextlib
from unittest.mock import ANY

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import text

from storage import locks
from storage.engines import make_engine, parse_url
from storage.errors import NewerSchema
from storage.tables import MatchRow
from tests.support.evening import Evening
from tests.support.postgres import free_port
from tests.support.processes import health
from tests.support.shown import stale_chats
from tests.support.wording import says
from tgbot.matches.commands import PlayMove, Resume


@contextlib.contextmanager
def meddling(evening):
    with make_engine(parse_url(evening.database_url)).begin() as connection:
        yield connection


def columns_of(index):
    return index.unique or False, [str(getattr(one, "element", one)).rpartition(".")[2] for one in index.expressions]


def is_more_than_a_direction(declared, _name, kind, _is_reflected, found):
    """Alembic does not read which way SQLite sorts an index's column, so there only the columns are compared."""
    return kind != "index" or found is None or columns_of(declared) != columns_of(found)


async def test_the_migrations_make_exactly_the_tables(evening):
    with evening.reader.begin() as connection:
        options = {"include_object": is_more_than_a_direction} if connection.dialect.name == "sqlite" else {}
        assert compare_metadata(MigrationContext.configure(connection, opts=options), MatchRow.metadata) == []


async def test_a_database_from_a_newer_release_is_refused(evening):
    await evening.stop()
    with meddling(evening) as connection:
        connection.execute(text("UPDATE alembic_version SET version_num = '9999'"))
    with pytest.raises(NewerSchema, match="newer Carteado"):
        await evening.start()


async def test_a_locked_database_refuses_the_tap_and_loses_nothing(pudim, monkeypatch):
    monkeypatch.setattr("storage.engines.BUSY_SECONDS", 0.05)
    monkeypatch.setitem(locks._TIMEOUTS, "lock_timeout", 0.05)
    await pudim.restart(port=(port := free_port()))
    table = await pudim.deal("/cafe")

    with meddling(pudim) as connection:
        if connection.dialect.name == "postgresql":
            connection.execute(text("LOCK TABLE moves IN EXCLUSIVE MODE"))
        tap = await table.people[0].tap(PlayMove(ANY, "pair pudim pudim"))
        assert says(tap, "toast-database-away")
        assert (table.moves, pudim.sandbox.pending_updates, await health(port)) == ([], 1, (503, "database away"))
    await pudim.advance(5)

    assert table.moves == [(0, "pair pudim pudim")]
    assert await health(port) == (200, "working")


async def test_a_full_disk_refuses_the_tap_stops_the_clocks_and_loses_nothing(tmp_path):
    async def allow_pages(count):
        await evening.app.database.run(
            lambda tx: tx._session.connection().exec_driver_sql(f"PRAGMA max_page_count = {count}")
        )

    async with Evening(f"sqlite:///{tmp_path / 'full.db'}") as evening:
        await evening.start()
        table = await evening.deal("/cafe melhor3")
        await allow_pages(1)  # SQLite keeps those that it has, and fails as on a full disk when it needs another
        while not says(await table.move(), "toast-database-away"):
            pass
        moves = table.moves

        await evening.advance(140)
        assert table.moves == moves
        await allow_pages(10**6)
        await evening.advance(6)

        assert len(table.moves) > len(moves)
        assert not says(table, "remark-clock")
        assert await stale_chats(table) == []


async def test_the_bot_rides_out_a_restart_of_postgresql(postgres):
    async with Evening(postgres.new_database()) as evening:
        await evening.start()
        table = await evening.deal("/cafe")
        move = next(move for move in table.position.view(0).legal if move.startswith("discard"))
        await evening.advance(100)

        postgres.stop()
        try:
            await table.people[0].press(table.message, f"m:{table.id}:0:{move}")
            await evening.advance(60)
        finally:
            postgres.start()
        await evening.advance(5)

        assert table.moves == [(0, move)]
        assert await stale_chats(table) == []


@pytest.mark.logs_errors
async def test_a_match_that_does_not_replay_is_set_aside_until_it_does_and_the_others_go_on(pudim):
    broken, sound = await pudim.deal("/cafe"), await pudim.deal("/cafe")
    await broken.move("discard pudim")
    await pudim.stop()
    with meddling(pudim) as connection:
        connection.execute(text("UPDATE moves SET text = 'juggle'"))
    await pudim.start()

    await broken.people[1].tap(PlayMove(ANY, "pair pudim pudim"))
    await sound.move("pair pudim pudim")
    assert broken.id in broken.text
    assert len(sound.moves) == 1

    await pudim.stop()
    with meddling(pudim) as connection:
        connection.execute(text("UPDATE moves SET text = 'discard pudim' WHERE text = 'juggle'"))
    await pudim.start()
    await broken.people[1].tap(Resume())
    await broken.people[1].tap(PlayMove(ANY, "pair pudim pudim"))
    assert len(broken.moves) == 2
