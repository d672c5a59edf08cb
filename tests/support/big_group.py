"""A group with a long past, made by copying the rows of two real matches. It needs SQLite."""

import sqlite3
from contextlib import closing

from tests.support.people import Table, button_data
from tgbot.matches.pace import DAY

SEATS = 4
_APART = 1_000_000  # The ids of copied people are this far apart.
_OF_A_MATCH = ("matches", "seats", "deals", "moves", "journal", "surfaces", "results")
_OF_A_PERSON = ("people", "members", "ratings", "feats", "daily_scores", "call_requests")
_PERSON_COLUMNS = ("user_id", "host_id", "first_id", "owner_id", "only_for", "chat_id")
_MOMENT_COLUMNS = ("created_at", "ended_at", "finished_at")
_VARIETY = (
    "UPDATE ratings SET points = 900 + user_id / 7 % 400, wins = user_id / 11 % 5",
    "UPDATE results SET month = strftime('%Y-%m', ended_at, 'unixepoch')",
    "DELETE FROM month_totals",
    "INSERT INTO month_totals SELECT chat_id, game, month, user_id, sum(has_won), count(*)"
    " FROM results GROUP BY chat_id, game, month, user_id",
)


async def big_group(evening, *, people, results):
    """The first person has played in every match, over ninety days. Everyone has played today's deal of Trio."""
    evening.clock.jump_to(evening.clock.now() + 25 * DAY)  # The month is then well under way.
    await evening.start()
    table = await evening.gather(SEATS, basic=True)
    match_ids = []
    for command in ("/trio", "/cafe curto"):
        await table.deal(command)
        await table.finish()
        match_ids.append(table.id)
    for person in table.people:
        await person.say("/dodia trio")
        alone = Table(evening, person.chat, [person])
        alone.id = button_data(person.last, "a:")[0].split(":")[1]
        await alone.finish()
        await table.say(person, "/avisar")
    await evening.advance(60)
    await evening.stop()
    with closing(sqlite3.connect(evening.reader.url.database)) as connection, connection:
        _multiply(connection, match_ids, table.people[0].id, people // (SEATS - 1), results // SEATS // len(match_ids))
    await evening.start()
    return table


async def finish_a_match(evening):
    table = await evening.deal("/cafe", SEATS)
    await table.finish()
    return table


async def give_everyone_a_past(evening, table, user_ids, matches=7):
    """Gives each of these people their own copies of the table's finished match, in the first person's seat."""
    await evening.advance(60)
    await evening.stop()
    first = table.people[0].id
    with closing(sqlite3.connect(evening.reader.url.database)) as connection, connection:
        connection.execute("CREATE TEMP TABLE copies (n, person)")
        connection.executemany("INSERT INTO copies VALUES (?, ?)", enumerate(user_ids * matches))
        changed = {"match_id": "'past' || n", "user_id": f"iif(user_id = {first}, person, user_id)"}
        for name, own, where in (
            ("people", {"id": "person"}, f"id = {first}"),
            ("matches", {"id": changed["match_id"]}, f"id = '{table.id}'"),
            *((name, {"id": "NULL"}, f"match_id = '{table.id}'") for name in ("seats", "deals", "moves", "journal")),
        ):
            values = ", ".join((changed | own).get(column, f'"{column}"') for column in _columns(connection, name))
            connection.execute(f"INSERT OR IGNORE INTO {name} SELECT {values} FROM copies, {name} WHERE {where}")
    await evening.start()


def _columns(connection, table):
    return [row[1] for row in connection.execute(f"PRAGMA table_info({table})")]


def _multiply(connection, match_ids, regular, crowds, rounds):
    def copy(table, times, where):
        copies = f"WITH RECURSIVE copies(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies WHERE n < {times - 1})"
        values = ", ".join(copied(table, column) for column in _columns(connection, table))
        connection.execute(f"{copies} INSERT OR IGNORE INTO {table} SELECT {values} FROM copies, {table} WHERE {where}")

    def copied(table, column):
        if column == "match_id" or (table, column) == ("matches", "id"):
            return f"substr({column}, 1, 3) || n"
        if (table, column) == ("seats", "id"):
            return "NULL"
        if column in _PERSON_COLUMNS or (table, column) == ("people", "id"):
            return f"{column} + ({column} > 0 AND {column} != {regular}) * (n % {crowds}) * {_APART}"
        return f"{column} - n * {90 * DAY / rounds}" if column in _MOMENT_COLUMNS else f'"{column}"'

    for table in _OF_A_PERSON:
        copy(table, crowds, "true")
    for table in _OF_A_MATCH:
        copy(table, rounds, f"{'id' if table == 'matches' else 'match_id'} IN {tuple(match_ids)}")
    for statement in _VARIETY:
        connection.execute(statement)
