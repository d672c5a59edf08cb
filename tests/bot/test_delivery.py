"""How many messages a match costs, and when they are sent."""

from itertools import pairwise
from unittest.mock import ANY

from tests.support.evening import TELEGRAMS_LIMITS
from tests.support.shown import stale_chats
from tests.support.traffic import EDITS, SENDS, Traffic
from tests.support.wording import says
from tgbot.matches.commands import PlayMove
from tgbot.sandbox.faults import Hang
from tgbot.screens.kit.page_commands import Configure


async def test_a_move_costs_five_requests_and_one_goes_to_the_group(pudim):
    table = await pudim.deal("/cafe", 4)
    ana, bruno, *_ = table.people
    old_hand, traffic = table.hand(bruno), Traffic(pudim)

    await ana.tap(PlayMove(ANY, "pair pudim pudim"))

    assert traffic.calls[0].method == "answerCallbackQuery"
    assert sorted((call.chat_id, call.method) for call in traffic.calls[1:]) == [
        (table.group.id, "editMessageText"),
        (ana.id, "editMessageText"),
        (bruno.id, "deleteMessage"),
        (bruno.id, "sendMessage"),
    ]
    assert not old_hand.visible


async def test_within_a_turn_the_hand_is_edited(evening):
    table = await evening.deal("/trio")
    traffic = Traffic(evening)
    await table.move("low 0")
    assert [call.method for call in traffic.calls if call.chat_id and call.chat_id > 0] == ["editMessageText"]


async def test_quick_moves_become_one_edit_and_the_budget_is_spent_evenly(evening):
    table = await evening.deal("/cafe melhor3", 4)
    await evening.restart(**TELEGRAMS_LIMITS)
    evening.sandbox.flood_limits = True
    traffic = Traffic(evening)

    for _ in range(100):
        await table.move()
        await evening.advance(0.75)
    await evening.advance(3)

    moments = [call.at for call in traffic.to(table.group)]
    assert {round(later - earlier, 1) for earlier, later in pairwise(moments)} == {3}
    assert traffic.errors == []
    assert await stale_chats(table) == []


async def test_a_slow_chat_has_one_request_in_flight_and_delays_no_other(pudim):
    table = await pudim.deal("/cafe")
    pudim.sandbox.fail(Hang(8), "editMessageText", table.group)
    traffic = Traffic(pudim)

    for person in table.people:
        await person.tap(PlayMove(ANY, "pair pudim pudim"))
    assert (len(table.moves), traffic.to(table.group)) == (3, [])
    await pudim.advance(8)

    assert len(traffic.to(table.group)) == 2
    assert await stale_chats(table) == []


async def test_an_old_table_is_posted_afresh_and_less_often_while_nobody_speaks(pudim):
    async def tables_posted(*, chatter):
        table = await pudim.deal("/cafe")
        traffic = Traffic(pudim)
        for _ in range(8):
            await pudim.advance(61)
            if chatter:
                await table.say(table.people[0], "kkkk")
            await table.move("discard pudim")
        assert table.messages == [table.message]
        assert table.message.mentions == [table.waited.id]
        return len(traffic.to(table.group, SENDS))

    assert await tables_posted(chatter=True) == 8
    assert await tables_posted(chatter=False) == 3


async def test_a_hand_follows_the_table_off_turn_only_when_asked_to(pudim):
    table = await pudim.deal("/cafe", 4)
    _, _, carla, davi = table.people
    await davi.say("/config")
    await davi.tap(Configure("follow", "on"))
    traffic = Traffic(pudim)

    await table.move("pair pudim pudim")

    assert traffic.to(carla.chat) == []
    assert len(traffic.to(davi.chat, EDITS)) == 1
    assert says(table.hand(davi), "cafe-laid-pair", name="Ana")


async def test_the_table_and_the_hand_come_again_when_asked_for(evening):
    table = await evening.deal("/cafe")
    bruno = table.people[1]
    old = (table.message, table.hand(bruno))

    for text in ("/mesa", "/mao"):
        await table.say(bruno, text)

    assert not any(message.visible for message in old)
    assert await stale_chats(table) == []


async def test_an_idle_bot_asks_for_nothing_but_updates(evening):
    await evening.deal("/cafe sempressa")
    traffic = Traffic(evening)
    await evening.advance(hours=2)
    await evening.restart()
    await evening.advance(60)
    assert {call.method for call in traffic.calls} == {
        "getMe",
        "setMyCommands",
        "getMyDescription",
        "getMyShortDescription",
    }
