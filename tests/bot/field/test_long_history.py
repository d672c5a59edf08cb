"""A person's past matches cost nothing when they ask for their open ones."""

import sqlite3
from contextlib import closing

from sqlalchemy import Engine, event

from tests.support.evening import Evening
from tests.support.wording import words

PAST = 2000


async def work_done_for(person, command, file):
    """The steps that SQLite takes to answer every query that the command makes."""
    queries, steps = [], []

    def note(_connection, _cursor, statement, parameters, *_):
        if statement.lstrip().startswith("SELECT"):
            queries.append((statement, parameters))

    event.listen(Engine, "before_cursor_execute", note)
    try:
        await person.say(command)
    finally:
        event.remove(Engine, "before_cursor_execute", note)
    assert any("FROM seats" in statement for statement, _ in queries)
    with closing(sqlite3.connect(file)) as connection:
        connection.set_progress_handler(lambda: steps.append(1), 1)
        for query in queries:
            connection.execute(*query).fetchall()
    return len(steps)


def copy_match(file, match_id, times):
    with closing(sqlite3.connect(file)) as connection, connection:
        for table, key in (("matches", "id"), ("seats", "match_id")):
            columns = [row[1] for row in connection.execute(f"PRAGMA table_info({table})")]
            rest = ", ".join(f'"{column}"' for column in columns if column not in ("id", key))
            copy = f"INSERT INTO {table} ({key}, {rest}) SELECT ?, {rest} FROM {table} WHERE {key} = ?"
            connection.executemany(copy, [(f"past{number}", match_id) for number in range(times)])


async def test_the_list_of_matches_reads_only_open_seats(tmp_path):
    file = tmp_path / "carteado.db"
    async with Evening(f"sqlite:///{file}") as evening:
        await evening.start()
        table = await evening.deal("/trio")
        await table.play()
        finished = table.id
        await table.deal("/cafe")
        ana = table.people[0]
        with_one = await work_done_for(ana, "/partidas", file)

        copy_match(file, finished, PAST)

        assert await work_done_for(ana, "/partidas", file) < with_one + PAST / 10
        assert words("cafe-name") in ana.last.text + str(ana.last.buttons)
