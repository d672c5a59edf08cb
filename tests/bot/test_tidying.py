"""The rows that nothing will read again go, and all the others stay."""

from pathlib import Path

from sqlalchemy import func, select
from sqlmodel import SQLModel

from storage.engines import make_engine, parse_url
from storage.tables import MatchRow, PersonRow, SeenUpdateRow, SurfaceRow
from tests.support.wording import says
from tgbot.matches.commands import Rematch, Reopen
from tgbot.screens.kit.page_commands import CONFIRMED, Erase


def stored(evening, column):
    with evening.reading() as connection:
        return set(connection.scalars(select(column)))


def tables_that_name(evening, match_id):
    columns = [table.c.match_id for table in SQLModel.metadata.sorted_tables if "match_id" in table.c]
    return [column.table.name for column in (*columns, MatchRow.__table__.c.id) if match_id in stored(evening, column)]


async def days_later(evening, days):
    await evening.advance(days=days)
    await evening.advance(11)


async def test_an_expired_lobby_goes_and_then_those_who_only_passed_by(evening):
    table = await evening.gather(2)
    await table.open("/cafe")
    await days_later(evening, 1)
    ended = table.message
    assert "matches" in tables_that_name(evening, table.id)

    await days_later(evening, 61)
    assert tables_that_name(evening, table.id) == []
    assert says(await table.people[0].tap(Reopen(), ended), "refusal-match-over")
    await table.people[1].say("/ajuda")

    await days_later(evening, 88)
    assert stored(evening, PersonRow.id) == {person.id for person in table.people}
    await table.people[1].say("/ajuda")
    await days_later(evening, 3)
    assert stored(evening, PersonRow.id) == {table.people[1].id}

    await table.deal("/cafe", "/robo")
    assert table.hand(table.people[0]).buttons


async def test_whoever_has_played_chosen_asked_or_erased_stays(evening):
    table = await evening.deal("/trio")
    await table.finish()
    chooser, waiter, eraser, _ = [await evening.person(name) for name in ("Davi", "Elisa", "Fábio", "Gil")]
    await chooser.say("/config fuso Lisboa")
    await (await evening.gather([waiter])).say(waiter, "/avisar")
    await eraser.say("/privacidade")
    await eraser.tap(Erase())
    await eraser.tap(Erase(CONFIRMED))

    await days_later(evening, 400)

    assert stored(evening, PersonRow.id) == {person.id for person in (*table.people, chooser, waiter, eraser)}


async def test_an_old_result_loses_its_surfaces_and_its_buttons_still_work(evening):
    table = await evening.deal("/trio")
    await table.finish()
    old_id, result, ana = table.id, table.result, table.people[0]
    running = await evening.deal("/cafe familia")
    await running.say(running.people[0], "/pausar")
    await days_later(evening, 20)
    assert stored(evening, SurfaceRow.match_id) == {old_id, running.id}

    await evening.restart(down_for=45 * 24 * 3600)
    assert stored(evening, SurfaceRow.match_id) == {running.id}

    await ana.tap(Rematch(), result)
    await evening.advance(5)
    assert len(stored(evening, MatchRow.id)) == 3
    assert old_id not in stored(evening, SurfaceRow.match_id)


async def test_a_private_bot_keeps_the_lobby_that_lets_someone_in(evening):
    table = await evening.gather(2)
    await evening.restart(allowed_chats=[table.group.id])
    await table.open("/cafe")

    await days_later(evening, 100)
    await table.people[0].say("/ranking")

    assert not says(table.people[0].last, "refusal-private-bot")


async def test_a_backlog_goes_a_batch_at_a_time(evening, monkeypatch):
    def counts():
        with evening.reading() as connection:
            return [connection.scalar(select(func.count()).select_from(table)) for table in (SeenUpdateRow, PersonRow)]

    monkeypatch.setattr("storage.queries.leftovers.BATCH", 2)
    for name in "ABCDE":
        await evening.person(name)
    await evening.restart(down_for=100 * 24 * 3600)

    seen = [counts()]
    for _ in range(9):
        await evening.advance(10)
        seen.append(counts())
    updates, people = (list(dict.fromkeys(column)) for column in zip(*seen, strict=True))
    assert (updates, people) == ([3, 1, 0], [5, 3, 1, 0])


def test_the_write_ahead_log_shrinks_after_a_big_write(tmp_path):
    log = Path(f"{tmp_path / 'big.db'}-wal")
    with make_engine(parse_url(f"sqlite:///{tmp_path / 'big.db'}")).connect() as connection:
        for statement in ("CREATE TABLE t (x)", "INSERT INTO t VALUES (zeroblob(12000000))"):
            with connection.begin():
                connection.exec_driver_sql(statement)
        assert log.stat().st_size > 12_000_000
        with connection.begin():
            connection.exec_driver_sql("INSERT INTO t VALUES (1)")
        assert log.stat().st_size < 6_000_000
