"""Another bot's token over the same database."""

import json
import re
from unittest.mock import ANY

import pytest

from locales import Words
from tests.support.alone import latest_match, until_asked
from tests.support.people import button_data
from tests.support.shown import stale_chats, stored_snapshot
from tests.support.traffic import SENDS, Traffic
from tests.support.wording import says
from tgbot.matches.commands import BrowseMoves
from tgbot.sandbox.faults import Drop

FIRST_NEW_ID = 1000


async def change_bot(evening, **how):
    """The new bot's message ids start high, so that it shows when an old one is used."""
    if evening.app:
        await evening.stop()
    evening.sandbox.change_bot(**how)
    for chat in evening.sandbox.chats.values():
        chat.last_message_id = FIRST_NEW_ID
    traffic = Traffic(evening)
    await evening.start()
    return traffic


def old_messages_touched(traffic):
    named = [one for call in traffic.calls for one in (call.params.get("message_id"), *listed(call)) if one]
    return [message_id for message_id in map(int, named) if message_id < FIRST_NEW_ID]


def listed(call):
    ids = call.params.get("message_ids", ())
    return json.loads(ids) if isinstance(ids, str) else ids


async def test_the_matches_go_on_and_nothing_of_the_old_bots_is_touched(pudim, caplog):
    await pudim.restart(pictures=True)
    table = await pudim.deal("/cafe curto")
    lobby = await pudim.gather()
    await lobby.open("/trio")
    await table.move("pair pudim pudim")

    traffic = await change_bot(pudim)

    assert "is now bot" in caplog.text
    assert await stale_chats(table) == await stale_chats(lobby) == []
    await table.finish()
    assert table.result
    assert old_messages_touched(traffic) == []
    assert traffic.errors == []


async def test_the_same_bot_is_no_change(pudim, caplog):
    await pudim.deal("/cafe")
    await change_bot(pudim)
    caplog.clear()
    traffic = Traffic(pudim)

    await pudim.restart()

    assert [call for call in traffic.calls if call.method in SENDS] == []
    assert "is now bot" not in caplog.text


async def test_an_update_is_not_mistaken_for_one_of_the_old_bots(pudim):
    assert await pudim.app.database.run(lambda tx: tx.updates.note(7, pudim.clock.now()))

    await change_bot(pudim)

    assert await pudim.app.database.run(lambda tx: tx.updates.note(7, pudim.clock.now()))


async def test_whoever_has_not_met_the_new_bot_is_asked_to_and_gets_a_whole_turn(pudim):
    table = await pudim.deal("/cafe")
    ana = table.people[0]
    await ana.tap(BrowseMoves(ANY, "discard"))
    await pudim.advance(100)

    await change_bot(pudim, started=False)
    assert not any(player.person.reachable for player in (await stored_snapshot(table)).players)
    assert ana.id in table.message.mentions
    await pudim.advance(110)
    await ana.say("/start")
    await pudim.advance(110)

    assert table.moves == []
    assert button_data(table.hand(ana), "m:")


@pytest.mark.parametrize("owed", ["a page", "a question to remove"])
async def test_what_was_still_to_be_done_to_the_old_bots_messages_is_dropped(pudim, owed):
    table = await pudim.deal("/cafe")
    ana = table.people[0]
    await ana.say("/regras" if owed == "a page" else "/sair")
    for method in ("editMessageText", "deleteMessage", "deleteMessages"):
        pudim.sandbox.fail(Drop(), method, times=None)
    await ana.press(ana.last, button_data(ana.last, ("p:", "q:"))[0])
    await pudim.crash()
    pudim.sandbox.heal()

    traffic = await change_bot(pudim)
    await pudim.advance(30)

    assert old_messages_touched(traffic) == []


async def test_the_old_bots_reminders_and_passing_messages_are_left_where_they_are(pudim):
    table = await pudim.deal("/cafe sempressa")
    ana = table.people[0]
    await pudim.advance(hours=3, minutes=30)
    assert says(ana.last, "reminder")
    await ana.say("/partidas")

    traffic = await change_bot(pudim)
    await table.move("discard pudim")
    await pudim.advance(hours=2)

    assert old_messages_touched(traffic) == []


async def test_with_no_group_to_call_them_a_persons_clock_waits_until_they_open_the_new_bot(pudim):
    ana, bruno = [await pudim.person(name) for name in ("Ana", "Bruno")]
    await ana.say("/convidar cafe")
    await bruno.say("/start " + re.search(r"start=(j_[\w-]+)", ana.last.text)[1])
    for text in ("/robo", "/comecar"):
        await ana.say(text)
    table = latest_match(ana)
    table.people.append(bruno)
    await until_asked(table)
    waited, moves = table.waited, table.moves
    [other] = {ana, bruno} - {waited}

    await change_bot(pudim, started=False)
    await other.say("/start")
    await pudim.advance(days=2)
    assert table.moves == moves
    assert Words("pt-BR").plain("wait-stranded", name=waited.name) in table.hand(other).text
    await waited.say("/start")

    snapshot = await stored_snapshot(table)
    assert snapshot.deadline == pudim.clock.now() + snapshot.pace.turn


async def test_no_clock_runs_in_a_group_that_the_new_bot_has_not_been_added_to(pudim):
    table = await pudim.deal("/cafe")
    await pudim.stop()
    table.group.bot_status = "left"

    await change_bot(pudim, started=False)
    await pudim.advance(minutes=10)

    assert table.moves == []
