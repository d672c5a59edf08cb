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
        ("cadeirada pudim", "discard cadeirada", ["cadeirada"]),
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
