"""Backups, restores, and the way from SQLite to PostgreSQL."""

import stat
from unittest.mock import ANY

import pytest

from storage.engines import make_engine, parse_url
from tests.support.evening import Evening
from tests.support.people import rated
from tests.support.programs import carteado
from tests.support.shown import stale_chats
from tests.support.wording import says, words
from tgbot.screens.kit.page_commands import ShowGameRanking


@pytest.fixture
async def evening(tmp_path):
    """Its database is the default one of the folder that the test runs in."""
    async with Evening(f"sqlite:///{tmp_path / 'carteado.db'}") as evening:
        await evening.start()
        yield evening


async def test_a_backup_of_a_running_bot_is_restored_and_played_on(evening, tmp_path):
    table = await evening.deal("/cafe curto")
    await table.play(10)
    moves = table.moves
    assert carteado("backup", "night.db").exit_code == 0
    await table.play(5)

    assert "stop it first" in carteado("restore", "night.db").output
    await evening.stop()
    assert carteado("restore", "night.db").exit_code == 0
    await evening.start()

    assert table.moves == moves
    assert await stale_chats(table) == []
    await table.play(10)
    await table.finish()
    assert table.result
    assert stat.S_IMODE((tmp_path / "night.db").stat().st_mode) == 0o600
    assert list(tmp_path.glob("carteado.db.replaced-*"))


@pytest.mark.parametrize(
    ("command", "file", "told"),
    [
        ("backup", "carteado.db", "belongs to the database itself"),
        ("backup", "notes.txt", "not an earlier backup"),
        ("backup", ".", "is a folder"),
        ("backup", "nowhere/night.db", "No such file"),
        ("restore", "notes.txt", "not a database"),
        ("restore", "nothing.db", "there is no database"),
        ("restore", "cut.db", "malformed"),
    ],
)
async def test_a_wrong_file_is_refused_and_nothing_is_lost(evening, tmp_path, command, file, told):
    await evening.deal("/trio")
    await evening.stop()
    notes, stored = tmp_path / "notes.txt", carteado("export").output
    notes.write_text("Buy more coffee. " * 20)
    (tmp_path / "cut.db").write_bytes((tmp_path / "carteado.db").read_bytes()[:20_000])

    result = carteado(command, file)

    assert (result.exit_code, result.output.count("\n")) == (1, 1)
    assert told in result.output
    assert carteado("export").output == stored
    assert notes.read_text().startswith("Buy")


async def test_a_match_moves_from_sqlite_to_postgresql_and_goes_on(evening, postgres, tmp_path):
    url = postgres.new_database()
    table = await evening.deal("/trio")
    await table.play(10)
    await table.finish()
    await table.deal("/cafe curto")
    await table.play(10)
    assert "stop it first" in carteado("transfer", url).output
    await evening.stop()

    assert "Copied 2 matches" in carteado("transfer", url.replace("postgresql:", "postgres:")).output
    (tmp_path / "carteado.db.moved").unlink()
    assert "is not empty" in carteado("transfer", url).output
    assert carteado("export", DATABASE_URL=url).output == carteado("export").output
    evening.database_url, evening.reader = url, make_engine(parse_url(url), reading=True)
    await evening.start()

    await table.play(10)
    await table.finish()
    await table.deal("/trio")
    await table.say(table.people[0], "/ranking")
    page = table.messages[-1]
    for game in ("cafe", "trio"):
        await table.people[0].tap(ShowGameRanking(game, ANY), page)
        await table.people[0].tap(ShowGameRanking(game, "month"), page)
        assert says(page, "ranking-month", game=words(f"{game}-name"))
        assert says(page, "in-matches", count=1)
        assert all(person.name in page.text for person in table.people)
        await table.people[0].tap(ShowGameRanking(game, "all"), page)
        assert len(rated(page)) == 3
