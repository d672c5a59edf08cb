"""Standing orders, and moves left ready."""

import pytest

from engine.cafe.absence import obey, plans
from tests.ai.tables import after, cafe


@pytest.mark.parametrize(
    ("hand", "order", "move"),
    [
        ("pudim cafe", "ask", None),
        ("pudim cafe", "never", "yield"),
        ("pudim cafe", "sweets", "play pudim"),
        ("sonho cafe", "sweets", "yield"),
        ("pudim cha", "anything", "play pudim"),
        ("cafe cha", "anything", "play cha"),
        ("sonho", "anything", "yield"),
    ],
)
def test_an_order_to_defend_plays_the_cheapest_card_that_it_allows(hand, order, move):
    view = after(cafe("pudim", hand, stacks={1: "pudim pudim"}), "steal 1 pudim").view(1)
    assert obey(view, {"defend": order}) == move


def test_a_challenger_follows_the_order_to_press():
    view = after(cafe("pudim pudim", "pudim", stacks={1: "pudim pudim"}), "steal 1 pudim", "play pudim").view(0)
    assert obey(view, {"defend": "anything"}) is None
    assert obey(view, {"defend": "never", "press": "sweets"}) == "play pudim"


@pytest.mark.parametrize(
    ("attack", "orders", "move"),
    [
        ("split 1", {}, None),
        ("split 1", {"dodge": "always"}, None),
        ("split 1", {"dodge": "always", "reflect": "never"}, "dodge"),
        ("split 1", {"dodge": "always", "reflect": "always"}, "reflect"),
        ("split 1", {"dodge": "never"}, None),
        ("split 1", {"dodge": "never", "reflect": "never"}, "yield"),
        ("jam 1", {"dodge": "always", "reflect": "never"}, "yield"),
    ],
)
def test_an_attack_is_answered_unless_a_card_that_could_answer_has_no_order(attack, orders, move):
    view = after(cafe("dividir_conta geleia", "fininho cadeirada", stacks={1: "pudim pudim"}), attack).view(1)
    assert obey(view, orders) == move


def test_orders_never_play_a_turn():
    assert obey(cafe("pudim pudim").view(0), {"defend": "anything", "press": "anything"}) is None


def test_a_seat_can_plan_the_moves_that_it_would_have_on_its_turn():
    hands, table = ("geleia", "pudim sonho cafe"), {"stacks": {2: "pudim pudim"}, "pile": "sonho"}
    assert set(plans(cafe(*hands, **table).view(1))) == set(cafe(*hands, **table, on_turn=1).view(1).legal)


def test_a_plan_aims_elsewhere_once_its_target_has_changed():
    start = cafe("sonho", "cafe pudim", stacks={2: "pudim pudim"}, pile="pacoca")
    before, now = plans(start.view(1)), plans(after(start, "discard sonho").view(1))
    assert [move for move in before if before[move] != now[move]] == ["take cafe"]
    grown = plans(cafe("sonho", "cafe pudim", stacks={2: "cha pudim pudim"}).view(1))
    assert grown["steal 2 pudim"] != before["steal 2 pudim"]


def test_a_plan_does_not_outlive_its_round():
    assert plans(cafe("pudim").view(0)) != plans(cafe("pudim", round=1).view(0))


def test_a_bystander_and_a_seat_that_would_forget_to_refill_have_no_plans():
    position = cafe("pudim", "sonho sonho", modes=["forgetful"])
    assert plans(position.view(None)) == plans(position.view(1)) == {}
