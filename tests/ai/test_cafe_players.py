from collections import Counter
from itertools import islice
from random import Random

import pytest

from engine.ai import LEVELS, choose
from engine.ai.cafe.counting import sample_hands, unseen_cards
from tests.ai.tables import after, cafe, dealt, random_match

LONG_DECK = "biscoito " * 60
FULL_HAND = "pamonha beijinho brigadeiro torta_limao bolo_cenoura"


def early(hand, **table):
    return cafe(hand, FULL_HAND, FULL_HAND, deck=LONG_DECK, **table)


def choices(level, position):
    view = position.view(position.waiting)
    return {choose("cafe", level, view, position.steps, Random(seed)) for seed in range(8)}


def test_easy_takes_the_most_points_on_offer():
    assert choices("easy", early("pudim pudim cafe")) == {"pair pudim cafe"}
    assert choices("easy", early("pudim pudim sonho", stacks={1: "cha sonho"})) == {"steal 1 sonho"}


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_a_wild_is_kept_when_a_plain_pair_will_do(level):
    assert not any("cafe" in move for move in choices(level, early("pudim pudim cafe pacoca beijinho")))


def test_medium_covers_a_big_set_with_a_wild_that_it_would_otherwise_keep():
    assert choices("medium", early("pacoca cha geleia")) <= {"discard pacoca", "discard geleia"}
    assert choices("medium", early("pacoca cha geleia", stacks={0: "cafe cafe pudim pudim"})) == {"pair pacoca cha"}


def test_medium_discards_its_cheapest_sweet_unless_that_one_defends_its_set():
    assert choices("medium", early("pacoca sonho pudim")) == {"discard pacoca"}
    assert choices("medium", early("pacoca sonho pudim", stacks={0: "cafe pacoca"})) == {"discard sonho"}


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    ("attack", "answer"), [("steal 1 pudim", "play cha"), ("split 1", "dodge")], ids=["challenge", "attack"]
)
def test_a_big_set_is_defended(level, attack, answer):
    start = cafe("pudim dividir_conta", "cha fininho", stacks={1: "cafe cafe pudim pudim"}, deck=LONG_DECK)
    assert choices(level, after(start, attack)) == {answer}


def test_hard_steals_the_set_whose_other_copies_it_has_counted_out():
    table = {"stacks": {1: "sonho sonho sonho", 2: "torta_limao torta_limao torta_limao"}}
    assert choices("hard", early("sonho torta_limao", gone=("sonho",) * 6, **table)) == {"steal 1 sonho"}
    assert choices("hard", early("sonho torta_limao", gone=("torta_limao",) * 6, **table)) == {"steal 2 torta_limao"}


@pytest.mark.parametrize("modes", [(), ("forgetful", "short", "best_of_3")], ids=str)
def test_the_count_is_exactly_the_deck_and_the_rivals_hands(modes):
    for position in islice(random_match(dealt("cafe", 4, modes), Random(3)), 0, None, 4):
        assert unseen_cards(position.view(0)) == Counter(position.state.deck + sum(position.state.hands[1:], ()))


def test_sampled_hands_have_the_right_sizes_and_only_unseen_cards():
    for position in islice(random_match(dealt("cafe", 4), Random(4)), 0, None, 15):
        view = position.view(0)
        for hands in zip(*sample_hands(view, position.steps, Random(0)).values(), strict=True):
            assert tuple(map(len, hands)) == view.hand_sizes[1:]
            assert Counter(card for hand in hands for card in hand) <= unseen_cards(view)


def test_a_seat_that_yielded_is_seldom_dealt_a_card_that_would_have_answered():
    position = after(early("pudim", stacks={1: "pudim pudim"}), "steal 1 pudim", "yield")
    view = position.view(0)
    answers = {
        rival: sum(view.catalog.matches(card, "pudim") for hand in hands for card in hand)
        for rival, hands in sample_hands(view, position.steps, Random(0)).items()
    }
    assert answers[1] < answers[2] / 10
