"""What release 1.1 stored, and today's no longer has, is put right by the upgrade."""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from tests.support.evening import Evening
from tests.support.programs import ROOT

ERASED_AT = 1_900_000_000


@pytest.fixture
def upgrade(tmp_path):
    async def after(script):
        """Returns a way to query the 1.1 database, once the script has changed it and the bot has started on it."""
        file = shutil.copy(ROOT / "tests/fixtures/1.1.sqlite", tmp_path / "carteado.db")
        with closing(sqlite3.connect(file)) as database:
            database.executescript(script)
        async with Evening(f"sqlite:///{file}") as evening:
            await evening.start()

        def query(sql):
            with closing(sqlite3.connect(file)) as database:
                return [value for (value,) in database.execute(sql)]

        return query

    return after


async def test_the_mode_bluff_goes_from_matches_and_settings(upgrade):
    query = await upgrade("""
        UPDATE matches SET modes = 'short bluff' WHERE game = 'cafe';
        UPDATE chats SET usual_modes = '{"cafe": ["bluff", "short"], "trio": ["spicy"]}';
        UPDATE people SET solo_choices = '{"cafe": {"level": "hard", "seats": 4, "modes": ["bluff"]}}';
    """)

    assert query("SELECT DISTINCT modes FROM matches WHERE game = 'cafe'") == ["short"]
    assert json.loads(*query("SELECT DISTINCT usual_modes FROM chats")) == {"cafe": ["short"], "trio": ["spicy"]}
    assert json.loads(*query("SELECT DISTINCT solo_choices FROM people")) == {
        "cafe": {"level": "hard", "seats": 4, "modes": []}
    }


async def test_an_erasure_that_a_tap_undid_holds_again_and_reaches_the_journals(upgrade):
    ana = "(SELECT min(id) FROM people)"
    query = await upgrade(f"""
        DELETE FROM ratings WHERE user_id = {ana};
        DELETE FROM results WHERE user_id = {ana};
        UPDATE people SET erased_at = {ERASED_AT} WHERE id = {ana};
    """)

    assert query("SELECT name FROM people ORDER BY id LIMIT 2") == ["", "Bruno"]
    rated = query("SELECT json_extract(details, '$.user_id') FROM journal WHERE kind = 'rated' ORDER BY 1")
    assert rated == query("SELECT user_id FROM ratings ORDER BY 1")
    assert query(f"SELECT count(*) FROM results WHERE user_id = {ana}") == [0]


@pytest.mark.parametrize(("sent_after_its_last_beat", "replies"), [(-60, 0), (60, 0), (120, 1)])
async def test_a_reaction_does_not_repeat_a_command_that_it_took(tmp_path, sent_after_its_last_beat, replies):
    file = shutil.copy(ROOT / "tests/fixtures/1.1.sqlite", tmp_path / "carteado.db")
    with closing(sqlite3.connect(file)) as database:
        database.executescript("DELETE FROM seen_updates")  # every sandbox numbers its updates alike
        [(last_beat,)] = database.execute("SELECT beat_at FROM heartbeat")
    async with Evening(f"sqlite:///{file}") as evening:
        evening.clock.jump_to(last_beat + 120)
        await evening.start()
        table = await evening.gather([await evening.person("Zé", greets=False)])
        command = evening.sandbox.say(table.people[0].user, table.group, "/ajuda")
        evening.sandbox.updates.clear()
        command.sent_at = last_beat + sent_after_its_last_beat

        evening.sandbox.react(command)
        await evening.settle()

        assert len(table.messages) == replies


async def test_a_match_that_1_0_dealt_and_1_1_went_on_with_keeps_its_journal_in_order(upgrade):
    query = await upgrade("""
        UPDATE journal SET kind = 'time_given', details = '{"user_id": 1, "to": 1, "seconds": 1}' WHERE kind = 'dealt';
        UPDATE ratings SET feats = '{"theft": 90, "duel": 3}', feats_order = '{"duel": [5, 7]}';
    """)

    assert query("SELECT DISTINCT number FROM journal WHERE kind = 'dealt'") == [0]
    assert query("SELECT DISTINCT number FROM journal WHERE kind = 'time_given'") == [1]
    entries = "SELECT count(*) FROM journal WHERE match_id = id"
    assert query(f"SELECT id FROM matches WHERE journal_length != ({entries})") == []
    feats = query("SELECT DISTINCT json_array(kind, size, done_at, move) FROM feats ORDER BY kind")
    assert list(map(json.loads, feats)) == [["duel", 3, 5, 7], ["theft", 90, 0, 0]]


async def test_a_match_with_one_person_is_not_in_the_groups_month(upgrade):
    query = await upgrade("""
        DELETE FROM results WHERE NOT has_won;
        UPDATE seats SET user_id = NULL, level = 'easy', persona = 'grandma'
        WHERE match_id IN (SELECT match_id FROM results)
        AND user_id NOT IN (SELECT user_id FROM results WHERE results.match_id = seats.match_id);
    """)

    assert query("SELECT count(*) FROM results WHERE chat_id < 0") != [0]
    assert query("SELECT count(*) FROM month_totals") == [0]
