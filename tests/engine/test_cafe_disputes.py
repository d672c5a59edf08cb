"""Challenges and attacks."""

import pytest

from tests.ai.tables import after, cafe


def test_only_the_top_set_of_a_rival_can_be_challenged():
    legal = cafe("pudim sonho", stacks={0: "pudim pudim", 1: "pudim pudim, sonho sonho"}).view(0).legal
    assert [move for move in legal if move.startswith("steal")] == ["steal 1 sonho"]


def test_the_winner_of_a_challenge_lays_every_card_played():
    start = cafe("pudim cafe", "cha", stacks={1: "sonho sonho, pudim pudim"})
    position = after(start, "steal 1 pudim", "play cha", "play cafe", "yield")
    assert position.state.tableaus[0].stack == (("cafe", "cha", "pudim", "pudim", "pudim"),)
    assert position.view(None).scores == (135, 30, 0)


def test_a_defender_who_wins_keeps_the_challengers_cards():
    position = after(cafe("pudim", "pudim", stacks={1: "pudim pudim"}), "steal 1 pudim", "play pudim", "yield")
    assert position.state.tableaus[1].stack == (("pudim",) * 4,)


def test_during_a_challenge_nobody_draws_and_its_cards_count_for_nobody():
    view = after(cafe("cafe", "sonho", stacks={1: "pudim pudim"}), "steal 1 cafe").view(1)
    assert (view.hand_sizes, view.scores) == ((0, 1, 1), (0, 40, 0))
    assert (view.waiting, view.legal) == (1, ("yield",))


@pytest.mark.parametrize(
    ("moves", "winner"), [(["steal 1 pao_queijo"], 0), (["steal 1 pudim", "play pao_queijo"], 1)], ids=str
)
def test_a_cheese_wins_a_challenge_at_once(moves, winner):
    state = after(cafe("pudim pao_queijo", "pudim pao_queijo", stacks={1: "pudim pudim"}), *moves).state
    assert state.dispute is None
    assert [len(tableau.vault) for tableau in state.tableaus] == [seat == winner for seat in range(3)]


def test_the_seat_that_was_named_draws_first():
    start = cafe("pudim", "sonho sonho sonho sonho", stacks={1: "pudim pudim"}, deck="cafe cha")
    hands = after(start, "steal 1 pudim", "yield").state.hands
    assert (hands[0], hands[1][-1]) == (("cha",), "cafe")


def test_jam_takes_the_top_set_out_of_the_game():
    position = after(cafe("geleia", stacks={1: "sonho sonho, pudim pudim"}), "jam 1", "yield")
    assert position.state.gone == ("geleia", "pudim", "pudim")
    assert position.view(None).scores == (0, 30, 0)


def test_a_split_goes_round_from_the_attacker_until_the_set_runs_out():
    position = after(cafe("dividir_conta", stacks={1: "cafe cha pudim pudim"}), "split 1", "yield")
    vaults = [tableau.vault for tableau in position.state.tableaus]
    assert vaults == [(("pudim",), ("cafe",)), (("pudim",),), (("cha",),)]


def test_a_split_dunk_loses_its_drink():
    position = after(cafe("dividir_conta", stacks={1: "cha bolinho_chuva"}), "split 1", "yield")
    assert position.view(None).scores == (0, 25, 0)


def test_a_dodge_stops_a_split_but_not_jam():
    start = cafe("dividir_conta geleia", "fininho", stacks={1: "pudim pudim"})
    assert after(start, "split 1", "dodge").view(None).scores == (0, 40, 0)
    assert after(start, "jam 1").view(1).legal == ("yield",)


def test_a_reflected_split_is_dealt_from_the_new_attacker():
    start = cafe("dividir_conta", "cadeirada", stacks={0: "cafe sonho", 1: "pudim pudim"})
    assert after(start, "split 1", "reflect", "yield").view(None).scores == (0, 55, 50)


def test_an_attack_can_be_reflected_back():
    start = cafe("geleia cadeirada", "cadeirada", stacks={0: "sonho sonho", 1: "pudim pudim"})
    assert after(start, "jam 1", "reflect", "reflect", "yield").view(None).scores == (30, 0, 0)


def test_an_attack_reflected_at_a_seat_with_no_stack_ends():
    view = after(cafe("geleia", "cadeirada", stacks={1: "pudim pudim"}), "jam 1", "reflect").view(None)
    assert (view.dispute, view.on_turn, view.scores) == (None, 1, (0, 40, 0))
