"""An export of everything gives away no cards that can still be played."""

import json
import shutil

import pytest

from tests.support.alone import deal_alone, play_alone
from tests.support.evening import Evening
from tests.support.programs import ROOT, carteado


@pytest.fixture
async def evening(database_url, monkeypatch):
    monkeypatch.setenv("DATABASE_URL", database_url)
    async with Evening(database_url) as evening:
        monkeypatch.setattr("tgbot.scheduler.system_clock.SystemClock.now", lambda _: evening.clock.now())
        await evening.start()
        yield evening


def exported(*options):
    return [json.loads(line) for line in carteado("export", *options).output.splitlines()]


def with_a_seed():
    return [record["id"] for record in exported() if "seed" in record]


async def test_only_a_finished_match_has_its_seed_unless_it_is_named(evening):
    finished, cancelled, running = [await evening.deal("/trio") for _ in range(3)]
    await cancelled.say(cancelled.people[0], "/cancelar")
    await finished.finish()

    assert len(exported()) == 3
    assert with_a_seed() == [finished.id]
    for table in (finished, cancelled, running):
        assert exported("--match", table.id)[0]["seed"] == table.position.setup.seed


async def test_a_deal_of_the_day_has_its_seed_once_the_day_is_over(evening):
    table = await play_alone(await evening.person("Ana"), "/dodia trio")
    assert with_a_seed() == []
    assert "seed" in exported("--match", table.id)[0]

    await evening.advance(days=0.6)
    assert with_a_seed() == [table.id]


async def test_yesterdays_deal_stays_secret_until_the_last_person_finishes_it(evening):
    done = await play_alone(await evening.person("Ana"), "/dodia trio")
    late = await deal_alone(await evening.person("Bruno"), "/dodia trio")
    await evening.advance(days=0.6)
    assert with_a_seed() == []

    await late.finish()
    assert set(with_a_seed()) == {done.id, late.id}


async def test_a_cancelled_try_keeps_the_deal_secret_while_it_can_be_reopened(evening):
    done = await play_alone(await evening.person("Ana"), "/dodia trio")
    await deal_alone(bruno := await evening.person("Bruno"), "/dodia trio")
    await bruno.say("/cancelar")

    await evening.stop()
    await evening.advance(days=3)
    assert with_a_seed() == []
    await evening.start()
    await evening.advance(days=0.9)
    assert with_a_seed() == []
    await evening.advance(days=0.2)
    assert with_a_seed() == [done.id]


@pytest.mark.parametrize("release", ["1.0", "1.1"])
def test_a_database_that_is_not_migrated_keeps_its_seeds_too(release):
    shutil.copyfile(ROOT / f"tests/fixtures/{release}.sqlite", "carteado.db")
    finished = [record["id"] for record in exported() if record["status"] == "finished"]
    assert with_a_seed() == finished != []


def test_replay_says_how_to_get_a_missing_seed_and_referees_the_other_records(tmp_path):
    shutil.copyfile(ROOT / "tests/fixtures/1.1.sqlite", "carteado.db")
    records = exported()[::-1]
    (tmp_path / "all.jsonl").write_text("\n".join(map(json.dumps, records)))

    result = carteado("replay", "all.jsonl", "--json")

    assert result.exit_code == 1
    assert [json.loads(line) is not None for line in result.stdout.splitlines()] == ["seed" in one for one in records]
    assert f"carteado export --match {records[0]['id']}" in result.stderr.splitlines()[0]
