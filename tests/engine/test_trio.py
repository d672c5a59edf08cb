import pytest

from engine.trio.state import NUMBERS, connections
from tests.ai.tables import after, dealt, trio


@pytest.mark.parametrize(("players", "hand", "center"), [(3, 9, 9), (4, 7, 8), (5, 6, 6), (6, 5, 6)])
def test_the_deal_gives_sorted_hands_and_leaves_the_rest_in_the_center(players, hand, center):
    state = dealt("trio", players).state
    assert ([len(cards) for cards in state.hands], len(state.center)) == ([hand] * players, center)
    assert all(list(cards) == sorted(cards) for cards in state.hands)


def test_a_card_that_differs_ends_the_turn_and_every_card_goes_back():
    start = trio([1, 5], [2, 9], [3, 4], center=[8, 1])
    state = after(start, "low 0", "center 1", "high 1").state
    assert (state.hands, state.center, state.face_up) == (start.state.hands, start.state.center, ())
    assert state.on_turn == 1


def test_a_face_up_card_cannot_be_chosen_again():
    legal = after(trio([1, 5], [1], [3], center=[1, 8]), "center 0", "low 1").view(0).legal
    assert sorted(legal) == ["center 1", "high 0", "high 2", "low 0", "low 2"]


def test_a_trio_ends_the_turn_and_leaves_a_gap_in_the_center():
    view = after(trio([5], [2, 2, 9], [3], center=[8, 2, 6]), "low 1", "low 1", "center 1").view(1)
    assert (view.trios, view.waiting) == (((2,), (), ()), 1)
    assert (view.hand, view.face_down) == ((9,), (True, False, True))


def test_a_seat_with_no_cards_still_plays():
    position = after(trio([1], [], [3], center=[8]), "low 0", "low 2")
    assert position.waiting == 1
    assert "center 0" in position.view(1).legal


@pytest.mark.parametrize(
    ("modes", "won", "number", "wins"),
    [
        ([], (), 7, True),
        (["spicy"], (), 7, True),
        ([], (1, 2), 3, True),
        ([], (2,), 5, False),
        (["spicy"], (2,), 5, True),
        (["spicy"], (2,), 9, True),
        (["spicy"], (1, 2), 3, False),
    ],
)
def test_what_wins(modes, won, number, wins):
    start = trio([12], [12], [12], center=[number] * 3, modes=modes, trios=(won, (), ()))
    view = after(start, "center 0", "center 1", "center 2").view(None)
    assert (view.waiting, view.winners) == ((None, (0,)) if wins else (1, ()))


def test_the_full_table_of_connections():
    pairs = [(low, high) for low in NUMBERS for high in connections(low) if low < high]
    assert pairs == [(1, 6), (1, 8), (2, 5), (2, 9), (3, 4), (3, 10), (4, 11), (5, 12)]
