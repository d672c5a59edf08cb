"""What the operator has done goes along with a copy of the database."""

import shutil

import pytest

from storage.engines import make_engine, parse_url
from tests.support.operators import UNTIL_PICKED_UP


@pytest.fixture
def database_url(tmp_path, migrated_file):
    return f"sqlite:///{shutil.copy(migrated_file, tmp_path)}"


def told(person):
    return [message.text.split()[-1] for message in person.messages if message.text.startswith("📣")]


async def test_a_restored_backup_has_its_blocks_and_repeats_no_announcement(evening, operator):
    shy = await evening.person("Bruno", greets=False)
    ana = (await evening.deal("/cafe sempressa", ["Ana", shy, "Carla"])).people[0]
    operator.runs("block", 77)
    await operator.has_done("announce", "first", "--yes")
    operator.runs("announce", "second", "--yes")
    operator.runs("backup", "night.db")
    await shy.say("/start")
    await evening.advance(UNTIL_PICKED_UP)
    await evening.stop()

    operator.runs("restore", "night.db")
    operator.runs("announce", "third", "--yes")
    await evening.start()
    await shy.say("/start")

    assert told(ana) == told(shy) == ["first", "second", "third"]
    assert "person 77" in operator.runs("blocks")


async def test_a_transfer_takes_times_blocks_announcements_and_requests(evening, operator, postgres):
    table = await evening.deal("/cafe sempressa")
    await table.move()
    operator.runs("block", -77)
    await operator.has_done("announce", "first", "--yes")
    await evening.stop()
    operator.runs("announce", "second", "--yes")
    readings = [("timeline", table.id), ("blocks",), ("announcements",)]
    before = [operator.runs(*one) for one in readings]

    operator.runs("transfer", url := postgres.new_database())
    assert "was transferred" in operator.tries("block", 5).output
    evening.database_url, evening.reader = url, make_engine(parse_url(url), reading=True)
    assert [operator.runs(*one) for one in readings] == before
    operator.runs("announce", "third", "--yes")
    await evening.start()
    assert sorted(told(table.people[0])) == ["first", "second", "third"]
