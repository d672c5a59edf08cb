import json
import shutil
import sqlite3
import time
from contextlib import closing

import pytest

from storage.reading import snapshot
from storage.status import DAY, read_report
from tests.support.evening import Evening
from tests.support.programs import ROOT, carteado, export_with_seeds

RELEASED = ROOT / "tests/fixtures/1.0.sqlite"
RECORDS = [json.loads(line) for line in RELEASED.with_suffix(".jsonl").read_text().splitlines()]
RUNNING = next(record["id"] for record in RECORDS if record["status"] == "running")


@pytest.fixture
def released(tmp_path):
    return shutil.copy(RELEASED, tmp_path / "carteado.db")


def change(file, script):
    with closing(sqlite3.connect(file)) as connection:
        connection.executescript(script)


async def test_it_counts_by_state_and_over_time_beside_a_running_bot(database_url):
    async with Evening(database_url) as evening:
        await evening.start()
        finished = await evening.deal("/trio", 2, "/robo")
        await finished.finish()
        await evening.advance(days=3)
        cancelled = await evening.deal("/cafe")
        await cancelled.say(cancelled.people[0], "/cancelar")
        paused = await evening.deal("/cafe", 2, "/robo")
        await paused.say(paused.people[0], "/pausar")
        await evening.advance(30)
        with snapshot(database_url) as connection:
            report, later = (read_report(connection, evening.clock.now() + days * DAY) for days in (0, 8))

    assert report.seconds_since_contact < 20
    assert (report.people, report.groups) == ({"total": 7, "reachable": 7, "erased": 0}, {"total": 3, "refusing": 0})
    assert {state: size for state, size in report.matches.items() if size} == (
        {"total": 3, "running": 1, "finished": 1, "cancelled": 1, "paused": 1}
    )
    assert report.games == {"cafe": 2, "trio": 1}
    assert report.activity["day"] == {"opened": 2, "finished": 0, "cancelled": 1, "people": 5, "groups": 2}
    assert report.activity["week"] == {"opened": 3, "finished": 1, "cancelled": 1, "people": 7, "groups": 3}
    assert later.activity["week"] == {"opened": 0, "finished": 0, "cancelled": 0, "people": 2, "groups": 1}
    assert report.stuck == []


def test_status_and_export_read_a_released_database_and_leave_it_as_it_is(released):
    report = json.loads(carteado("status", "--json").output)

    assert report["matches"]["running"] == sum(record["status"] == "running" for record in RECORDS)
    assert f"Matches: {report['matches']['total']} (" in carteado("status").output
    assert export_with_seeds() == RECORDS
    assert released.read_bytes() == RELEASED.read_bytes()


NOTICE = "INSERT INTO notices (id, kind, chat_id, match_id, details, claimed, created_at)"


@pytest.mark.parametrize(
    ("damage", "reasons"),
    [
        ("DELETE FROM timers WHERE match_id = {id}", ["no_timer"]),
        ("UPDATE timers SET wake_at = {long_ago} WHERE match_id = {id}", ["overdue"]),
        ("UPDATE timers SET wake_at = {just_now} WHERE match_id = {id}", []),
        (
            "UPDATE matches SET status = 'set_aside' WHERE id = {id}; DELETE FROM timers WHERE match_id = {id}",
            ["set_aside"],
        ),
        ("UPDATE matches SET dirty = 1 WHERE id = {id}; UPDATE timers SET counted_until = {long_ago}", ["undelivered"]),
        ("UPDATE matches SET dirty = 1 WHERE id = {id}", []),
        (NOTICE + " VALUES ('n', 'result', 1, {id}, '{{}}', 0, {long_ago})", ["undelivered"]),
        (NOTICE + " VALUES ('n', 'result', 1, {id}, '{{}}', 0, {just_now})", []),
    ],
)
def test_a_stuck_match_is_listed_with_its_reason(released, damage, reasons):
    now = time.time()
    change(released, f"UPDATE timers SET wake_at = {now + DAY}, counted_until = {now}; UPDATE matches SET dirty = 0")
    change(released, "DELETE FROM notices;" + damage.format(id=repr(RUNNING), long_ago=now - DAY, just_now=now - 60))

    stuck = json.loads(carteado("status", "--json").output)["stuck"]

    assert [(one["match"], one["reason"]) for one in stuck] == [(RUNNING, reason) for reason in reasons]
    assert (RUNNING in carteado("status").output) == bool(reasons)


def test_it_makes_no_database_where_there_is_none(tmp_path):
    result = carteado("status")
    assert (result.exit_code, "there is no database" in result.output) == (1, True)
    assert list(tmp_path.iterdir()) == []
