"""An erasure holds for messages that are waiting, for older matches and across a restore, and harms nothing else."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from storage import backups
from storage.engines import parse_url, sqlite_file
from tests.support.evening import Evening
from tests.support.programs import ROOT
from tests.support.shown import stored_snapshot
from tests.support.traffic import Traffic
from tgbot.scheduler.erasure_loop import REST_SECONDS

NAME = "Zuleica"  # JSON would escape an accent, and a search of the files would then miss the name
SLOW_MODE = 300


async def erase(person):
    await person.press(person.last, "g:erase:now")
    await person.evening.advance(REST_SECONDS)


def database_file(evening):
    return sqlite_file(parse_url(evening.database_url)) or pytest.skip("only SQLite has files of ours")


def files_with(text, evening):
    file = database_file(evening)
    return [one.name for one in file.parent.glob(f"{file.name}*") if text.encode() in one.read_bytes()]


async def hold_back_new_messages(table):
    table.group.slow_mode = SLOW_MODE
    await table.say(table.people[1], "/ajuda")


async def let_them_through(table):
    for _ in range(2):
        await table.evening.advance(SLOW_MODE)


async def name_at(table, person):
    return (await stored_snapshot(table)).person(person.id).name


@pytest.fixture
async def table(pudim):
    return await pudim.deal("/cafe curto correspondencia", [NAME, "Bruno", "Carla"])


@pytest.fixture
async def waiting_ranking(table):
    await table.finish()
    await hold_back_new_messages(table)
    await table.say(table.people[1], "/ranking")
    return table


async def test_a_reply_that_is_waiting_leaves_no_name_in_the_files(waiting_ranking):
    await erase(waiting_ranking.people[0])

    assert files_with(NAME, waiting_ranking.evening) == []


async def test_a_reply_that_is_waiting_does_not_go_out_with_the_name(waiting_ranking):
    await erase(waiting_ranking.people[0])
    traffic = Traffic(waiting_ranking.evening)

    await let_them_through(waiting_ranking)

    assert [call.method for call in traffic.calls if NAME in str(call.params)] == []


async def test_a_result_that_is_waiting_does_not_go_out_with_the_name(table):
    await hold_back_new_messages(table)
    await table.finish()
    assert not table.result

    await erase(table.people[0])
    await let_them_through(table)

    assert NAME not in table.result.text


async def test_a_match_under_way_names_them_again_once_they_sit_at_a_new_table_as_the_page_says(table):
    person = table.people[0]
    await erase(person)
    assert await name_at(table, person) == ""

    await person.say("/tutorial trio")

    assert await name_at(table, person) == NAME


async def test_a_paused_match_does_not_keep_their_time_zone(table):
    person = table.people[0]
    await person.say("/config fuso Lisboa")
    await table.say(table.people[1], "/pausar")
    await table.evening.advance(REST_SECONDS)

    await erase(person)

    assert files_with("Europe/Lisbon", table.evening) == []


async def test_a_traveller_who_erases_has_not_left_a_cancelled_match_that_is_reopened(table):
    person, bruno, _ = table.people
    await person.say("/viagem 5d")
    await table.say(person, "/cancelar")
    await erase(person)

    await bruno.press(table.message, f"a:{table.id}:undo")

    assert (await stored_snapshot(table)).player_of(person.id).is_playing


async def test_a_restore_keeps_an_erasure_that_had_not_been_listed_yet(table):
    evening, (person, bruno, _), backup = table.evening, table.people, Path("Mon.db")
    database_file(evening)
    backups.back_up(evening.database_url, backup)
    for one in (bruno, person):
        await one.press(one.last, "g:erase:now")
    await evening.stop()

    backups.restore(evening.database_url, backup)
    await evening.start()

    assert await name_at(table, person) == ""


async def test_an_older_releases_backup_is_restored_as_that_release_can_open_it(table):
    evening, backup = table.evening, Path(shutil.copy(ROOT / "tests/fixtures/1.1.sqlite", "Mon.db"))
    file = database_file(evening)
    await erase(table.people[0])
    await evening.stop()

    backups.restore(evening.database_url, backup)

    with closing(sqlite3.connect(file)) as restored:
        assert restored.execute("SELECT version_num FROM alembic_version").fetchall() == [("0006",)]


async def test_erasing_at_one_bot_erases_nothing_at_another_that_runs_in_the_same_folder(postgres):
    async with Evening(postgres.new_database()) as evening:
        await evening.start()
        table = await evening.deal("/cafe", [NAME, "Bruno", "Carla"])
        person = table.people[0]
        await evening.stop()
        its_database = evening.database_url
        evening.sandbox.change_bot(started=True)
        await evening.start(database_url=postgres.new_database())
        await person.say("/start")
        await erase(person)
        await evening.stop()

        evening.sandbox.change_bot(started=True)
        await evening.start(database_url=its_database)

        assert await name_at(table, person) == NAME
