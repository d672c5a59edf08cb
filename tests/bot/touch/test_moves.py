"""Playing over the socket."""

import json

import pytest

from tests.support.alone import deal_alone, latest_match
from tests.support.shown import stale_chats
from tests.support.wording import ENGLISH, words
from tgbot.screens.kit.button_data import unpack
from tgbot.screens.kit.page_commands import PlayLevel
from tgbot.web.sockets import REACTIONS_A_MINUTE

PAIR = "pair pudim pudim"


def asked(pages):
    return next(page for page in pages if page.state.get("asked"))


def action(state, verb):
    return next(one for one in state.get("curtain", state)["actions"] if verb in one.get("data", ""))["data"]


@pytest.mark.parametrize("command", ["/cafe curto melhor3 esquecido", "/trio picante"])
async def test_each_seat_gets_its_own_hand_and_an_offer_for_each_legal_move(evening, sockets, command):
    table = await evening.deal(command, 3)
    pages = await sockets.seat(table)

    for _ in range(70):
        position = table.position
        if position.waiting is None:
            break
        for seat, page in enumerate(pages):
            view, state = position.view(seat), page.state
            assert (state["seat"], state["decision"]) == (seat, position.decision)
            assert (state["hand"], state["legal"]) == (list(view.hand), list(view.legal))
            assert [offer["move"] for offer in state["offers"]] == state["legal"]
        await sockets.play(asked(pages), table._sensible_move(position))

    told = [entry["number"] for state in pages[1].all("state") for entry in state["story"] if entry["frames"]]
    assert told == list(range(1, len(table.moves) + 1))
    assert not any(table.position.setup.seed in json.dumps(page.heard) for page in pages)
    assert await stale_chats(table) == []


async def test_a_move_sent_twice_acts_once_and_the_second_gets_a_state(pudim, sockets):
    table = await pudim.deal("/cafe")
    ana = await sockets.visit(table.people[0], table.id)
    await sockets.play(ana, PAIR)
    states = len(ana.all("state"))

    await sockets.send(ana, type="move", decision=0, move=PAIR)

    assert table.moves == [(0, PAIR)]
    assert (len(ana.all("state")), ana.all("refused")) == (states + 1, [])


async def test_in_trio_too_another_move_for_an_old_decision_is_refused(evening, sockets):
    table = await evening.deal("/trio")
    ana = await sockets.visit(table.people[0], table.id)
    await sockets.play(ana, "low 0")

    await sockets.send(ana, type="move", decision=0, move="high 1")

    assert table.moves == [(0, "low 0")]
    assert ana.last("refused")["text"] == words("refusal-too-late")


async def test_an_illegal_move_and_one_off_turn_are_refused_in_the_readers_language(pudim, sockets):
    table = await pudim.deal("/cafe", ["Ana", await pudim.person("Bob", language="en"), "Carla"])
    ana, bob, _ = await sockets.seat(table)

    await sockets.play(ana, "steal 1 pudim")
    await sockets.play(bob, PAIR)

    assert table.moves == []
    assert ana.last("refused")["text"] == words("refusal-illegal-move")
    assert bob.last("refused")["text"] == ENGLISH.words("refusal-not-your-turn")


async def test_people_in_the_chat_and_at_the_table_share_a_match(pudim, sockets):
    table = await pudim.deal("/cafe")
    bruno = await sockets.visit(table.people[1], table.id)

    await table.move(PAIR)
    await sockets.settle()
    await sockets.play(bruno, PAIR)

    assert table.waited is table.people[2]
    assert await stale_chats(table) == []


async def test_coming_back_brings_the_moves_since_ones_own_and_a_page_that_saw_them_gets_none(pudim, sockets):
    table = await pudim.deal("/cafe", 4)
    for _ in range(7):
        await table.move(PAIR)

    back = await sockets.visit(table.people[0], table.id)
    reconnected = await sockets.visit(table.people[0], table.id, seen=7)

    first = back.all("state")[0]
    assert [entry["number"] for entry in first["story"]] == [6, 7]
    assert [len(seat["stack"]) for seat in first["start"]["seats"]] == [2, 1, 1, 1]
    assert reconnected.all("state")[0]["story"] == []


async def test_coming_back_in_the_middle_of_ones_own_trio_turn_replays_nothing(evening, sockets):
    table = await evening.deal("/trio")
    for move in ("low 1", "high 1", "low 2"):
        await table.move(move)

    mover, next_one = [await sockets.visit(person, table.id) for person in table.people[1:]]

    assert mover.state["asked"]
    assert mover.all("state")[0]["story"] == []
    assert len(next_one.all("state")[0]["story"]) == 3


def numbers_seen(table):
    cards = [
        *(card for seat in table["seats"][1:] for card in seat["cards"]),
        *(one["card"] for one in table["center"]),
    ]
    return {card["key"] for card in cards if card and ("face" in card or "note" in card)}


async def test_trio_sends_no_card_that_was_turned_before_the_last_lap_whatever_the_page_claims(evening, sockets):
    table = await evening.deal("/trio")
    hands = [table.position.view(seat).hand for seat in range(3)]
    assert all(hand[0] != hand[-1] for hand in hands)
    for move in ("low 1", "high 1", "low 2", "high 2", "low 2", "high 2", *("low 0", "high 0") * 3):
        await table.move(move)

    ana = await sockets.visit(table.people[0], table.id, seen=0)

    state = ana.all("state")[0]
    frames = [frame["table"] for entry in state["story"] for frame in entry["frames"] if frame["table"]]
    assert len(frames) >= 3
    assert not any(map(numbers_seen, [state["table"], state["start"], *frames]))


async def test_a_move_is_left_ready_and_then_made(pudim, sockets):
    table = await pudim.deal("/cafe")
    ana, bruno, _ = await sockets.seat(table)
    assert bruno.state["offers"] == []

    await sockets.send(bruno, type="plan", on=True)
    await sockets.press(bruno, next(offer["data"] for offer in bruno.state["offers"] if offer["move"] == PAIR))
    assert not bruno.state["planning"]
    await sockets.play(ana, PAIR)

    assert table.moves == [(0, PAIR), (1, PAIR)]
    assert [entry["number"] for entry in ana.state["story"]] == [1, 2]


async def test_a_pause_more_time_and_leaving_are_in_the_menu_and_a_seat_is_taken_back(pudim, sockets):
    table = await pudim.deal("/cafe")
    ana, bruno, _ = await sockets.seat(table)
    await sockets.send(bruno, type="more")
    menu, deadline = {"actions": bruno.last("more")["controls"]}, ana.state["clock"]["deadline"]

    await sockets.press(bruno, action(menu, ":time"))
    assert ana.state["clock"]["deadline"] == deadline + 120
    assert "Bruno" in ana.state["story"][0]["text"]
    await sockets.press(bruno, action(menu, ":pause"))
    assert ana.state["offers"] == []
    await sockets.press(ana, action(ana.state, ":resume"))
    await sockets.press(bruno, action(menu, ":leave"))
    assert ana.state["seats"][1]["computer"]
    await sockets.press(bruno, action(bruno.state, ":join"))

    assert not ana.state["seats"][1]["computer"]
    assert ana.state["offers"]


@pytest.mark.parametrize("data", ["a:{id}:cancel", "a:{other}:pause", "g:erase:on", "nonsense"])
async def test_only_the_pages_own_buttons_act_and_only_on_its_match(pudim, sockets, data):
    table = await pudim.deal("/cafe")
    other = await pudim.deal("/cafe sempressa", table.people, title="Outro")
    ana = await sockets.visit(table.people[0], table.id)

    await sockets.press(ana, data.format(id=table.id, other=other.id))

    assert ana.last("refused")["text"] == words("refusal-unknown-button")


async def test_a_hint_points_at_one_offer(evening, sockets):
    person = await evening.person("Ana")
    ana = await sockets.visit(person, (await deal_alone(person, "/cafe")).id)

    await sockets.press(ana, action(ana.state, ":hint"))

    assert [offer["pointed"] for offer in ana.state["offers"]].count(True) == 1
    assert ana.state["prompt"].startswith("💡")


async def test_a_tutorial_offers_only_its_lesson_and_leads_on_to_a_real_match(evening, sockets):
    person = await evening.person("Ana", is_new=True)
    ana = await sockets.visit(person, (await deal_alone(person, "/tutorial trio")).id)

    while not ana.state["over"]:
        if ana.state["asked"]:
            [offer] = ana.state["offers"]
            assert "👉" not in ana.state["prompt"]
            await sockets.play(ana, offer["move"])
        else:
            await sockets.advance(2)
    data = action(ana.state, ":level")
    await sockets.press(ana, data)

    assert isinstance(unpack(data).command, PlayLevel)
    assert ana.last("go")["match"] == latest_match(person).id


async def test_a_rematch_takes_everyone_to_the_new_table(pudim, sockets):
    table = await pudim.deal("/cafe curto")
    pages = await sockets.seat(table)
    await table.finish()
    await sockets.settle()
    assert sorted(place["seat"] for place in pages[0].state["curtain"]["places"]) == [0, 1, 2]

    new = []
    for page in pages:
        await sockets.press(page, action(page.state, ":again"))
        new.append(await sockets.visit(page.person, page.last("go")["match"]))
    if not new[0].state["table"]:
        await sockets.press(new[0], action(new[0].state, ":start"))

    assert [len(page.state["hand"]) for page in new] == [5, 5, 5]
    assert all(any(state["table"] and state.get("setup") for state in page.all("state")) for page in new)


async def test_ones_other_matches_are_listed_while_they_wait(pudim, sockets):
    table = await pudim.deal("/cafe")
    other = await pudim.deal("/cafe sempressa", table.people, title="Outro")
    ana = await sockets.visit(table.people[0], table.id)
    assert [match["go"] for match in ana.last("waiting")["matches"]] == [other.id]

    await other.move(PAIR)
    await sockets.settle()

    assert ana.last("waiting")["matches"] == []


async def test_a_finished_match_is_stepped_through_with_the_reviews_moments(evening, sockets):
    person = await evening.person("Ana")
    table = await deal_alone(person, "/cafe curto")
    ana = await sockets.visit(person, table.id)
    await sockets.send(ana, type="look", turn=1)
    assert ana.last("refused")["text"] == words("refusal-history-closed")
    for _ in range(3):
        await sockets.play(ana, next(move for move in ana.state["legal"] if move.startswith(("discard", "yield"))))
        while not ana.state["asked"]:
            await sockets.advance(2)
    await table.finish()

    await sockets.send(ana, type="look", turn=10**6)
    assert ana.last("past")["table"] == json.loads(json.dumps(ana.state["table"]))
    await sockets.send(ana, type="look", turn=0, review=True)
    await sockets.advance(2)
    await sockets.send(ana, type="look", turn=0, review=True)
    await sockets.send(ana, type="look", turn=ana.last("past")["moments"][0], review=True)

    assert [offer["pointed"] for offer in ana.last("past")["offers"]] == [True]


async def test_reactions_reach_the_table_until_there_are_too_many(pudim, sockets):
    table = await pudim.deal("/cafe")
    ana, bruno, _ = await sockets.seat(table)

    for _ in range(REACTIONS_A_MINUTE + 1):
        await sockets.send(ana, type="react", reaction=0)

    assert bruno.all("reaction") == [{"type": "reaction", "seat": 0, "reaction": "😂"}] * REACTIONS_A_MINUTE
    assert ana.last("refused")["text"] == words("refusal-too-fast")


async def test_the_history_of_trio_shows_every_card(evening, sockets):
    table = await evening.deal("/trio")
    deal = table.position
    await table.finish()
    ana = await sockets.visit(table.people[0], table.id)

    await sockets.send(ana, type="look", turn=0)

    shown = ana.last("past")["table"]
    assert tuple(int(card["note"]) for card in shown["seats"][2]["cards"]) == deal.view(2).hand
    assert tuple(int(place["card"]["note"]) for place in shown["center"]) == deal.state.center
