"""Playing from a group in which people talk, and at Telegram's own limits."""

import pytest

from tests.support.evening import TELEGRAMS_LIMITS
from tests.support.people import button_data, last
from tests.support.traffic import EDITS, SENDS, Traffic
from tests.support.wording import words
from tgbot.sandbox.faults import FloodWait

DISCARD = "discard pudim"


async def open_hand(table, person, message=None):
    return await person.press(message or table.message, f"a:{table.id}:here")


def hand_of(table, person):
    [message] = table.group.ephemeral_for(person.user)
    return message


def calls_to(table, person):
    return [one for one in table.messages if one is not table.message and f"id={person.id}" in one.html]


def rings(traffic, person):
    return sum(not call.params.get("disable_notification") for call in traffic.to(person.chat, SENDS))


def writes(traffic, table):
    return [one for one in traffic.calls if one.chat_id == table.group.id and "delete" not in one.method]


async def at_the_real_limits(evening):
    await evening.restart(**TELEGRAMS_LIMITS)
    evening.sandbox.flood_limits = True


@pytest.mark.parametrize("restarts", [False, True])
async def test_someone_who_misses_their_turn_in_the_talk_is_called_and_led_back(pudim, restarts):
    table = await pudim.deal("/cafe")
    bruno = table.people[1]
    await open_hand(table, bruno)
    await table.move(DISCARD)
    await table.say(table.people[2], "Alguém viu o jogo ontem?")
    if restarts:
        await pudim.restart()
    traffic = Traffic(pudim)

    await pudim.advance(20)

    [call] = calls_to(table, bruno)
    assert call is last(table.group)
    assert not call.rings(table.people[2].user)
    assert rings(traffic, bruno) == 1
    await open_hand(table, bruno, call)
    await bruno.press(hand_of(table, bruno), f"m:{table.id}:1:{DISCARD}")
    assert not call.visible


@pytest.mark.parametrize("data", ["m:{id}:1:discard pudim", "a:{id}:mine:cards"])
async def test_someone_who_has_noticed_their_turn_is_not_called(pudim, data):
    table = await pudim.deal("/cafe")
    bruno = table.people[1]
    await open_hand(table, bruno)
    traffic = Traffic(pudim)
    await table.move(DISCARD)

    await pudim.advance(5)
    await bruno.press(hand_of(table, bruno), data.format(id=table.id))
    await pudim.advance(30)

    assert traffic.to(table.group, SENDS) == traffic.to(bruno.chat, SENDS) == []


@pytest.mark.parametrize("greets", [True, False])
async def test_the_reminder_leads_back_to_the_hand_in_the_group(pudim, greets):
    bruno = await pudim.person("Bruno", greets=greets)
    table = await pudim.deal("/cafe", ["Ana", bruno, "Carla"])
    await open_hand(table, bruno)
    traffic = Traffic(pudim)
    await table.move(DISCARD)
    await pudim.advance(20)
    [first] = calls_to(table, bruno)

    await pudim.advance(75)

    [second] = calls_to(table, bruno)
    assert second is not first
    assert f"a:{table.id}:here" in button_data(second)
    assert second.text.startswith("⏰") == second.rings(bruno.user) == (not greets)
    if greets:
        assert bruno.last.text.startswith("⏰")
        assert bruno.last.buttons[0]["url"].startswith("https://t.me/c/")
        assert rings(traffic, bruno) == 2


async def test_in_trio_the_table_itself_comes_down_to_call(evening):
    table = await evening.deal("/trio")
    ana = table.people[0]
    await ana.press(table.message, button_data(table.message, "m:")[0])
    while table.waited is ana:
        await ana.press(table.message, button_data(table.message, "m:")[0])
    await table.play(until=lambda position: table.waited is ana)
    buried, traffic = table.message, Traffic(evening)

    await evening.advance(20)

    assert (buried.visible, rings(traffic, ana)) == (False, 1)
    assert f"id={ana.id}" in table.message.html


@pytest.mark.parametrize("greets", [True, False])
async def test_asking_for_ones_hand_in_the_group_offers_to_open_it_there(pudim, greets):
    bruno = await pudim.person("Bruno", greets=greets)
    table = await pudim.deal("/cafe", ["Ana", bruno, "Carla"])
    await table.say(bruno, "/mao")
    assert last(table.group) is not table.message
    assert button_data(last(table.group)) == [f"a:{table.id}:here"]


@pytest.mark.parametrize(("pictures", "seconds_apart"), [(False, 0), (True, 0), (False, 3)])
async def test_six_people_get_their_hands_straight_after_the_deal(pudim, pictures, seconds_apart):
    await pudim.restart(pictures=pictures)
    table = await pudim.gather(6)
    await at_the_real_limits(pudim)
    traffic = Traffic(pudim)
    await table.open("/cafe")
    for person, verb in [*((one, "join") for one in table.people[1:]), (table.people[0], "start")]:
        await pudim.advance(seconds_apart)
        await person.press(table.message, f"a:{table.id}:{verb}")

    taps = [await open_hand(table, person) for person in table.people]
    await pudim.advance(9.5)

    assert [tap.url for tap in taps] == [None] * 6
    assert all(button_data(hand_of(table, person)) for person in table.people)
    assert [bool(hand_of(table, person).photo) for person in table.people] == [pictures] * 6
    assert sum("phemeral" in call.method + str(call.params) for call in writes(traffic, table)) == 7
    assert not any(call.error for call in writes(traffic, table))


async def test_a_match_played_from_the_group_keeps_to_the_limits_and_its_table_keeps_up(pudim):
    table = await pudim.deal("/cafe", 6)
    await at_the_real_limits(pudim)
    traffic = Traffic(pudim)
    for person in table.people:
        await open_hand(table, person)

    for _ in range(150):
        await pudim.advance(1)
        for hand in table.group.ephemeral_for(table.waited.user):
            if (data := f"m:{table.id}:{table.position.decision}:{DISCARD}") in str(hand.keyboard):
                await table.waited.press(hand, data)
            elif menus := button_data(hand, f"v:{table.id}:{table.position.decision}:"):
                await table.waited.press(hand, menus[0])

    assert not any(call.error for call in writes(traffic, table))
    assert len(table.moves) >= 10
    assert len(traffic.to(table.group, EDITS)) >= len(table.moves) - 2


async def test_the_answer_to_a_tap_comes_before_the_table(pudim):
    table = await pudim.deal("/cafe")
    ana, bruno, _ = table.people
    for person in (ana, bruno):
        await open_hand(table, person)
    await at_the_real_limits(pudim)
    traffic = Traffic(pudim)

    await ana.press(hand_of(table, ana), f"m:{table.id}:0:{DISCARD}")
    await pudim.advance(1.5)
    assert [call.params.get("receiver_user_id") for call in writes(traffic, table)] == [ana.id, bruno.id]
    await pudim.advance(5)
    assert len(traffic.to(table.group)) == 1


async def test_hammering_the_button_does_not_hold_the_table_up(pudim):
    table = await pudim.deal("/cafe prazo=10min")
    await at_the_real_limits(pudim)
    traffic = Traffic(pudim)

    for _ in range(5):
        await table.move(DISCARD)
        before = len(traffic.to(table.group, EDITS))
        for _ in range(15):
            await open_hand(table, table.people[2])
            await pudim.advance(1)
        assert len(traffic.to(table.group, EDITS)) > before
    assert not any(call.error for call in writes(traffic, table))


@pytest.mark.parametrize("greets", [True, False])
@pytest.mark.parametrize(
    ("obstacle", "why"), [("flood", "busy"), ("old server", "refused"), ("group", "refused"), ("off", "refused")]
)
async def test_whoever_is_sent_to_the_private_chat_is_told_why(pudim, obstacle, why, greets):
    bruno = await pudim.person("Bruno", greets=greets)
    table = await pudim.deal("/cafe", ["Ana", bruno, "Carla"])
    await pudim.restart(hand_in_group=obstacle != "off")
    pudim.sandbox.api_version = (10, 2) if obstacle == "old server" else (10, 3)
    table.group.refuses_ephemeral = obstacle == "group"
    if obstacle == "flood":
        pudim.sandbox.fail(FloodWait(40), "sendMessage", table.group)

    tap = await open_hand(table, bruno)
    await bruno.say("/start " + tap.url.partition("=")[2])

    [told] = [one for one in bruno.messages if one.text == words(f"unanswered-hand-{why}", group="Família")]
    assert not told.rings(bruno.user)
    assert table.hand(bruno).visible


async def test_a_server_must_prove_itself_again_after_a_quiet_while(pudim):
    table = await pudim.deal("/cafe familia")
    await open_hand(table, table.people[0])
    await pudim.advance(minutes=11)
    pudim.sandbox.api_version = (10, 2)
    traffic = Traffic(pudim)

    assert (await open_hand(table, table.people[1])).url

    assert [call.params["text"] for call in writes(traffic, table)] == [words("group-hand-opening")]
    assert table.messages == [table.message]


async def test_in_a_slow_match_no_new_table_buries_a_hand_that_is_in_use(pudim):
    ana = await pudim.person("Ana", greets=False)
    table = await pudim.deal("/cafe familia", [ana], "/robo", "/robo")
    await open_hand(table, ana)
    await ana.press(hand_of(table, ana), f"m:{table.id}:0:{DISCARD}")
    newest = table.message.id

    await table.play(until=lambda position: position.waiting == 0)

    assert table.messages[-1].id == newest
    assert button_data(hand_of(table, ana), "m:")
    await pudim.advance(16)
    assert calls_to(table, ana)
