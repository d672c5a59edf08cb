from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from engine.cafe import rules
from engine.cafe.state import Attack, Challenge, Tableau
from locales import Words
from tests.pictures.matches import CUSTOM, DECK, cafe_states, nameplates
from tgbot.pictures.draw import draw
from tgbot.pictures.spec import Where
from tgbot.screens.games.cafe.picture import best_cards, hand_picture, table_picture

WORDS = Words("pt-BR")


def table(state, seat=None):
    return table_picture(WORDS, rules.view(state, seat), nameplates(state.setup.players, seat))


def number(text):
    return int(text.replace("−", "-"))


@pytest.mark.parametrize("seed", range(8))
def test_the_top_set_and_the_parts_add_up_to_the_score(seed):
    for state in cafe_states(2 + seed % 5, seed, CUSTOM if seed > 5 else DECK, rounds=3, forgetful=seed % 2 == 1):
        for seat, shown in enumerate(table(state).seats):
            parts = {part.where: part.points for part in shown.parts}
            top = number(shown.top.top.value) if shown.top else 0
            assert top + sum(parts.values()) == number(shown.score.number) == state.scores()[seat]
            assert parts.get(Where.EARLIER, 0) == state.banked[seat]
            if seed <= 5:
                was_served = ("bolo_podre",) in state.tableaus[seat].vault
                assert (Where.ROTTEN in parts) == (state.rotten_holder == seat or was_served)
            assert shown.held == ("" if state.deck else WORDS.plain("picture-held", count=len(state.hands[seat])))


@pytest.mark.parametrize("players", [3, 4, 6])
def test_the_wild_in_a_set_is_drawn(players):
    state = cafe_states(players, 1)[0]
    picture = table(replace(state, tableaus=(Tableau(stack=(("cafe", "pudim"),)),) * players), 0)
    first, *others = picture.seats
    assert ([wild.art for wild in first.top.wilds], first.top.top.value) == (["cafe"], "70")
    assert draw(picture) != draw(picture._replace(seats=(first._replace(top=first.top._replace(wilds=())), *others)))


def test_the_best_cards_are_those_of_the_best_sets_and_never_a_rotten_cake():
    tableau = Tableau(stack=(("cafe", "pudim"), ("pacoca",) * 2), vault=(("bolo_podre",), ("sonho",) * 2))
    view = rules.view(replace(cafe_states(3, 1)[0], tableaus=(tableau,) * 3), None)
    shown = [(face.art, face.value) for face in best_cards(WORDS, view, 0)]
    assert shown == [("pudim", "70"), ("sonho", "30"), ("pacoca", "10")]


def test_a_dispute_says_who_wants_what_from_whom():
    kinds = set()
    for state in cafe_states(4, 3):
        dispute, picture = state.dispute, table(state)
        kinds.add(type(dispute))
        disputed = [seat for seat, one in enumerate(picture.seats) if one.top and one.top.is_disputed]
        if dispute is None:
            assert (picture.dispute, disputed) == (None, [])
            continue
        if isinstance(dispute, Challenge):
            attacker, target, played = dispute.challenger, dispute.defender, dispute.played
            assert tuple(face.art for face in picture.dispute.cards) == played
        else:
            attacker, target, played = dispute.attacker, dispute.asked, ()
            assert [face.kind for face in picture.dispute.cards] == [dispute.kind]
        assert disputed == [target]
        who, whose = picture.dispute.lines
        assert nameplates(4)[attacker].name in who
        assert nameplates(4)[target].name in whose
        assert picture.seats[target].top.top.short in whose
        assert number(picture.dispute.stake.number) == state.catalog.worth(state.tableaus[target].stack[-1] + played)
    assert {Challenge, Attack} <= kinds


@pytest.mark.parametrize("reader", [None, 1])
def test_no_hidden_card_changes_the_table(reader):
    for state in cafe_states(4, 2):
        hands = tuple(hand if seat == reader else ("cha",) * len(hand) for seat, hand in enumerate(state.hands))
        assert table(replace(state, hands=hands, deck=("cha",) * len(state.deck)), reader) == table(state, reader)


def test_the_reader_sits_last_above_their_hand():
    state = cafe_states(4, 2)[0]
    picture, plates = table(state, 1), nameplates(4, 1)
    assert sorted(face.art for face in picture.hand.cards) == sorted(state.hands[1])
    assert picture.hand.cards == hand_picture(WORDS, rules.view(state, 1)).cards
    assert [seat.player.nameplate for seat in picture.seats] == [plates[seat] for seat in (2, 3, 0, 1)]
    assert table(state).hand is None


def test_somebody_elses_hand_says_whose_it_is():
    picture = table_picture(WORDS, rules.view(cafe_states(4, 2)[0], 0), nameplates(4, reader=1))
    assert picture.hand.heading == WORDS.plain("picture-their-hand", name="Ana")


def test_only_the_seat_that_is_waited_for_has_a_cue():
    for state in cafe_states(4, 3):
        cued = [seat for seat, one in enumerate(table(state).seats) if one.player.cue]
        assert cued == [seat for seat in range(4) if seat == rules.waiting(state)]


def test_a_card_whose_name_cannot_be_written_goes_by_its_id():
    state = cafe_states(3, 1, tuple(card | {"name": "団子"} for card in DECK))[0]
    assert sorted(face.title for face in table(state, 0).hand.cards) == sorted(state.hands[0])


def test_threads_draw_what_one_thread_draws():
    pictures = [table(state, 0) for state in cafe_states(5, 9, CUSTOM)[:24]]
    with ThreadPoolExecutor(4) as pool:
        together = list(pool.map(draw, pictures))
    assert together == [draw(picture) for picture in pictures]
    assert len(set(together)) == len(set(pictures))


def test_the_three_tables_of_a_move_are_a_small_upload():
    for state in cafe_states(6, 1)[::9]:
        assert sum(len(draw(table(state, seat))) for seat in (None, 0, 1)) <= 180_000
