"""The first start after a backup was restored."""

import shutil
from pathlib import Path

import pytest
from sqlalchemy import select

from storage import backups
from storage.tables import JournalRow, RatingRow, ResultRow
from tests.support.evening import Evening
from tests.support.shown import stale_chats
from tests.support.wording import says
from tgbot.matches.commands import Reopen
from tgbot.matches.journal import WentBack


@pytest.fixture
def database_url(tmp_path, migrated_file):
    return f"sqlite:///{shutil.copy(migrated_file, tmp_path)}"


async def back_up(evening):
    await evening.advance(1)
    backups.back_up(evening.database_url, Path("night.db"))


async def restore(evening):
    await evening.advance(10)
    await evening.stop()
    backups.restore(evening.database_url, Path("night.db"))
    await evening.start()


def rows(evening, column, *where):
    with evening.reading() as connection:
        return connection.scalars(select(column).where(*where)).all()


def gone_back(evening):
    return rows(evening, JournalRow.match_id, JournalRow.kind == WentBack.tag)


async def test_a_match_that_had_finished_is_told_below_its_result_and_is_not_rated(evening):
    table = await evening.deal("/cafe curto")
    await table.play(8)
    await back_up(evening)
    await table.finish()

    await restore(evening)

    for newest in (table.messages[-1], *(person.last for person in table.people)):
        assert says(newest, "fact-went_back")
    assert [person for person in table.people if person.last.rings(person.user)] == [table.waited]
    assert await stale_chats(table) == []
    await evening.restart()
    assert gone_back(evening) == [table.id]

    await table.finish()
    assert says(table.result, "counts-went-back")
    assert rows(evening, RatingRow.user_id) == rows(evening, ResultRow.user_id) == []


async def test_a_lobby_is_told_and_its_match_is_rated(evening):
    table = await evening.gather()
    await table.open("/cafe curto")
    await back_up(evening)

    await restore(evening)
    assert says(table.messages[-1], "lobby-went-back")

    for person in table.people[1:]:
        await table.say(person, "/entrar")
    await table.say(table.people[0], "/comecar")
    assert not says(table, "fact-went_back")
    await table.finish()
    assert len(rows(evening, ResultRow.user_id)) == 3


async def test_a_cancelled_match_that_is_reopened_is_not_rated(evening):
    table = await evening.deal("/cafe curto")
    await table.say(table.people[0], "/cancelar")
    await back_up(evening)

    await restore(evening)
    await table.people[0].tap(Reopen(), table.message)
    await table.finish()

    assert says(table.result, "counts-went-back")


async def test_a_backup_from_the_last_release_is_noticed_too(unstarted):
    shutil.copy(Path(__file__).parents[1] / "fixtures/1.1.sqlite", "night.db")
    backups.restore(unstarted.database_url, Path("night.db"))
    await unstarted.start()

    assert (told := gone_back(unstarted))
    await unstarted.restart()
    assert gone_back(unstarted) == told


async def test_a_restored_dump_of_postgresql_is_noticed_and_a_restart_is_not(postgres, migrated_on_postgres):
    async with Evening(url := postgres.new_database(copy_of=migrated_on_postgres)) as evening:
        await evening.start()
        table = await evening.deal("/cafe")
        await evening.stop()
        dump = postgres.new_database(copy_of=url)
        await evening.start()
        await table.play(3)
        await evening.advance(20)
        assert gone_back(evening) == []

        await evening.restart(database_url=dump)

        assert says(table.messages[-1], "fact-went_back")
