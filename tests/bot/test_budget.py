"""Who is written to first when a token's budget runs short."""

from collections import Counter

import aiohttp

from tests.support.evening import TELEGRAMS_LIMITS
from tests.support.people import button_data
from tests.support.postgres import free_port
from tests.support.shown import stale_chats
from tests.support.traffic import Traffic
from tests.support.wording import says
from tgbot.sandbox.faults import Hang

DISCARD = "discard pudim"


async def short_of_budget(evening, count, command="/cafe prazo=10min", **settings):
    """One write a second for everybody."""
    tables = [await evening.deal(command) for _ in range(count)]
    await evening.restart(global_per_second=1, **settings)
    return tables


def is_asked(table):
    offers = [data for message in table.waited.messages for data in button_data(message, ("m:", "v:"))]
    return any(data.split(":")[2] == str(table.position.decision) for data in offers)


async def test_questions_go_first_then_tables_and_all_is_tidied_in_the_end(pudim):
    tables = await short_of_budget(pudim, 5)
    traffic = Traffic(pudim)
    for table in tables:
        await table.move(DISCARD)

    await pudim.advance(4.5)
    assert all(map(is_asked, tables))
    await pudim.advance(5)
    assert [len(traffic.to(table.group)) for table in tables] == [1] * 5
    await pudim.advance(11)

    for table in tables:
        assert await stale_chats(table) == []
        assert len([message for message in table.waited.messages if button_data(message, f"a:{table.id}")]) == 1


async def test_a_live_question_passes_slow_ones_and_an_answer_passes_both(pudim):
    live, ze = await pudim.deal("/cafe"), await pudim.person("Zé")
    slow = await short_of_budget(pudim, 4, "/cafe sempressa")
    for table in (*slow, live):
        await table.move(DISCARD)
    traffic = Traffic(pudim)

    await ze.say("/ajuda")
    await pudim.advance(2.5)

    assert [call.chat_id for call in traffic.calls] == [ze.id, live.waited.id]


async def test_tables_are_written_though_questions_alone_would_take_every_write(pudim):
    tables = await short_of_budget(pudim, 4)
    traffic = Traffic(pudim)

    for _ in range(45):
        for table in filter(is_asked, tables):
            await table.move(DISCARD)
        await pudim.advance(1)

    assert [len(traffic.to(table.group)) for table in tables] == [1] * 4
    assert min(len(table.moves) for table in tables) >= 10


async def test_old_hands_go_several_to_a_request(pudim):
    [table] = await short_of_budget(pudim, 1)
    traffic = Traffic(pudim)
    for _ in range(9):
        await table.move(DISCARD)
        await pudim.advance(1.01)
    await pudim.advance(20)

    deletes = [call for call in traffic.calls if call.method.startswith("delete")]
    assert max(len(call.params.get("message_ids", ())) for call in deletes) == 3
    assert len(deletes) == 3


async def test_the_tables_of_one_group_share_its_writes(pudim):
    forum = await pudim.gather(topic=1)
    tables = [type(forum)(pudim, forum.group, forum.people, topic) for topic in (11, 12, 13)]
    for table in tables:
        await table.deal("/cafe prazo=10min")
    messages = {table.message.id: table for table in tables}
    await pudim.restart(**TELEGRAMS_LIMITS)
    traffic = Traffic(pudim)

    for _ in range(12):
        for table in (tables[0], *tables):  # the first is twice as quick
            await table.move(DISCARD)
        await pudim.advance(3)

    assert Counter(call.params["message_id"] for call in traffic.to(forum.group)[:12]) == dict.fromkeys(messages, 4)


async def test_a_computer_waits_for_the_last_computers_move_to_be_shown(pudim):
    table = await pudim.deal("/cafe", 1, "/robo", "/robo", "/robo")
    pudim.sandbox.fail(Hang(12), "editMessageText", table.group)
    await table.move(DISCARD)

    await pudim.advance(11)
    assert len(table.moves) == 2
    await pudim.advance(1.5)

    assert len(table.moves) == 3


async def test_slow_reminders_that_fall_due_together_are_spread_out(pudim, monkeypatch):
    monkeypatch.setattr("tgbot.scheduler.timer_loop.BATCH", 3)
    tables = [await pudim.deal("/cafe sempressa") for _ in range(5)]
    await pudim.advance(10, hours=3)

    reminders = [table.waited.last for table in tables]
    assert all(says(message, "reminder") for message in reminders)
    assert len({message.sent_at for message in reminders}) == 5


async def test_a_clock_set_back_holds_up_no_write(pudim):
    [table] = await short_of_budget(pudim, 1, chat_per_second=1)
    await table.move(DISCARD)
    pudim.clock.step(-45)
    await table.move(DISCARD)
    await pudim.advance(2.5)
    assert is_asked(table)


async def test_metrics_tell_how_long_questions_wait_and_what_is_held_back(pudim):
    port = free_port()
    for table in await short_of_budget(pudim, 3, metrics_port=port):
        await table.move(DISCARD)
    await pudim.advance(1.5)

    async with aiohttp.ClientSession() as http:
        lines = (await (await http.get(f"http://127.0.0.1:{port}/metrics")).text()).splitlines()

    for figure in (
        'question_wait_seconds_bucket{le="1.0"} 1.0',
        "question_wait_seconds_count 2.0",
        'held_back{rank="live_question"} 1.0',
        'held_back{rank="live_news"} 3.0',
    ):
        assert f"carteado_{figure}" in lines
