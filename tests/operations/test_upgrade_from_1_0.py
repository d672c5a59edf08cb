"""What people had on their screens when release 1.0 stopped is still there after the upgrade."""

import shutil
import sqlite3
from contextlib import closing
from types import SimpleNamespace

import pytest

from tests.support.evening import Evening
from tests.support.programs import ROOT
from tests.support.shown import stored_display, stored_snapshot
from tgbot.matches.journal import Dealt, Paused
from tgbot.matches.surfaces.owners import TABLE, Hand
from tgbot.sandbox import Chat, Message, User
from tgbot.sandbox.rich_text import RichText

LIVE, PAUSED = "gkcx3qsayg", "fgpp2i7qn4"
DAVI = 5000000073  # who is waited on in the live one
STOPPED_AT, DOWN_FOR = 1803913208, 20
# The fixture has no open menu, no summoned table and no stopped clock, so they are written as 1.0 wrote them.
AS_1_0_WOULD = f"""
UPDATE matches SET menu = 'options', table_reposts = 2 WHERE id = '{LIVE}';
UPDATE surfaces SET repost = 2 WHERE match_id = '{LIVE}' AND owner_id = 0;
UPDATE seats SET menu = 'pace' WHERE match_id = '{LIVE}' AND user_id = {DAVI};
UPDATE matches SET turn_seconds = 120, slow = 0 WHERE id = '{PAUSED}';
UPDATE timers SET seconds_kept = 400 WHERE match_id = '{PAUSED}';
"""


def show_again(sandbox, database):
    """Telegram still has every chat and message that the database names."""
    for (user_id,) in database.execute("SELECT id FROM people"):
        user = sandbox.users[user_id] = User(user_id, "Alguém", "pt-br")
        user.chat.bot_status, sandbox.chats[user_id] = "member", user.chat
    for chat_id, message_id, is_photo in database.execute("SELECT chat_id, message_id, is_photo FROM surfaces"):
        chat = sandbox.chats.setdefault(
            chat_id, Chat(chat_id, "Família", "supergroup", members=[*sandbox.users.values()])
        )
        photo = "old" if is_photo else None
        chat.history[message_id] = Message(message_id, chat, STOPPED_AT, RichText("old", ()), "old", photo=photo)
        chat.last_message_id = max(chat.last_message_id, message_id)


@pytest.fixture
async def upgraded(tmp_path):
    file = shutil.copy(ROOT / "tests/fixtures/1.0.sqlite", tmp_path / "carteado.db")
    async with Evening(f"sqlite:///{file}") as evening:
        with closing(sqlite3.connect(file)) as database:
            database.executescript(AS_1_0_WOULD + "DELETE FROM seen_updates; DELETE FROM pictures;")
            show_again(evening.sandbox, database)
        evening.clock.jump_to(STOPPED_AT + DOWN_FOR)
        await evening.start(pictures=True)
        yield evening
    assert evening.sandbox.violations == []


async def snapshot_of(evening, match_id):
    return await stored_snapshot(SimpleNamespace(evening=evening, id=match_id))


async def test_its_messages_are_edited_in_place_and_none_is_posted_again(upgraded):
    methods = {call.method for call in upgraded.sandbox.calls if call.chat_id}

    assert methods
    assert [method for method in methods if not method.startswith("edit")] == []


async def test_a_hands_menu_stays_open_and_reposts_keep_their_count(upgraded):
    """The table's menu lasts two minutes, and 1.0 did not store when it was opened, so it counts as overdue."""
    live = await stored_display(SimpleNamespace(evening=upgraded, id=LIVE))

    assert [live.request(owner)[:2] for owner in (TABLE, Hand(DAVI))] == [("", 2), ("pace", 5)]


async def test_a_running_clock_keeps_its_time_left(upgraded):
    steps = len((await snapshot_of(upgraded, LIVE)).cards.steps)

    await upgraded.advance(44)
    assert len((await snapshot_of(upgraded, LIVE)).cards.steps) == steps
    await upgraded.advance(1)
    assert len((await snapshot_of(upgraded, LIVE)).cards.steps) > steps


async def test_a_stopped_clock_keeps_its_time_left(upgraded):
    paused, sandbox = await snapshot_of(upgraded, PAUSED), upgraded.sandbox
    table = sandbox.chats[paused.venue.address.chat_id].history[2]

    sandbox.tap(sandbox.users[paused.host_id], table, f"a:{PAUSED}:resume")
    await upgraded.settle()

    assert (await snapshot_of(upgraded, PAUSED)).deadline == upgraded.clock.now() + 400


def test_the_month_counts_the_matches_that_ended_before_the_upgrade(upgraded, tmp_path):
    with closing(sqlite3.connect(tmp_path / "carteado.db")) as database:
        rated = database.execute(
            "SELECT chat_id, game, user_id, '2027-03', matches, wins, round(20 * (mu - 3 * sigma)) FROM ratings"
            " WHERE chat_id < 0 ORDER BY 1, 2, 3"
        ).fetchall()
        counted = database.execute(
            "SELECT chat_id, game, user_id, month, count(*), sum(has_won), sum(rating_change) FROM results"
            " GROUP BY 1, 2, 3, 4 ORDER BY 1, 2, 3"
        ).fetchall()

    assert counted == rated != []


async def test_every_journal_has_its_deal_with_no_seal_made_up_and_a_pause_has_its_moment(upgraded):
    live, paused = [(await snapshot_of(upgraded, match_id)).journal for match_id in (LIVE, PAUSED)]

    assert [entry.fact for entry in live.entries] == [Dealt(None, "")]
    assert [entry.fact for entry in paused.entries] == [Dealt(None, ""), Paused(None)]
    assert STOPPED_AT - 60 < paused.entries[1].written_at <= STOPPED_AT
