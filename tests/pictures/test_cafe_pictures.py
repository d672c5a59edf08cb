from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from engine.cafe import rules
from engine.cafe.state import Attack, Challenge, Tableau
from locales import Words
from tests.pictures.matches import DECK, cafe_states, nameplates, order_of, round_points, size_of
from tests.support.wording import words
from tgbot.pictures.draw import draw
from tgbot.screens.games.cafe.picture import result_picture, table_picture

WORDS = Words("pt-BR")
CUSTOM = tuple(
    card | {"name": ("Bolo de fubá com goiabada cascão", "団子", "W" * 32)[n % 3], "value": (-999, 999, 0, 7)[n % 4]}
    for n, card in enumerate(DECK)
)


def table(state, seat=None):
    return table_picture(WORDS, rules.view(state, seat), nameplates(state.setup.players))


def result(states):
    view = rules.view(states[-1], None)
    return result_picture(WORDS, view, nameplates(len(view.scores)), order_of(view), round_points(states))


@pytest.mark.parametrize("players", [3, 4, 5, 6])
@pytest.mark.parametrize("seat", [None, 2])
def test_the_table_keeps_one_size_that_fits_a_phone(players, seat):
    states = cafe_states(players, 1, CUSTOM if seat else DECK, rounds=3)
    ((width, height),) = {size_of(table(state, seat)) for state in [*states[::23], *states[-3:]]}
    assert height / width <= 0.84


@pytest.mark.parametrize("seed", range(8))
def test_the_parts_add_up_to_the_score(seed):
    for state in cafe_states(3 + seed % 4, seed, CUSTOM if seed > 5 else DECK, rounds=3, forgetful=seed % 2 == 1):
        for seat, shown in enumerate(table(state).seats):
            parts = {part.label: part.number for part in shown.parts}
            assert sum(parts.values()) == shown.score == state.scores()[seat]
            assert parts.get(words("picture-earlier"), 0) == state.banked[seat]
            assert parts.get(words("picture-top")) == (shown.top.worth if shown.top else None)
            was_served = ("bolo_podre",) in state.tableaus[seat].vault
            assert (words("picture-rotten") in parts) == (state.rotten_holder == seat or was_served)
            assert shown.held == ("" if state.deck else words("picture-held", count=len(state.hands[seat])))


@pytest.mark.parametrize("seed", range(8))
def test_the_result_can_be_checked_from_its_sets_and_rounds(seed):
    picture = result(cafe_states(3 + seed % 4, seed, rounds=3, forgetful=seed % 2 == 1))
    for score in picture.scores:
        assert sum(cards.worth for cards in score.sets) == score.rounds[-1]
        assert sum(score.rounds) == score.score
        assert score.player.highlighted == (score.score == picture.scores[0].score)
    width, height = size_of(picture)
    assert height / width <= 1.1


@pytest.mark.parametrize("sets", [0, 13, 25, 41])
def test_the_last_of_many_sets_is_drawn(sets):
    states = cafe_states(6, 1)
    tableau = Tableau(vault=(("cafe", "pudim"),) * sets + (("bolo_podre",),))
    picture = result([replace(states[-1], tableaus=(tableau,) * 6)])
    *others, last = picture.scores
    changed = replace(last, sets=(*last.sets[:-1], replace(last.sets[-1], worth=-40)))
    assert len(last.sets) == sets + 1
    assert draw(picture) != draw(replace(picture, scores=(*others, changed)))
    width, height = size_of(picture)
    assert height / width <= 1.1


def test_a_dispute_says_who_against_whom_and_for_what():
    kinds = set()
    for state in cafe_states(4, 3):
        dispute, shown = state.dispute, table(state).dispute
        kinds.add(type(dispute))
        assert (shown is None) == (dispute is None)
        if isinstance(dispute, Challenge):
            assert (shown.attacker.seat, shown.target.seat) == (dispute.challenger, dispute.defender)
            assert tuple(face.art for face in shown.cards) == dispute.played
            cards = state.tableaus[dispute.defender].stack[-1] + dispute.played
            assert shown.stake.number == state.catalog.worth(cards)
        elif isinstance(dispute, Attack):
            assert (shown.attacker.seat, shown.target.seat) == (dispute.attacker, dispute.asked)
            assert [face.kind for face in shown.cards] == [dispute.kind]
    assert {Challenge, Attack} <= kinds


@pytest.mark.parametrize("reader", [None, 1])
def test_no_hidden_card_changes_the_table(reader):
    for state in cafe_states(4, 2):
        hands = tuple(hand if seat == reader else ("cha",) * len(hand) for seat, hand in enumerate(state.hands))
        assert table(replace(state, hands=hands, deck=("cha",) * len(state.deck)), reader) == table(state, reader)


def test_the_reader_sees_their_seat_and_their_hand():
    state = cafe_states(4, 2)[0]
    picture = table(state, 1)
    assert sorted(face.art for face in picture.hand) == sorted(state.hands[1])
    assert [seat.player.nameplate.name for seat in picture.seats if seat.player.you] == [words("picture-you")]
    assert table(state).hand is None


def test_a_card_whose_name_cannot_be_written_goes_by_its_id():
    state = cafe_states(3, 1, tuple(card | {"name": "団子"} for card in DECK))[0]
    assert sorted(face.title for face in table(state, 0).hand) == sorted(state.hands[0])


def test_threads_draw_what_one_thread_draws():
    pictures = [table(state, 0) for state in cafe_states(5, 9, CUSTOM)[:24]]
    with ThreadPoolExecutor(4) as pool:
        together = list(pool.map(draw, pictures))
    assert together == [draw(picture) for picture in pictures]
    assert len(set(together)) == len(set(pictures))


def test_a_table_is_a_small_upload():
    sizes = [len(draw(table(state, seat))) for state in cafe_states(4, 1)[::9] for seat in (None, 0, 1)]
    assert sum(sizes) / len(sizes) <= 52_000
