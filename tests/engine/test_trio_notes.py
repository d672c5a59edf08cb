"""What the table notes down for everyone."""

from itertools import islice
from operator import eq, ge, le
from random import Random

import pytest

from engine.ai.simulation import Series
from engine.record import Record
from engine.trio.notes import Note, latest_reveals, notes
from tests.ai.tables import after, dealt, random_match, trio

HOLDS = {"exactly": eq, "at_least": ge, "at_most": le}
HANDS = [1, 2, 2, 3, 5, 6, 8, 9, 11], [1, 4, 6, 8, 11, 11, 12, 12, 12], [3, 4, 4, 5, 6, 8, 9, 9, 10]
CENTER = [7, 3, 7, 2, 5, 10, 7, 10, 1]


def matches(players):
    """Computers win trios, and random moves show many cards."""
    series = Series("trio", ("easy",) * players, "notes", {"mode": "spicy"}, ())
    yield from (Record.of(series.play(number)).positions() for number in range(5))
    yield islice(random_match(dealt("trio", players), Random(players)), 150)


def on_offer(state):
    cards = {("center", place): card for place, card in enumerate(state.center) if card}
    for seat, hand in enumerate(state.hands):
        cards |= {("low", seat): hand[0], ("high", seat): hand[-1]} if hand else {}
    return cards


def noted(*moves):
    return notes(3, after(trio(*HANDS, center=CENTER), *moves).steps)


@pytest.mark.parametrize("players", range(2, 7))
def test_every_note_is_true_of_the_real_card(players):
    relations = set()
    for position in (position for match in matches(players) for position in match):
        cards = on_offer(position.state)
        for key, note in notes(players, position.steps).items():
            assert HOLDS[note.relation](cards[key], note.number)
            relations.add(note.relation)
    assert relations == set(HOLDS)


@pytest.mark.parametrize("players", range(2, 7))
def test_a_card_once_shown_is_noted_whenever_it_is_on_offer(players):
    for match in matches(players):
        shown = {}  # by the move and the cards that had left that end, which together name one card
        taken, this_turn = [], []
        for position in islice(match, 1, None):
            revealed, *ending = position.steps[-1].events
            key = revealed.card.source, revealed.card.where
            shown[key, (taken + this_turn).count(key)] = revealed.card.number
            this_turn.append(key)
            if ending:
                taken += this_turn if sum(position.view(None).scores) * 3 > len(taken) else []
                this_turn = []
            found = notes(players, position.steps)
            for key in on_offer(position.state):
                if number := shown.get((key, (taken + this_turn).count(key))):
                    assert found[key] == Note("exactly", number)


def test_nothing_is_known_at_first():
    assert noted() == {}


def test_the_card_behind_a_face_up_one_is_bounded_by_it():
    assert noted("low 2") == {("low", 2): Note("at_least", 3)}
    assert noted("high 2") == {("high", 2): Note("at_most", 10)}


def test_a_number_with_all_its_copies_located_is_nowhere_else():
    found = noted("low 0", "low 1", "center 0", "center 8", "center 2")
    assert found["low", 2] == Note("at_least", 2)
    assert found["center", 8] == found["low", 0] == Note("exactly", 1)


def test_a_bound_skips_a_number_that_was_won():
    sevens_and_threes = ([3, 4, 4, 5, 6, 8, 9, 9, 10], [3, 4, 6, 8, 11, 11, 12, 12, 12], [1, 2, 2, 2, 5, 6, 8, 9, 11])
    position = after(trio(*sevens_and_threes, center=[7, 3, 7, 1, 5, 10, 7, 10, 1]), "low 0", "low 1", "center 1")
    assert notes(3, position.steps) == {("low", 0): Note("at_least", 4), ("low", 1): Note("at_least", 4)}


def test_a_bound_that_the_trios_on_the_table_already_give_is_left_out():
    assert noted("high 1", "high 1", "high 1") == {}


@pytest.mark.parametrize("players", [5, 6])
def test_the_latest_reveals_are_true_of_the_real_cards_and_say_no_more_than_those_turns_showed(players):
    count = 0
    for position in (position for match in matches(players) for position in match):
        first_turn, cards = position.view(None).turn - players, on_offer(position.state)
        shown = {step.events[0].card.number for step in position.steps if step.turn >= first_turn}
        for key, note in latest_reveals(players, position.steps, first_turn).items():
            assert note == Note("exactly", cards[key])
            assert note.number in shown
            count += 1
    assert count > 100


def test_a_reveal_older_than_the_first_turn_is_forgotten():
    steps = after(trio(*HANDS, center=CENTER), "center 0", "center 1", "center 3", "low 2").steps
    assert latest_reveals(3, steps, first_turn=1) == {("center", 3): Note("exactly", 2), ("low", 2): Note("exactly", 3)}
