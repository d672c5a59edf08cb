"""Standing orders, moves left ready, and catching up."""

from unittest.mock import ANY

from tests.support.buttons import ForMatch, label_of
from tests.support.people import button_data, labels
from tests.support.traffic import SENDS, Traffic
from tests.support.wording import find, says, words
from tgbot.matches.commands import OpenHandMenu, PlanMove, ShowHand, WithdrawPlan
from tgbot.sandbox.faults import FloodWait
from tgbot.screens.kit.page_commands import GiveOrder, ShowOrders


async def give_orders(person, **orders):
    for order, choice in orders.items():
        await person.press(person.last, f"g:order:{order}:{choice}")


async def test_orders_are_given_by_button_and_settle_a_challenge_without_waking_anyone(pudim):
    table = await pudim.deal("/cafe sempressa")
    ana, bruno, carla = table.people
    await ana.say("/config")
    for command in (ShowOrders(), ShowOrders("defend"), GiveOrder("defend", "sweets")):
        await ana.tap(command)
    assert label_of(ana.last, ShowOrders("defend")) == words("cafe-order-defend", choice=words("cafe-choice-sweets"))
    await give_orders(bruno, press="never")
    await table.move("pair pudim pudim")
    traffic = Traffic(pudim)

    await table.move("steal 0 pudim")

    assert table.moves[2:] == [(0, "play pudim"), (1, "yield")]
    assert says(table, "cafe-theft-failed", name="Bruno", owner="Ana")
    assert [call.chat_id for call in traffic.calls if call.method in SENDS] == [carla.id]


async def test_orders_are_remembered_from_match_to_match(pudim):
    first = await pudim.deal("/cafe")
    await give_orders(first.people[0], defend="never")
    await pudim.restart()
    second = await pudim.deal("/cafe", first.people)

    await second.move("pair pudim pudim")
    await second.move("steal 0 pudim")

    assert second.moves[-1] == (0, "yield")


async def test_an_order_answers_the_challenge_that_is_waiting(pudim):
    table = await pudim.deal("/cafe")
    await table.move("pair pudim pudim")
    await table.move("steal 0 pudim")
    await give_orders(table.people[0], defend="anything")
    assert table.moves[-1] == (0, "play pudim")


async def test_orders_are_never_shown_in_a_group(pudim):
    table = await pudim.deal("/cafe")
    for data in ("g:orders", "g:order:defend:never"):
        await table.people[0].press(table.message, data)
    assert table.messages == [table.message]


async def test_a_move_left_ready_is_played_when_the_turn_comes(pudim):
    table = await pudim.deal("/cafe sempressa")
    _, bruno, carla = table.people
    for command in (OpenHandMenu("plan"), PlanMove(ANY, "pair pudim pudim")):
        await bruno.tap(command)
    assert says(bruno.last, "hand-plan")
    await pudim.restart()
    traffic = Traffic(pudim)

    await table.move("discard pudim")

    assert table.moves[-1] == (1, "pair pudim pudim")
    assert table.waited is carla
    assert traffic.to(bruno.chat, SENDS) == []


async def test_a_move_left_ready_whose_target_has_changed_is_asked_again(pudim):
    table = await pudim.deal("/cafe sempressa")
    carla = table.people[2]
    await table.move("pair pudim pudim")
    for command in (OpenHandMenu("plan"), PlanMove(ANY, "steal 0 pudim")):
        await carla.tap(command)

    for move in ("steal 0 pudim", "play pudim", "yield"):
        await table.move(move)

    assert "steal 0 pudim" in table.position.view(2).legal
    assert says(carla.last, "hand-turn")


async def test_a_move_left_ready_can_be_taken_back(pudim):
    table = await pudim.deal("/cafe sempressa")
    bruno = table.people[1]
    for command in (OpenHandMenu("plan"), PlanMove(ANY, "pair pudim pudim"), WithdrawPlan()):
        await bruno.tap(command)
    await table.move("discard pudim")
    assert table.waited is bruno


async def test_the_turns_message_tells_what_happened_since_the_last_move(pudim):
    table = await pudim.deal("/cafe sempressa", 5)
    for _ in table.people:
        await table.move("pair pudim pudim")

    told = [turn["name"] for turn in find(table.people[0].last, "cafe-laid-pair")]

    assert told == [words("you"), "Bruno", "Carla", "Davi", "Elisa"]


async def test_a_lost_set_is_told_on_the_hand_which_comes_afresh_and_silent_in_a_slow_match(pudim):
    for command, comes_afresh in (("/cafe sempressa", True), ("/cafe", False)):
        table = await pudim.deal(command)
        ana = table.people[0]
        await give_orders(ana, defend="never")
        await table.move("pair pudim pudim")
        traffic = Traffic(pudim)

        await table.move("steal 0 pudim")

        yours = words("cafe-yours", id="pudim", card=words("cafe-card-pudim"))
        assert says(table.hand(ana), "cafe-stole", name="Bruno", set=yours)
        assert says(table.hand(ana), "cafe-tail-was-worth", points=words("cafe-points", count=40, number="40"))
        assert [call.params["disable_notification"] for call in traffic.to(ana.chat, SENDS)] == [True] * comes_afresh


async def test_my_matches_lists_those_waiting_on_me_first_each_a_tap_from_its_hand(pudim):
    family = await pudim.deal("/cafe sempressa", title="Família")
    firm = await pudim.deal("/trio sempressa", family.people, title="Firma")
    ana = family.people[0]
    await family.move("discard pudim")

    await family.say(ana, "/partidas")
    at_work, at_home = labels(ana.last)
    assert says(at_work, "button-to-hand", game=words("trio-name"), place=f"Firma · {words('pace-unhurried')}")
    assert says(
        at_home, "button-to-hand-short", emoji=words("cafe-emoji"), place=f"Família · {words('pace-unhurried')}"
    )
    assert "Firma" not in family.messages[-1].text
    await ana.tap(ForMatch(firm.id, ShowHand()))

    assert f"{words('hand-turn', emoji=words('trio-emoji'))} · Firma" in ana.last.text


async def test_with_orders_on_a_match_waits_for_turns_only(evening):
    table = await evening.deal("/cafe curto sempressa", 4)
    for person in table.people:
        await give_orders(person, defend="sweets", press="anything", dodge="always", reflect="never")

    await table.play(until=lambda position: position.view(None).answering)

    assert table.result
    assert any(move.startswith("play") for _, move in table.moves)


async def test_choosing_an_order_in_mid_challenge_acts_on_that_choice_alone(pudim):
    table = await pudim.deal("/cafe sempressa")
    await table.move("pair pudim pudim")
    await table.move("steal 0 pudim")

    for command in (OpenHandMenu("options"), ShowOrders(), ShowOrders("defend"), GiveOrder("defend", "never")):
        await table.people[0].tap(command)

    assert table.moves[2:] == [(0, "yield")]


async def test_a_double_tap_on_a_move_left_ready_makes_one_move(pudim):
    table = await pudim.deal("/cafe sempressa")
    ana, bruno, _ = table.people
    await bruno.tap(OpenHandMenu("plan"))
    menu = bruno.last
    [data] = [one for one in button_data(menu, "r:") if "pair" in one]
    pudim.sandbox.tap(bruno.user, menu, data)
    pudim.sandbox.tap(ana.user, ana.last, f"m:{table.id}:0:discard pudim")
    pudim.sandbox.tap(bruno.user, menu, data)
    await pudim.settle()
    await table.move("discard pudim")
    await table.move("discard pudim")
    assert table.moves.count((1, "pair pudim pudim")) == 1


async def test_a_move_left_ready_aims_at_what_its_button_showed(pudim):
    table = await pudim.deal("/cafe sempressa", 4)
    davi = table.people[3]
    await table.move("pair pudim pudim")
    await davi.tap(OpenHandMenu("plan"))
    menu = davi.last
    [data] = [one for one in button_data(menu, "r:") if "steal 0" in one]
    pudim.sandbox.fail(FloodWait(30), chat=davi.chat)
    for move in ("steal 0 pudim", "play pudim", "yield"):
        await table.move(move)
    await davi.press(menu, data)
    await table.move("discard pudim")
    assert table.moves[-1] != (3, "steal 0 pudim")
