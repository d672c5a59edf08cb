"""No command, page or chat event replays a match, or reads more because its group is large."""

from collections import Counter
from contextlib import contextmanager
from unittest.mock import patch

from sqlalchemy import Engine, event

from engine.record import Record
from tests.support.big_group import big_group
from tests.support.errands import errands
from tests.support.evening import Evening


@contextmanager
def counting():
    """Counts the replays, the statements, and the rows that the queries among them give."""
    counts = Counter()

    def note(_connection, cursor, statement, parameters, *_):
        counts["statements"] += 1
        if statement.startswith("SELECT"):
            counts["rows"] += len(cursor.connection.execute(statement, parameters).fetchall())

    with (
        patch.object(Record, "positions", autospec=True, side_effect=Record.positions) as replay,
    ):
        event.listen(Engine, "before_cursor_execute", note)
        try:
            yield counts
        finally:
            event.remove(Engine, "before_cursor_execute", note)
    counts["replays"] = replay.call_count


async def work_in_a_group(file, people, results):
    work = {}
    async with Evening(f"sqlite:///{file}") as evening:
        table = await big_group(evening, people=people, results=results)
        await evening.advance(60)
        for name, run in (errands(table) | {"migration": lambda: evening.sandbox.migrate(table.group)}).items():
            with counting() as work[name]:
                run()
                await evening.settle()
            await evening.advance(30)
    return work


async def test_four_times_the_people_and_results_take_no_more_work(tmp_path, caplog):
    small = await work_in_a_group(tmp_path / "small.db", people=120, results=400)
    large = await work_in_a_group(tmp_path / "large.db", people=480, results=1600)

    assert not [record for record in caplog.records if record.levelname == "ERROR"]
    assert {name: work["replays"] for name, work in large.items() if work["replays"]} == {}
    grown = {
        (name, what): (small[name][what], work[what])
        for name, work in large.items()
        for what in ("statements", "rows")
        if work[what] > 1.5 * small[name][what]
    }
    assert grown == {}
    assert large["`/historico`"]["statements"] <= large["`/ajuda`"]["statements"] + 3
