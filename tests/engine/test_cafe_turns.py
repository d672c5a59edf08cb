"""Sets, the pile, and the moves that ask nobody for an answer."""

import pytest

from engine.cafe.events import TurnedUp
from engine.core import shuffled
from tests.ai.tables import after, cafe


def test_a_wild_joins_a_set_at_the_bottom():
    position = after(cafe("pudim cafe"), "pair pudim cafe")
    assert position.state.tableaus[0].stack == (("cafe", "pudim"),)
    assert position.view(None).scores == (70, 0, 0)


def test_two_wilds_make_no_set_and_nobody_may_pass():
    assert sorted(cafe("cafe cha", pile="chai").view(0).legal) == ["discard cafe", "discard cha"]


def test_sets_never_merge():
    position = after(cafe("pudim pudim", stacks={0: "pudim pudim"}), "pair pudim pudim")
    assert position.state.tableaus[0].stack == (("pudim", "pudim"), ("pudim", "pudim"))


def test_a_set_with_a_cheese_goes_to_the_vault():
    tableau = after(cafe("pudim pao_queijo"), "pair pudim pao_queijo").state.tableaus[0]
    assert (tableau.stack, tableau.vault) == ((), (("pao_queijo", "pudim"),))


@pytest.mark.parametrize(
    ("cards", "worth"),
    [
        ("bolinho_chuva bolinho_chuva", 0),
        ("pao_queijo bolinho_chuva", 20),
        ("cha bolinho_chuva bolinho_chuva bolinho_chuva", 100),
    ],
)
def test_one_drink_serves_every_dunk_of_its_set(cards, worth):
    assert cafe().state.catalog.worth(tuple(cards.split())) == worth


def test_only_the_top_of_the_pile_can_be_taken():
    legal = cafe("pudim sonho", pile="pudim sonho").view(0).legal
    assert [move for move in legal if move.startswith("take")] == ["take sonho"]


def test_a_discarded_wild_can_be_taken_with_a_sweet():
    position = after(cafe("cafe", "sonho", pile="pudim"), "discard cafe", "take sonho")
    assert position.state.tableaus[1].stack == (("cafe", "sonho"),)
    assert position.state.pile == ("pudim",)


def test_a_discarded_action_leaves_the_game():
    state = after(cafe("geleia", pile="pudim"), "discard geleia").state
    assert (state.pile, state.gone) == (("pudim",), ("geleia",))


def test_a_sweet_on_top_of_the_deck_is_turned_up_without_a_shuffle():
    start = cafe("pudim", pile="pudim", deck="sonho cafe cha")
    state = after(start, "take pudim").state
    assert (state.pile, state.hands[0], state.shuffles) == (("sonho",), ("cafe", "cha"), start.state.shuffles)


def test_only_a_sweet_is_turned_up_and_digging_for_it_shuffles_the_deck():
    start = cafe("pudim", pile="pudim", deck="cafe geleia sonho cha pacoca")
    position = after(start, "take pudim")
    assert TurnedUp("sonho") in position.steps[-1].events
    rest = shuffled(["cafe", "geleia", "cha", "pacoca"], start.setup.seed, start.state.shuffles)
    assert position.state.hands[0] == rest


def test_with_no_sweet_left_the_pile_stays_empty():
    assert after(cafe("pudim", pile="pudim", deck="cafe cha"), "take pudim").state.pile == ()


def test_closing_locks_the_whole_stack():
    position = after(cafe("fechados", "sonho", stacks={0: "pudim pudim, sonho sonho"}), "close")
    assert position.state.tableaus[0].vault == (("pudim", "pudim"), ("sonho", "sonho"))
    assert position.view(1).legal == ("discard sonho",)


def test_closing_and_attacking_need_a_stack():
    legal = cafe("fechados geleia dividir_conta").view(0).legal
    assert all(move.startswith("discard") for move in legal)


def test_the_rotten_cake_goes_to_a_rivals_vault():
    start = cafe("bolo_podre")
    position = after(start, "rotten 2")
    assert "rotten 0" not in start.view(0).legal
    assert position.state.tableaus[2].vault == (("bolo_podre",),)
    assert position.view(None).scores == (0, 0, -30)
