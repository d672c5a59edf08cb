"""No command writes over what is not of the kind that it writes."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from storage.checkup import check_database
from storage.database import Database
from storage.errors import CannotOpen
from tests.support.programs import ROOT, carteado

RELEASED = ROOT / "tests/fixtures/1.1.sqlite"
SIMULATE = ("simulate", "trio", "--seats", "easy,easy,easy", "--matches", 1, "--records")
NOTES = "CREATE TABLE notes (body text)"
ALEMBIC = f"{NOTES}; CREATE TABLE alembic_version (version_num text); INSERT INTO alembic_version VALUES ('0001')"
FOREIGN = ["notes.db", "alembic.db", "notes.txt", "letter.txt"]


def execute(file, script):
    with closing(sqlite3.connect(file)) as connection:
        connection.executescript(script)


def contents(folder):
    return {path.name: (path.read_bytes(), path.stat().st_mode) for path in folder.iterdir()}


async def start(url):
    database = Database(url)
    try:
        return await database.claim()
    finally:
        await database.close()


@pytest.fixture
def folder(tmp_path):
    for name in ("carteado.db", "other-bot.db", "Mon.db"):
        shutil.copyfile(RELEASED, tmp_path / name)
    for name in ("carteado.db", "other-bot.db"):
        execute(name, "PRAGMA journal_mode=WAL")
    execute("notes.db", NOTES)
    execute("alembic.db", ALEMBIC)
    (tmp_path / "notes.txt").write_text("Buy more coffee. " * 20)
    (tmp_path / "letter.txt").write_text("a")
    (tmp_path / "other-bot.db.lock").touch()
    (tmp_path / "export.jsonl").write_text(carteado("export").output)
    return tmp_path


@pytest.mark.parametrize(
    ("command", "name"),
    [
        *((("backup",), name) for name in (*FOREIGN, "other-bot.db", "other-bot.db-wal", "other-bot.db.lock")),
        *((SIMULATE, name) for name in (*FOREIGN, "Mon.db", "carteado.db", "carteado.db-wal", "export.jsonl")),
    ],
)
def test_a_file_of_another_kind_is_refused_by_name(folder, command, name):
    before = contents(folder)
    result = carteado(*command, name)

    assert (result.exit_code, result.output.count("\n")) == (1, 1)
    assert name in result.output
    assert contents(folder) == before


@pytest.mark.parametrize("name", FOREIGN)
async def test_another_programs_file_is_not_taken_for_the_database(folder, name):
    before, url = contents(folder), f"sqlite:///{name}"

    assert f"{name} is not a Carteado database" in carteado("restore", "Mon.db", DATABASE_URL=url).output
    with pytest.raises(CannotOpen, match=f"{name} is not a Carteado database"):
        await start(url)
    with pytest.raises(CannotOpen, match=f"{name} is not a Carteado database"):
        check_database(url)
    assert contents(folder) == before


@pytest.mark.parametrize(("command", "name"), [(("backup",), "Mon.db"), (SIMULATE, "all.jsonl")])
def test_an_empty_file_or_one_of_its_own_kind_is_replaced(folder, command, name):
    (folder / "empty").touch()
    assert [carteado(*command, target).exit_code for target in (name, name, "empty")] == [0, 0, 0]
    assert (folder / name).read_bytes() == (folder / "empty").read_bytes()


def test_a_restored_database_is_not_taken_for_a_backup(folder):
    assert carteado("restore", "Mon.db", DATABASE_URL="sqlite:///new.db").exit_code == 0
    assert carteado("backup", "new.db").exit_code == 1


def test_a_damaged_database_can_be_restored_over(folder):
    (folder / "carteado.db").write_bytes(RELEASED.read_bytes()[:20_000])
    assert carteado("restore", "Mon.db").exit_code == 0
    assert carteado("export").output == (folder / "export.jsonl").read_text()


def test_records_can_go_to_standard_output():
    assert carteado(*SIMULATE, "-").stdout.startswith('{"format": 1')


@pytest.mark.parametrize("script", [NOTES, ALEMBIC])
async def test_another_programs_tables_in_postgresql_are_left_alone(postgres, script):
    await start("sqlite:///carteado.db")
    url = postgres.new_database()
    name, tables = url.rpartition("/")[2], "SELECT tablename FROM pg_tables WHERE schemaname = 'public' ORDER BY 1"
    postgres.execute(script, name)
    before = postgres.execute(tables, name)

    with pytest.raises(CannotOpen, match="another program's"):
        await start(url)
    with pytest.raises(CannotOpen, match="another program's"):
        check_database(url)
    assert "another program's" in carteado("transfer", url).output
    assert postgres.execute(tables, name) == before


async def test_tables_of_an_extension_or_added_later_keep_nobody_out(postgres):
    url = postgres.new_database()
    name = url.rpartition("/")[2]
    postgres.execute("CREATE TABLE places (srid int); ALTER EXTENSION plpgsql ADD TABLE places", name)
    assert await start(url)
    postgres.execute(NOTES, name)
    assert await start(url)


async def test_after_a_transfer_the_old_database_says_where_its_matches_went(postgres, tmp_path):
    old, url = "sqlite:///carteado.db", postgres.new_database()
    await start(old)
    assert carteado("transfer", url.replace("carteado@", "carteado:hunter2@")).exit_code == 0

    with pytest.raises(CannotOpen) as refusal:
        await start(old)
    with pytest.raises(CannotOpen) as fault:
        check_database(old)
    others = carteado("restore", RELEASED), carteado("transfer", postgres.new_database())
    for told in (str(refusal.value), str(fault.value), *(result.output for result in others)):
        assert url.partition("@")[2] in told
        assert "carteado.db.moved" in told
        assert "hunter2" not in told

    (tmp_path / "carteado.db.moved").unlink()
    assert await start(old)


async def test_a_transfer_that_fails_leaves_the_database_in_use(postgres):
    await start("sqlite:///carteado.db")
    assert carteado("transfer", postgres.url("nothing")).exit_code == 1
    assert await start("sqlite:///carteado.db")
