"""Erasing lasts until the person sits down at a new table, and leaves nothing of them in the database's files."""

import json
import shutil
from pathlib import Path

import pytest
from sqlmodel import select

from locales import Words
from storage import backups
from storage.engines import parse_url, sqlite_file
from storage.tables import JournalRow, MemberRow, PersonRow, RatingRow, ResultRow, SeatRow
from tests.support.alone import deal_alone
from tests.support.shown import stored_snapshot
from tgbot.scheduler.erasure_loop import REST_SECONDS

NAME = "Zuleica"
WORDS = Words("pt-BR")


async def erase(person):
    await person.press(person.last, "g:erase:now")
    await person.evening.advance(REST_SECONDS)


def rows_of(evening, table):
    with evening.reader.begin() as connection:
        return connection.execute(select(table)).all()


def traces_of(person):
    """Lists all that the database still knows of them, beyond their seats and moves."""
    evening = person.evening
    [me] = [row for row in rows_of(evening, PersonRow) if row.id == person.id]
    seats = [row for row in rows_of(evening, SeatRow) if row.user_id == person.id]
    facts = [row for row in rows_of(evening, JournalRow) if str(person.id) in json.dumps(row.details)]
    figures = [row for table in (RatingRow, ResultRow, MemberRow) for row in rows_of(evening, table)]
    return [
        *filter(None, (me.name, me.waits, me.trips, me.away_until, me.timezone)),
        *(seat.trip or seat.away_until for seat in seats if seat.trip or seat.away_until),
        *(row.kind for row in facts if row.kind in ("rated", "tally", "rivalry", "went_away")),
        *(row for row in figures if row.user_id == person.id),
    ]


def database_file(evening):
    return sqlite_file(parse_url(evening.database_url)) or pytest.skip("only SQLite has files of ours")


def files_with_the_name(evening):
    file = database_file(evening)
    live = [one for one in file.parent.glob(f"{file.name}*") if "replaced" not in one.name]
    return [one.name for one in live if NAME.encode() in one.read_bytes()]


@pytest.fixture
async def table(pudim):
    """The first person has a rating from one match, and has come back from a trip in another."""
    table = await pudim.deal("/cafe curto", [NAME, "Bruno", "Carla"])
    await table.play()
    await table.deal("/cafe curto correspondencia")
    for text in ("/config fuso Lisboa", "/viagem 2d", "/voltei"):
        await table.people[0].say(text)
    return table


async def test_no_later_tap_move_result_or_restart_brings_anything_back(table):
    evening, person = table.evening, table.people[0]
    assert {NAME, "rated", "went_away"} <= set(map(str, traces_of(person)))
    await erase(person)
    calls = len(evening.sandbox.calls)

    for text in ("/privacidade", "/start", "/ranking", "/partidas", "/historico"):
        await person.say(text)
    await table.say(person, "/dodia")
    await table.play(moves=6)
    await evening.restart()
    await table.play()

    assert table.result
    assert traces_of(person) == []
    written = json.dumps([call.params for call in evening.sandbox.calls[calls:]], ensure_ascii=False, default=str)
    assert NAME not in written
    assert f"tg://user?id={person.id}" not in written


async def test_a_trip_under_way_goes_too_and_the_seat_comes_back(table):
    person = table.people[0]
    await person.say("/viagem 5d")

    await erase(person)

    assert traces_of(person) == []
    assert (await stored_snapshot(table)).player_of(person.id).is_playing


async def test_the_files_keep_no_copy_of_the_name(table):
    assert files_with_the_name(table.evening)

    await erase(table.people[0])

    assert files_with_the_name(table.evening) == []


@pytest.mark.parametrize("way", ["restore", "restore with the database lost", "copy"])
async def test_an_older_backup_does_not_bring_it_back(table, way):
    evening, person, file, backup = table.evening, table.people[0], database_file(table.evening), Path("Mon.db")
    await person.say("/viagem 5d")
    backups.back_up(evening.database_url, backup)
    await erase(person)
    await evening.stop()

    if way != "restore":
        file.unlink()
    if way == "copy":
        shutil.copy(backup, file)
    else:
        backups.restore(evening.database_url, backup)
        assert files_with_the_name(evening) == []
    await evening.start()

    assert traces_of(person) == []
    assert files_with_the_name(evening) == []
    await table.play()
    assert table.result


@pytest.mark.parametrize("how", ["/trio", "/tutorial trio", "/dodia trio", "/convidar trio", "join"])
async def test_sitting_down_at_a_new_table_undoes_it_and_says_so(pudim, how):
    table = await pudim.gather(["Bruno", NAME])
    person = table.people[1]
    await table.open("/trio")
    await erase(person)

    await (person.press(table.message, f"a:{table.id}:join") if how == "join" else person.say(how))
    await pudim.restart()

    assert NAME in traces_of(person)
    assert [message.text for message in person.messages].count(WORDS.plain("name-kept-again")) == 1


async def test_a_match_alone_that_ends_after_it_counts_for_nothing(pudim):
    person = await pudim.person(NAME)
    table = await deal_alone(person, "/cafe curto")
    await erase(person)

    await table.play()

    assert traces_of(person) == []
    assert (await stored_snapshot(table)).progress is None


async def test_a_rematch_does_not_call_them_and_an_old_match_never_names_them_again(pudim):
    table = await pudim.deal("/cafe curto", ["Bruno", NAME, "Carla"])
    bruno, person, _ = table.people
    await table.play()
    await erase(person)
    before = len(person.chat.history)

    await bruno.press(table.result, f"a:{table.id}:again")
    assert len(person.chat.history) == before
    await person.say("/trio")

    assert (await stored_snapshot(table)).person(person.id).name == ""
