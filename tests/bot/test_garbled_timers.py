"""A timer that is garbled on a sound-looking page does not keep the bot busy, and damage spares other chats."""

import sqlite3
from contextlib import closing

import pytest

from locales import Words
from storage.errors import DatabaseAway
from tests.support.damage import PAGE, use_small_pages, wipe_first_leaf
from tests.support.traffic import Traffic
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


def garble(file, name, column, match_id, change):
    """Changes the last byte of one timer's value, in this table or index."""
    with closing(sqlite3.connect(file)) as connection:
        [(page,)] = connection.execute("SELECT rootpage FROM sqlite_master WHERE name = ?", [name])
        [(value,)] = connection.execute(f"SELECT {column} FROM timers WHERE match_id = ?", [match_id])
    content, stored = bytearray(file.read_bytes()), value.encode() if column == "match_id" else int(value).to_bytes(4)
    content[content.index(stored, (page - 1) * PAGE, page * PAGE) + len(stored) - 1] += change
    file.write_bytes(content)


@pytest.mark.parametrize("change", [-1, 1])
@pytest.mark.parametrize(
    ("name", "column"),
    [("ix_timers_wake_at", "wake_at"), ("timers", "match_id"), ("sqlite_autoindex_timers_1", "match_id")],
)
async def test_the_timer_loop_notes_the_damage_and_serves_the_other_matches(pudim, file, wakings, name, column, change):
    sound = await pudim.deal("/cafe prazo=2min")
    await pudim.advance(10)
    broken = await pudim.deal("/cafe prazo=2min")
    await pudim.stop()
    use_small_pages(file)
    garble(file, name, column, broken.id, change)

    await pudim.start()
    await pudim.advance(125)

    assert len(wakings) < MOST_WAKINGS
    assert pudim.app.database.is_damaged
    assert len(sound.moves) == 1


@pytest.mark.parametrize("name", ["seen_commands", "sqlite_autoindex_seen_commands_1"])
async def test_typed_commands_work_without_the_list_that_guards_against_edits(pudim, file, name):
    await pudim.person("Ana")
    await pudim.stop()
    use_small_pages(file)
    wipe_first_leaf(file, name)
    await pudim.start()

    newcomer = await pudim.person("Zé")
    assert newcomer.last.text != Words("pt-BR").plain("toast-database-damaged")

    table = await pudim.gather()
    refused = pudim.sandbox.say(table.people[0].user, table.group, "/cancelar")
    await table.deal("/cafe correspondencia")
    await pudim.restart()
    traffic = Traffic(pudim)
    pudim.sandbox.react(refused)
    await pudim.settle()
    assert (table.stored().status, traffic.calls) == ("running", [])
