"""The deductions are checked against a count of every deal that fits, on decks small enough to count from the start."""

from random import Random

import pytest

from engine.trio.deduction import Deals, Layout
from engine.trio.state import COPIES
from tests.ai.every_deal import cards_of, count_deals, numbers_in_some_deal

LAYOUTS = [Layout(range(1, 5), 2, 4), Layout(range(1, 6), 3, 4), Layout(range(1, 6), 2, 5), Layout(range(1, 6), 6, 2)]


def partly_seen_deals(layout, rng):
    for _ in range(30):
        deck = rng.sample(list(layout.numbers) * COPIES, len(layout.numbers) * COPIES)
        hands = [sorted(deck.pop() for _ in range(layout.hand_size)) for _ in range(layout.players)]
        cards = cards_of(hands, deck)
        yield cards, dict(rng.sample(list(cards.items()), len(cards) - rng.randint(4, 9)))


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_number_is_possible_exactly_if_some_deal_has_it_there(layout):
    for cards, located in partly_seen_deals(layout, Random(1)):
        expected = {slot: numbers_in_some_deal(cards, located, slot) for slot in cards}
        assert Deals(layout, located).possible == expected


@pytest.mark.parametrize("layout", LAYOUTS)
def test_several_cards_may_be_alike_exactly_if_some_deal_has_them_so(layout):
    rng, verdicts = Random(2), set()
    for cards, located in partly_seen_deals(layout, rng):
        deals = Deals(layout, located)
        for _ in range(10):
            number = rng.choice(layout.numbers)
            slots = [slot for slot in cards if slot not in located and number in deals.possible[slot]]
            slots = rng.sample(slots, min(len(slots), rng.choice([2, 3])))
            allowed = deals.allow(slots, number)
            assert allowed == bool(count_deals(cards, located | dict.fromkeys(slots, number)))
            verdicts.add(allowed)
    assert verdicts == {True, False}
