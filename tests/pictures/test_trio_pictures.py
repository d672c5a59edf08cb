from dataclasses import replace

import pytest

from engine.trio import rules
from locales import Words
from tests.pictures.matches import nameplates, order_of, size_of, trio_states
from tgbot.pictures.draw import draw
from tgbot.screens.games.trio.picture import result_picture, table_picture

WORDS = Words("pt-BR")


def table(state, seat=None, notes=None):
    return table_picture(WORDS, rules.view(state, seat), nameplates(len(state.hands)), notes or {})


def after(*moves):
    state = trio_states(3, 1)[0]
    state = replace(state, hands=((1, 1, 4, 9), (2, 12, 12), (5,)), center=(3, None, 1))
    for move in moves:
        state, _ = rules.apply(state, 0, move)
    return state


def numbers(cards):
    return [card.face and int(card.face.title) for card in cards]


@pytest.mark.parametrize("players", [3, 4, 5, 6])
@pytest.mark.parametrize(("seat", "tallest"), [(None, 0.56), (2, 0.62)])
def test_the_table_keeps_one_size_that_fits_a_phone(players, seat, tallest):
    states = trio_states(players, 1, "spicy")
    ((width, height),) = {size_of(table(state, seat)) for state in [*states[::5], states[-1]]}
    assert height / width <= tallest


def test_face_up_cards_show_at_their_end():
    assert numbers(table(after("low 0", "low 0")).seats[0].cards) == [1, 1, None, None]
    assert numbers(table(after("high 1")).seats[1].cards) == [None, None, 12]


def test_the_readers_face_up_cards_stay_in_place_and_are_marked():
    hand = table(after("high 0"), 0).hand
    assert numbers(hand) == [1, 1, 4, 9]
    assert [card.face_up for card in hand] == [False, False, False, True]


def test_a_won_place_is_a_gap_in_the_centre():
    down, gap, up = table(after("center 2")).center
    assert (down.face, gap, up.face.title) == (None, None, "1")


def test_notes_go_on_face_down_cards_only():
    notes = {("low", 0): "1", ("high", 0): "≤9", ("low", 2): "≥4", ("high", 2): "5", ("center", 2): "1"}
    picture = table(after("center 2"), notes=notes | {("center", 0): "3", ("center", 1): "8"})
    assert [[card.note for card in seat.cards] for seat in picture.seats] == [["1", "", "", "≤9"], [""] * 3, ["5"]]
    assert [card and card.note for card in picture.center] == ["3", None, ""]


@pytest.mark.parametrize("place", [("center", 0), ("low", 1), ("high", 1)])
def test_every_note_is_drawn_its_own_way(place):
    assert len({draw(table(after(), notes={place: note})) for note in ("", "4", "≥4", "≤4")}) == 4


@pytest.mark.parametrize("reader", [None, 1])
def test_no_hidden_card_changes_the_table(reader):
    for state in trio_states(4, 2):
        hands = tuple(hand if seat == reader else (6,) * len(hand) for seat, hand in enumerate(state.hands))
        other = replace(state, hands=hands, center=tuple(card and 6 for card in state.center))
        assert table(other, reader) == table(state, reader)


@pytest.mark.parametrize(
    ("spicy", "trios", "winning"),
    [
        (False, (1, 4, 9), ["1", "4", "9"]),
        (False, (1, 4, 7), ["7"]),
        (True, (2, 1, 9), ["2", "9"]),
        (True, (6, 8, 9, 5, 10, 4, 7), ["7"]),
    ],
)
def test_the_result_highlights_the_trios_that_won(spicy, trios, winning):
    state = replace(trio_states(6, 1)[-1], spicy=spicy, trios=((), (11,), trios, (), (), ()))
    view = rules.view(state, None)
    picture = result_picture(WORDS, view, nameplates(6), order_of(view))
    assert [[face.title for face in score.winning] for score in picture.scores] == [winning, [], [], [], [], []]
    assert [len(score.trios) for score in picture.scores] == [len(trios), 1, 0, 0, 0, 0]
    width, height = size_of(picture)
    assert height / width <= 1.1
