"""What the touch table is told of a move in Café."""

import pytest

from locales import Words
from tests.ai.tables import cafe
from tests.support.wording import says, words
from tgbot.pictures.spec import Tone
from tgbot.screens.games.cafe.screens import Screens
from tgbot.screens.games.cafe.touch import Touch
from tgbot.screens.kit.names import Names
from tgbot.screens.kit.phrases import phrases_of

WORDS, NAMES = Words("pt-BR"), Names(*[("Ana", "Bia", "Caio")] * 4)


def seen(position, seat=0):
    return Touch(Screens(WORDS, NAMES, position.view(seat)))


@pytest.mark.parametrize(
    ("hand", "move", "shown"),
    [
        ("bolo_podre pudim", "rotten 1", ["bolo_podre"]),
        ("pao_queijo pudim", "steal 1 pao_queijo", ["pao_queijo"]),
        ("pao_queijo pudim", "pair pudim pao_queijo", ["pao_queijo", "pudim"]),
        ("sonho pudim", "discard pudim", []),
    ],
)
def test_a_card_that_goes_out_of_sight_is_shown_first(hand, move, shown):
    before = cafe(hand, stacks={1: "pudim pudim"})
    after = before.play(0, move)
    first, *_ = seen(after, 2).frames(seen(before, 2), after.steps[-1])
    assert list((first.table or {}).get("shown", ())) == shown


def test_a_discarded_special_card_lands_on_the_pile_and_then_goes():
    before = cafe("cadeirada pudim", pile="sonho")
    after = before.play(0, "discard cadeirada")
    landed, *_ = seen(after, 2).frames(seen(before, 2), after.steps[-1])
    assert (landed.table["pile"], seen(after, 2).table()["pile"]) == (("sonho", "cadeirada"), ("sonho",))
    assert says(seen(after, 2).aside(seen(before, 2), after.steps[-1]), "cafe-touch-not-on-the-pile")


def test_a_defence_lies_on_the_defenders_side():
    position = cafe("cafe sonho", "pudim sonho", stacks={1: "pudim pudim"})
    dispute = seen(position.play(0, "steal 1 cafe").play(1, "play pudim")).table()["dispute"]
    assert (dispute["attack"], dispute["defence"]) == (("cafe",), ("pudim",))


def test_a_set_that_lacks_a_drink_says_so():
    game = seen(cafe("bolinho_chuva pao_queijo cafe"))
    assert says(game.offer("pair bolinho_chuva pao_queijo").note, "cafe-counts-nothing")
    assert not game.offer("pair bolinho_chuva cafe").note


def test_a_sentence_names_every_card_of_a_move_in_full():
    view = cafe("bolinho_chuva pao_queijo", pile="bolinho_chuva", stacks={1: "bolo_cenoura bolo_cenoura"}).view(0)
    phrases = phrases_of("cafe", WORDS, NAMES, view)
    for move in view.legal:
        assert all(words(f"cafe-card-{card}") in phrases.move(move) for card in move.split() if card in view.hand)


def test_a_theft_is_not_green_to_its_victim():
    end = cafe("pudim sonho", "sonho", stacks={1: "pudim pudim"}).play(0, "steal 1 pudim").play(1, "yield")
    tones = [dict(seen(end, seat).screens.tell_turn(end.steps).acts)[0].tone for seat in range(3)]
    assert tones == [Tone.GAIN, Tone.PLAIN, Tone.GAIN]


def test_the_card_that_ends_a_duel_counts_in_its_stake():
    before = cafe("pudim sonho", "pao_queijo sonho", stacks={1: "pudim pudim"}).play(0, "steal 1 pudim")
    after = before.play(1, "play pao_queijo")
    blow, *_ = seen(after).frames(seen(before), after.steps[-1])
    assert f"<b>{after.view(None).scores[1]} " in blow.table["dispute"]["stake"]
    assert blow.table["dispute"]["defence"] == ("pao_queijo",)


def test_a_locked_set_names_the_card_that_locked_it():
    end = cafe("pao_queijo pudim sonho").play(0, "pair pudim pao_queijo")
    told = seen(end, 1).screens.tell_turn(end.steps).sentence
    assert says(told, "cafe-locked-by", card=words("cafe-card-pao_queijo"))


def test_a_split_names_whoever_it_passed_by():
    end = cafe("dividir_conta sonho", "sonho", "sonho", stacks={2: "pudim pudim"}).play(0, "split 2").play(2, "yield")
    for reader, name in ((0, "Caio"), (2, words("you-object")), (None, "Caio")):
        assert says(seen(end, reader).screens.tell_turn(end.steps).sentence, "cafe-no-share", names=name)


@pytest.mark.parametrize(("hand", "is_told"), [("pudim sonho", True), ("pudim pudim", False), ("pudim cafe", False)])
def test_a_third_card_of_ones_own_set_says_why_it_has_no_move(hand, is_told):
    note = seen(cafe(hand, pile="pacoca", stacks={0: "pudim pudim"})).offer("discard pudim").note
    assert bool(says(note, "cafe-touch-no-third")) is is_told


def test_a_split_of_a_set_that_is_worth_nothing_says_that_nobody_gained():
    start = cafe("dividir_conta sonho", "sonho", "sonho", stacks={2: "bolinho_chuva bolinho_chuva"})
    end = start.play(0, "split 2").play(2, "yield")
    told = [seen(end, seat).screens.tell_turn(end.steps).sentence for seat in (0, 1, 2, None)]
    assert all(says(one, "cafe-split-for-nothing") and not says(one, "cafe-no-share") for one in told)


def test_a_card_that_is_turned_up_is_told():
    start = cafe("pudim sonho", pile="pudim")
    end = start.play(0, "take pudim")
    [card] = end.view(None).pile
    assert says(seen(end).aside(seen(start), end.steps[-1]), "cafe-touch-turned-up", card=words(f"cafe-card-{card}"))


@pytest.mark.parametrize(
    ("hand", "key"), [("bolinho_chuva bolinho_chuva", "cafe-touch-no-points"), ("pudim sonho", "cafe-touch-discard")]
)
def test_a_hand_that_cannot_score_is_told_whether_its_lit_cards_have_a_move(hand, key):
    assert seen(cafe(hand, pile="pacoca")).question().endswith(WORDS(key))


@pytest.mark.parametrize(("hand", "is_told"), [("pao_queijo sonho", True), ("cafe sonho", False)])
def test_a_defender_is_told_of_a_card_that_ends_the_duel(hand, is_told):
    game = seen(cafe("pudim sonho", hand, stacks={1: "pudim pudim"}).play(0, "steal 1 pudim"), 1)
    for question in (game.question(), game.screens.question()):
        assert bool(says(question, "cafe-sure-answer")) is is_told


@pytest.mark.parametrize(("opening", "is_told"), [("cafe", True), ("pudim", False)])
def test_a_wild_that_was_answered_is_named(opening, is_told):
    start = cafe(f"{opening} sonho", "pudim sonho", stacks={1: "pudim pudim"})
    end = start.play(0, f"steal 1 {opening}").play(1, "play pudim").play(0, "yield")
    told = seen(end, 2).screens.tell_turn(end.steps).sentence
    assert says(told, "cafe-wilds-played-by", name="Ana") is is_told
    assert words("cafe-points", count=end.view(2).scores[1], number=str(end.view(2).scores[1])) in told


def test_a_share_of_a_split_names_its_cards():
    start = cafe("dividir_conta sonho", "sonho", "sonho", stacks={2: "cafe pudim pudim pudim"})
    end = start.play(0, "split 2").play(2, "yield")
    told = [seen(end, seat).screens.tell_turn(end.steps).sentence for seat in (0, 1)]
    assert all(f"({words('cafe-card-pudim')} + {words('cafe-card-cafe')})" in one for one in told)


def test_a_split_names_whoever_got_a_sweet_without_its_drink():
    start = cafe("dividir_conta sonho", "sonho", "sonho", stacks={2: "cafe bolinho_chuva"})
    end = start.play(0, "split 2").play(2, "yield")
    told = seen(end, 1).screens.tell_turn(end.steps).sentence
    assert says(told, "cafe-share-of-cards", name="Ana", cards=words("cafe-card-bolinho_chuva"))
    assert says(told, "cafe-counts-nothing")


def test_ones_own_stack_lays_twins_but_never_spends_a_wild():
    game = seen(cafe("pudim pudim cafe"))
    assert [game.offer(f"pair pudim {other}").spare_target for other in ("pudim", "cafe")] == ["seat 0", None]


def test_whoever_was_robbed_is_told_the_sets_worth_before_and_after():
    end = cafe("cafe sonho", "sonho", stacks={1: "pudim pudim"}).play(0, "steal 1 cafe").play(1, "yield")
    told = seen(end, 1).screens.tell_turn(end.steps).sentence
    assert says(told, "cafe-tail-was-and-is-worth", points=words("cafe-points", count=90, number="90"))
    assert words("cafe-points", count=40, number="40") in told


def test_the_help_explains_every_odd_card_once():
    explained = seen(cafe("cadeirada pudim")).help()
    for kind in ("reflect", "dodge", "jam", "cheese"):
        assert sum(says(line, f"cafe-kind-{kind}-hint") for line in explained) == 1


def test_a_split_among_many_names_the_one_share_that_scores():
    start = cafe("dividir_conta sonho", stacks={1: "cafe" + " bolinho_chuva" * 3}, seats=4)
    end = start.play(0, "split 1").play(1, "yield")
    names = Names(*[("Ana", "Bia", "Caio", "Davi")] * 4)
    told = Screens(WORDS, names, end.view(0)).tell_turn(end.steps).sentence
    assert says(told, "cafe-share-of-cards", name="Davi", cards=words("cafe-card-cafe"))


@pytest.mark.parametrize(("deck", "is_told"), [("sonho", True), ("sonho sonho", False)])
def test_a_hand_that_the_last_cards_leave_short_is_told_why(deck, is_told):
    start = cafe("pudim pudim sonho sonho sonho", pile="pacoca", deck=deck)
    end = start.play(0, "pair pudim pudim")
    assert says(seen(end).aside(seen(start), end.steps[-1]) or "", "cafe-touch-deck-ran-out") is is_told


def test_a_split_is_tagged_with_the_readers_share():
    game = seen(cafe("dividir_conta sonho", stacks={1: "cafe pudim"}))
    assert game.offer("split 1").tag == words("cafe-tag-split", points=20)


def test_a_pair_that_needs_a_drink_names_the_drinks():
    question = seen(cafe("bolinho_chuva bolinho_chuva", pile="pacoca")).question()
    assert says(question, "cafe-the-drinks")
    assert all(words(f"cafe-card-{card}") in question for card in ("cafe", "chai", "cha"))
