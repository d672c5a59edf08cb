"""The deal, the end of a round, and the modes."""

import pytest

from engine.cafe.game import CAFE
from engine.core import BadInput, shuffled
from tests.ai.tables import DECK, after, cafe, dealt

FULL_HAND = "pudim sonho pacoca beijinho brigadeiro"


def test_hands_are_dealt_in_blocks_from_the_top():
    cards = shuffled([card["id"] for card in DECK for _ in range(card["copies"])], "ab", 0)
    assert dealt("cafe", seed="ab").state.hands == (cards[:5], cards[5:10], cards[10:15])


def test_a_deck_too_small_for_the_table_is_refused():
    with pytest.raises(BadInput, match="20 cards; 5 hands take 25"):
        dealt("cafe", 5, deck=({**DECK[0], "copies": 20},))


def test_once_the_deck_is_empty_a_seat_with_no_cards_is_skipped_but_can_be_attacked():
    position = after(cafe("sonho sonho", "", "pudim", stacks={1: "pudim pudim"}, deck=""), "discard sonho")
    assert position.waiting == 2
    assert after(position, "steal 1 pudim", "yield").view(None).scores == (0, 0, 60)


def test_a_tie_is_a_shared_win():
    view = after(cafe("pudim pudim", "", "", stacks={2: "pudim pudim"}, deck=""), "pair pudim pudim").view(None)
    assert (view.waiting, view.winners) == (None, (0, 2))


def test_the_next_round_starts_one_seat_on_and_keeps_the_points():
    view = after(cafe("pudim pudim", "", "", deck="", modes=["best_of_3"]), "pair pudim pudim").view(None)
    assert (view.round, view.waiting, view.scores, view.winners) == (1, 1, (40, 0, 0), ())
    assert view.hand_sizes == (5, 5, 5)
    assert not view.tableaus[0].stack


def test_the_short_mode_halves_every_card_rounding_up():
    copies = {card["id"]: card["copies"] for card in CAFE.arrange(["short"], DECK)[1]}
    assert [copies[card] for card in ("sonho", "cafe", "pao_queijo", "bolo_podre")] == [5, 2, 1, 1]


def test_without_promos_only_the_base_kinds_are_left():
    kinds = {card["kind"] for card in CAFE.arrange(["no_promos"], DECK)[1]}
    assert kinds == {"sweet", "drink", "cheese", "split", "close"}


@pytest.mark.parametrize("modes", [["forgetful"], ["forgetful", "no_promos"]], ids=str)
def test_a_forgetful_match_deals_no_rotten_cake_but_gives_it_to_whoever_plays_short(modes):
    state = dealt("cafe", modes=modes).state
    assert "bolo_podre" not in (*state.deck, *sum(state.hands, ()))
    position = after(cafe("pudim", "sonho", modes=modes), "discard pudim")
    assert position.view(None).scores == (-30, 0, 0)
    assert after(position, "discard sonho").view(None).scores == (0, -30, 0)


def test_a_forgetful_seat_refills_by_itself_and_out_of_turn():
    position = after(cafe(FULL_HAND, modes=["forgetful"]), "discard pudim")
    assert (len(position.view(0).hand), position.view(0).legal) == (4, ("refill",))
    refilled = position.play(0, "refill")
    assert (len(refilled.view(0).hand), refilled.waiting, refilled.decision) == (5, 1, position.decision)


def test_nobody_refills_during_a_challenge():
    position = after(cafe(FULL_HAND, stacks={1: "pudim pudim"}, modes=["forgetful"]), "steal 1 pudim")
    assert [position.view(seat).legal for seat in range(3)] == [(), ("yield",), ()]


def test_a_refill_that_empties_the_deck_skips_a_seat_on_turn_with_no_cards():
    assert cafe("", "sonho", deck="pudim", modes=["forgetful"]).play(2, "refill").waiting == 1


def test_with_safe_first_the_first_set_is_safe_and_allows_stealing():
    start = cafe("sonho sonho pudim", stacks={1: "pudim pudim"}, modes=["safe_first"])
    assert "steal 1 pudim" not in start.view(0).legal
    position = after(start, "pair sonho sonho", "discard pamonha", "discard pamonha")
    assert position.state.tableaus[0].vault == (("sonho", "sonho"),)
    assert after(position, "steal 1 pudim", "yield").state.tableaus[0].stack == (("pudim",) * 3,)
