"""What the chats do while people are at the touch table, and when they leave it."""

import asyncio

from tests.support.alone import deal_alone
from tests.support.buttons import OpenPrivate, offers
from tests.support.evening import TELEGRAMS_LIMITS
from tests.support.shown import stale_chats, stored_snapshot
from tests.support.touch import origin_of
from tests.support.traffic import SENDS, Traffic
from tests.support.wording import says
from tgbot.matches.commands import PlayMove
from tgbot.web.line import Closing
from tgbot.web.visitors import GIVEN_BACK, GRACE, GRACE_AFTER_A_START

PAIR = "pair pudim pudim"


def pages_offered(message):
    return [button["web_app"]["url"] for button in message.buttons if "web_app" in button]


def rings(traffic, person):
    return [call for call in traffic.to(person.chat, SENDS) if not call.params.get("disable_notification")]


async def test_a_hand_opens_the_page_and_the_groups_table_leads_there_by_way_of_the_private_chat(pudim, sockets):
    table, member = await pudim.deal("/cafe"), await pudim.person("Zé")
    address = f"{pudim.settings['public_url']}/table/?match={table.id}"

    await member.tap(OpenPrivate(f"table_{table.id}"), table.message)

    assert [pages_offered(table.hand(person)) for person in table.people] == [[address]] * 3
    assert pages_offered(member.last) == [address]
    async with sockets.session.get(address.replace("https", "http")) as page:
        assert (page.status, page.content_type) == (200, "text/html")


async def test_with_no_public_address_nothing_is_served_or_offered(unstarted, sockets):
    await unstarted.start(public_url=None)
    table = await unstarted.deal("/cafe")

    shown = [table.message, *map(table.hand, table.people)]
    assert not any(says(button["text"], "button-touch-table") for one in shown for button in one.buttons)
    for path in ("/table/", "/table/socket"):
        async with sockets.session.get(origin_of(unstarted) + path) as response:
            assert response.status == 404


async def test_opening_takes_the_moves_off_the_hand_and_then_only_the_result_is_sent(pudim, sockets):
    table = await pudim.deal("/cafe curto melhor3")
    ana, traffic = table.people[0], Traffic(pudim)
    hand = table.hand(ana)

    await sockets.visit(ana, table.id)
    assert not offers(hand, PlayMove)
    await table.play(until=lambda position: position.view(None).round == 2)

    assert [call.method for call in traffic.calls if call.chat_id == ana.id] == ["editMessageText"]


async def test_the_clock_starts_when_the_question_is_sent_there_and_no_reminder_comes(pudim, sockets):
    table = await pudim.deal("/cafe")
    bruno = await sockets.visit(table.people[1], table.id)
    await table.move(PAIR)
    await sockets.settle()
    traffic = Traffic(pudim)

    await sockets.advance(116)
    assert len(table.moves) == 1
    await sockets.advance(8)

    assert len(table.moves) > 1
    assert traffic.to(table.people[1].chat) == []
    assert any("🤖" in entry.get("text", "") for state in bruno.all("state") for entry in state["story"])


async def test_closing_the_page_on_turn_rings_with_the_moves_and_off_turn_rings_nothing(pudim, sockets):
    table = await pudim.deal("/cafe")
    ana, bruno, _ = await sockets.seat(table)
    traffic = Traffic(pudim)

    await sockets.close(ana)
    await sockets.close(bruno)
    await sockets.advance(GRACE + 1)

    assert (len(rings(traffic, ana.person)), rings(traffic, bruno.person)) == (1, [])
    assert offers(ana.person.last, PlayMove)
    assert await stale_chats(table) == []


async def test_closing_a_match_against_computers_rings_nothing(evening, sockets):
    person = await evening.person("Ana")
    page, traffic = await sockets.visit(person, (await deal_alone(person, "/cafe")).id), Traffic(evening)

    await sockets.close(page)
    await sockets.advance(GRACE + 1)

    assert (rings(traffic, person), offers(person.last, PlayMove)) == ([], True)


async def test_a_reload_writes_nothing(pudim, sockets):
    table = await pudim.deal("/cafe")
    ana = await sockets.visit(table.people[0], table.id)
    traffic = Traffic(pudim)

    await sockets.close(ana)
    await sockets.advance(1)
    await sockets.visit(table.people[0], table.id)
    await sockets.advance(GRACE + 1)

    assert traffic.to(ana.person.chat) == []


async def test_time_lost_to_a_dead_socket_is_given_back_once(pudim, sockets):
    table = await pudim.deal("/cafe")
    deadline = (await stored_snapshot(table)).deadline

    for _ in range(2):
        ana = await sockets.visit(table.people[0], table.id)
        ana.is_frozen, traffic = True, Traffic(pudim)
        await pudim.advance(16)
        await ana.read_until()
        await sockets.settle()
        await sockets.advance(GRACE + 1)
        assert len(rings(traffic, ana.person)) == 1

    assert (await stored_snapshot(table)).deadline == deadline + GIVEN_BACK


async def test_a_question_for_a_silent_socket_has_its_whole_time_once_the_chat_asks_it(pudim, sockets):
    table = await pudim.deal("/cafe")
    bruno = await sockets.visit(table.people[1], table.id)
    bruno.is_frozen = True
    await pudim.advance(9)

    await table.move(PAIR)
    await pudim.advance(7)
    await bruno.read_until()
    await sockets.settle()
    await sockets.advance(GRACE + 1)

    assert offers(bruno.person.last, PlayMove)
    assert (await stored_snapshot(table)).deadline >= pudim.clock.now() + 120 - 2


async def test_after_a_crash_whoever_is_back_is_left_in_peace_and_whoever_is_not_is_rung(pudim, sockets):
    table = await pudim.deal("/cafe")
    ana, bruno, _ = await sockets.seat(table)
    await pudim.advance(1)
    crashing = asyncio.create_task(pudim.crash())
    await asyncio.gather(crashing, *(page.read_until() for page in sockets.open))
    traffic = Traffic(pudim)

    await pudim.start()
    await sockets.visit(bruno.person, table.id)
    await sockets.advance(GRACE_AFTER_A_START + 1)

    assert (len(rings(traffic, ana.person)), traffic.to(bruno.person.chat)) == (1, [])
    assert await stale_chats(table) == []


async def test_hands_get_their_moves_back_if_the_touch_table_is_turned_off(pudim, sockets):
    table = await pudim.deal("/cafe")
    ana = await sockets.visit(table.people[0], table.id)

    await asyncio.gather(pudim.restart(public_url=None), ana.read_until())
    await pudim.advance(GRACE_AFTER_A_START + 1)

    assert ana.close_code == Closing.RESTART
    assert offers(ana.person.last, PlayMove)
    assert pages_offered(ana.person.last) == []


async def test_tables_that_no_player_needs_share_few_redraws_and_a_computer_does_not_wait_for_them(pudim, sockets):
    tables = [await pudim.deal("/cafe", 2, "/robo", title=str(number)) for number in range(3)]
    await pudim.restart(**TELEGRAMS_LIMITS | {"global_per_second": 1 / 3})
    seated = [await sockets.seat(table) for table in tables]
    await sockets.advance(80)
    traffic = Traffic(pudim)

    for pages in seated:
        for page in pages:
            await sockets.play(page, PAIR)
    await sockets.advance(3)
    assert all(len(table.moves) == 3 for table in tables)
    await sockets.advance(12)

    assert sum(len(traffic.to(table.group)) for table in tables) == 2
    await sockets.advance(30)
    assert [await stale_chats(table) for table in tables] == [[], [], []]
