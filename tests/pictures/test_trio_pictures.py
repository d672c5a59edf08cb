from dataclasses import replace

import pytest

from engine.trio import rules
from locales import Words
from tests.pictures.matches import nameplates, trio_states
from tgbot.pictures.draw import draw
from tgbot.screens.games.trio.picture import LETTERS, hand_picture, table_picture, wins_with

WORDS = Words("pt-BR")


def table(state, seat=None, notes=None):
    return table_picture(WORDS, rules.view(state, seat), nameplates(len(state.hands), seat), notes or {})


def after(*moves):
    state = trio_states(3, 1)[0]
    state = replace(state, hands=((1, 1, 4, 9), (2, 12, 12), (5,)), center=(3, None, 1))
    for move in moves:
        state, _ = rules.apply(state, 0, move)
    return state


def numbers(cards):
    return [card.face and int(card.face.title) for card in cards]


def note_of(card):
    return card.note.text if card.note else ""


def test_face_up_cards_show_at_their_end():
    assert numbers(table(after("low 0", "low 0")).seats[0].cards) == [1, 1, None, None]
    assert numbers(table(after("high 1")).seats[1].cards) == [None, None, 12]


def test_the_readers_face_up_cards_stay_in_place_and_are_marked():
    hand = table(after("high 0"), 0).open_seat.cards
    assert numbers(hand) == [1, 1, 4, 9]
    assert [card.face_up for card in hand] == [False, False, False, True]


def test_a_won_place_is_a_gap_in_the_centre():
    letters, (down, gap, up) = zip(*table(after("center 2")).center, strict=True)
    assert letters == tuple(LETTERS[:3])
    assert (down.face, gap, up.face.title) == (None, None, "1")


def test_notes_go_on_face_down_cards_only():
    notes = {("low", 0): "1", ("high", 0): "≤9", ("low", 2): "≥4", ("high", 2): "5", ("center", 2): "1"}
    picture = table(after("center 2"), notes=notes | {("center", 0): "3", ("center", 1): "8"})
    at_most = WORDS.plain("picture-at-most", number="9")
    assert [[note_of(card) for card in seat.cards] for seat in picture.seats] == [
        ["1", "", "", at_most],
        [""] * 3,
        ["5"],
    ]
    assert [card and note_of(card) for _, card in picture.center] == ["3", None, ""]


@pytest.mark.parametrize("place", [("center", 0), ("low", 1), ("high", 1)])
def test_every_note_is_drawn_its_own_way(place):
    assert len({draw(table(after(), notes={place: note})) for note in ("", "4", "≥4", "≤4")}) == 4


@pytest.mark.parametrize("reader", [None, 1])
def test_no_hidden_card_changes_the_table(reader):
    for state in trio_states(4, 2):
        hands = tuple(hand if seat == reader else (6,) * len(hand) for seat, hand in enumerate(state.hands))
        other = replace(state, hands=hands, center=tuple(card and 6 for card in state.center))
        assert table(other, reader) == table(state, reader)


def test_the_readers_hand_is_shown_once():
    picture = table(after(), 1)
    assert [seat.player.nameplate for seat in picture.seats] == [nameplates(3)[2], nameplates(3)[0]]
    assert numbers(picture.open_seat.cards) == [2, 12, 12]


def test_a_reveal_does_not_change_the_hand_alone():
    assert hand_picture(WORDS, rules.view(after("low 0"), 0)) == hand_picture(WORDS, rules.view(after(), 0))


@pytest.mark.parametrize(("players", "winning"), [(2, [2]), (3, [2, 12])])
def test_only_numbers_that_are_in_play_would_win(players, winning):
    state = trio_states(players, 1, "spicy")[0]
    hands = tuple(tuple(card for card in hand if card != 5) for hand in state.hands)
    center = tuple(None if card == 5 else card for card in state.center)
    state = replace(state, hands=hands, center=center, trios=((5,), *state.trios[1:]))
    assert wins_with(rules.view(state, None), 0) == winning
    first, *others = table(state).seats
    assert first.trios[0].corners == tuple(map(str, winning))
    assert all(str(number) in first.needs[0] for number in winning)
    assert not any(seat.needs for seat in others)
