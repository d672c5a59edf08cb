"""A reaction to an old command, which Telegram reports as an edit, does nothing."""

from pathlib import Path
from unittest.mock import Mock

import pytest

from storage import backups
from storage.errors import DatabaseDamaged
from tgbot.inbound import edits, routes

COMMANDS_A_MINUTE = 10


async def test_a_command_that_was_dropped_for_coming_too_fast_stays_dropped(evening):
    await evening.restart(person_per_minute=COMMANDS_A_MINUTE)
    table = await evening.gather()
    ana = table.people[0]
    for _ in range(3 * COMMANDS_A_MINUTE):
        await table.say(ana, "/ajuda")
    dropped = evening.sandbox.say(ana.user, table.group, "/cancelar")
    await evening.advance(hours=2)
    await evening.restart()
    await table.deal("/cafe")

    evening.sandbox.react(dropped)
    await evening.settle()

    assert table.stored().status == "running"


async def test_a_command_that_acted_after_a_recent_backup_does_not_act_again_once_that_is_restored(evening):
    if not evening.database_url.startswith("sqlite"):
        pytest.skip("only SQLite has backups of ours")
    table, backup = await evening.deal("/cafe correspondencia"), Path("Mon.db")
    backups.back_up(evening.database_url, backup)
    await evening.advance(60)
    command = evening.sandbox.say(table.people[0].user, table.group, "/cancelar")
    await evening.advance(60)
    await evening.stop()
    backups.restore(evening.database_url, backup)
    await evening.start()

    evening.sandbox.react(command)
    await evening.settle()

    assert table.stored().status == "running"


async def test_nor_does_one_that_an_edit_gave_after_the_backup(evening):
    if not evening.database_url.startswith("sqlite"):
        pytest.skip("only SQLite has backups of ours")
    table, backup = await evening.deal("/cafe correspondencia"), Path("Mon.db")
    command = evening.sandbox.say(table.people[0].user, table.group, "/mesa")
    await evening.advance(60)
    backups.back_up(evening.database_url, backup)
    evening.sandbox.edit_own_message(command, "/cancelar")
    await evening.advance(60)
    await evening.stop()
    backups.restore(evening.database_url, backup)

    evening.sandbox.react(command)
    await evening.start()

    assert table.stored().status == "running"


async def test_nor_does_one_that_a_copy_made_by_other_means_has_lost(evening, tmp_path):
    if not evening.database_url.startswith("sqlite"):
        pytest.skip("the test copies a file")
    table, file = await evening.deal("/cafe correspondencia"), tmp_path / "carteado.db"
    await evening.stop()
    copy = file.read_bytes()
    await evening.start()
    await evening.advance(60)
    command = evening.sandbox.say(table.people[0].user, table.group, "/cancelar")
    await evening.advance(60)
    await evening.stop()
    file.write_bytes(copy)
    await evening.start()

    evening.sandbox.react(command)
    await evening.settle()

    assert table.stored().status == "running"


async def test_a_slip_that_was_typed_during_a_restart_can_still_be_corrected(evening):
    table = await evening.deal("/cafe correspondencia")
    await evening.stop()
    await evening.advance(5)
    command = evening.sandbox.say(table.people[0].user, table.group, "/canclar")
    await evening.advance(5)
    await evening.start()

    evening.sandbox.edit_own_message(command, "/cancelar")
    await evening.settle()

    assert table.stored().status == "cancelled"


@pytest.mark.logs_errors
@pytest.mark.parametrize("failure", [RuntimeError, DatabaseDamaged])
async def test_a_command_that_failed_stays_undone(evening, monkeypatch, failure):
    table = await evening.deal("/cafe correspondencia")
    with monkeypatch.context() as patched:
        patched.setattr(routes, "handle", Mock(side_effect=failure))
        command = evening.sandbox.say(table.people[0].user, table.group, "/cancelar")
        await evening.settle()

    evening.sandbox.react(command)
    await evening.settle()

    assert table.stored().status == "running"


async def test_a_flood_of_commands_is_noted_once(evening, monkeypatch):
    await evening.restart(person_per_minute=1)
    ana = await evening.person("Ana")
    monkeypatch.setattr(edits, "note_dropped", noted := Mock(wraps=edits.note_dropped))

    for _ in range(20):
        await ana.say("/ajuda")

    assert noted.call_count == 1
