"""Every database that a release wrote still opens, whole, and its matches can be finished."""

import json
import shutil

import pytest

from tests.support.alone import latest_match
from tests.support.club import Club
from tests.support.evening import Evening
from tests.support.people import Person, Table, rated
from tests.support.programs import ROOT, carteado, export_with_seeds
from tests.support.shown import stored_snapshot
from tests.support.wording import says
from tgbot.sandbox import Chat, User

FIXTURES = sorted((ROOT / "tests/fixtures").glob("*.sqlite"))


def seat_again(evening, record):
    """Telegram still has these people and this group."""
    sandbox = evening.sandbox
    users = [sandbox.users.setdefault(one, User(one, "Alguém", "pt-br")) for one in record["seats"] if one]
    for user in users:
        user.chat.bot_status = "member"
        sandbox.chats[user.id] = user.chat
    group = sandbox.chats.setdefault(record["chat"], Chat(record["chat"], "Família", "supergroup", members=users))
    table = Table(evening, group, [Person(evening, user) for user in users])
    table.id = record["id"]
    return table


@pytest.mark.parametrize("fixture", FIXTURES, ids=lambda path: path.stem)
async def test_its_matches_are_all_there_and_are_played_to_the_end(fixture, tmp_path):
    shutil.copy(fixture, tmp_path / "carteado.db")
    records = [json.loads(line) for line in fixture.with_suffix(".jsonl").read_text().splitlines()]
    async with Evening(f"sqlite:///{tmp_path / 'carteado.db'}") as evening:
        tables = [seat_again(evening, record) for record in records if record["status"] == "running"]
        await evening.advance(days=30)  # so that its update ids are forgotten, as Telegram's would never repeat
        await evening.start()
        assert export_with_seeds() == records
        assert sum(table.position.view(None).answering for table in tables) >= 2

        for table in tables:
            await table.people[0].press(table.people[0].last, f"a:{table.id}:resume")
            await table.play(10)
            await table.finish()
            assert table.result

        for game in ("cafe", "trio"):
            await tables[0].people[0].press(tables[0].messages[-1], f"g:league:{game}:all")
            assert len(rated(tables[0].messages[-1])) == 4
            assert says(tables[0].messages[-1], "wins", count=1)
    assert evening.sandbox.violations == []


@pytest.mark.parametrize("fixture", FIXTURES, ids=lambda path: path.stem)
async def test_those_who_played_in_it_are_not_taken_for_newcomers(fixture, tmp_path):
    shutil.copy(fixture, tmp_path / "carteado.db")
    records = [json.loads(line) for line in fixture.with_suffix(".jsonl").read_text().splitlines()]
    async with Evening(f"sqlite:///{tmp_path / 'carteado.db'}") as evening:
        finished = next(record for record in records if record["status"] == "finished")
        veteran = seat_again(evening, finished).people[0]
        evening.regulars.leave_out(veteran.id)
        await evening.advance(days=30)
        await evening.start()

        await veteran.say(f"/{finished['game']}")

        assert not (await stored_snapshot(latest_match(veteran), veteran)).reader.is_new


async def test_a_tournament_of_1_2_goes_on_to_its_champion(tmp_path):
    shutil.copy(ROOT / "tests/fixtures/1.2.sqlite", tmp_path / "carteado.db")
    async with Evening(f"sqlite:///{tmp_path / 'carteado.db'}") as evening:
        tables = [seat_again(evening, record) for record in export_with_seeds() if record["chat"] < 0]
        await evening.advance(days=30)
        await evening.start()
        chat_id = Club(evening, tables[0]).stored().chat_id
        here = [table for table in tables if table.group.id == chat_id]
        club = Club(evening, Table(evening, here[0].group, [person for table in here for person in table.people]))
        for _ in ("the round", "the final"):
            await club.finish_round()
        assert len(club.medals) == 1


def test_an_sqlite_too_old_to_migrate_is_named(monkeypatch, tmp_path):
    shutil.copy(FIXTURES[0], tmp_path / "carteado.db")
    monkeypatch.setattr("sqlite3.sqlite_version_info", (3, 31, 1))
    assert "needs 3.35" in carteado("export").output
