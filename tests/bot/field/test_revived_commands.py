"""A reaction to an old command, which Telegram reports as an edit, does nothing."""

from pathlib import Path

import pytest

from storage import backups

COMMANDS_A_MINUTE = 10


async def test_a_command_that_was_dropped_for_coming_too_fast_stays_dropped(evening):
    await evening.restart(person_per_minute=COMMANDS_A_MINUTE)
    table = await evening.gather()
    ana = table.people[0]
    for _ in range(3 * COMMANDS_A_MINUTE):
        await table.say(ana, "/ajuda")
    dropped = evening.sandbox.say(ana.user, table.group, "/cancelar")
    await evening.advance(hours=2)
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
