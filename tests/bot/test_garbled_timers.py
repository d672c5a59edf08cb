"""A timer that is garbled on a sound-looking page does not keep the bot busy, and damage spares other chats."""

import sqlite3
from contextlib import closing

import pytest

from locales import Words
from storage.errors import DatabaseAway
from tests.support.damage import PAGE, use_small_pages, wipe_first_leaf
from tgbot.matches.upkeep import timeouts

pytestmark = pytest.mark.logs_errors
MOST_WAKINGS = 30


@pytest.fixture
def file(tmp_path):
    return tmp_path / "carteado.db"


@pytest.fixture
def database_url(file):
    return f"sqlite:///{file}"


@pytest.fixture
def wakings(monkeypatch):
    """Past the limit the database seems to be away, so that a loop that spins cannot hang the test."""
    woken, wake = [], timeouts.wake

    def counted(ctx, match_id):
        woken.append(match_id)
        if len(woken) > MOST_WAKINGS:
            raise DatabaseAway("the timer loop is spinning")
        return wake(ctx, match_id)

    monkeypatch.setattr(timeouts, "wake", counted)
    return woken


def lower_a_byte(file, name, column):
    """Garbles the first byte of the only timer's value, in this table or index."""
    with closing(sqlite3.connect(file)) as connection:
        [(page,)] = connection.execute("SELECT rootpage FROM sqlite_master WHERE name = ?", [name])
        [(value,)] = connection.execute(f"SELECT {column} FROM timers")
    content, stored = bytearray(file.read_bytes()), value.encode() if column == "match_id" else int(value).to_bytes(4)
    content[content.index(stored, (page - 1) * PAGE, page * PAGE)] -= 1
    file.write_bytes(content)


@pytest.mark.parametrize(("name", "column"), [("ix_timers_wake_at", "wake_at"), ("timers", "match_id")])
async def test_the_timer_loop_does_not_spin_and_the_damage_is_noted(pudim, file, wakings, name, column):
    await pudim.deal("/cafe prazo=2min")
    await pudim.stop()
    use_small_pages(file)
    lower_a_byte(file, name, column)

    await pudim.start()
    await pudim.advance(95)

    assert len(wakings) < MOST_WAKINGS
    assert pudim.app.database.is_damaged


async def test_typed_commands_work_without_the_list_that_guards_against_edits(pudim, file):
    await pudim.person("Ana")
    await pudim.stop()
    use_small_pages(file)
    wipe_first_leaf(file, "sqlite_autoindex_seen_commands_1")
    await pudim.start()

    newcomer = await pudim.person("Zé")

    assert newcomer.last.text != Words("pt-BR").plain("toast-database-damaged")
