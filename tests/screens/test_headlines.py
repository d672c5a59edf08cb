"""Café's one-line turns still say what a reader needs to follow the pile and the scores."""

from dataclasses import replace

import pytest

from engine.cafe import events
from engine.cafe.cards import Kind
from engine.cafe.state import Attack
from engine.steps import Step
from locales import Words, strip_markup
from tests.ai.tables import dealt
from tgbot.screens.games.cafe import Screens
from tgbot.screens.kit.names import Names

NAMES = ("Ana", "Bia", "Caio")
SET = ("cafe", "pudim", "pudim", "pudim")


def screens(view, names=NAMES):
    return Screens(Words("pt-BR"), Names(names, names), view)


def worded(told, how="in_fewest_words"):
    """One event or several, as Ana reads them."""
    turn = [Step(1, "", told if isinstance(told, tuple) else (told,), 0)]
    return strip_markup(getattr(screens(dealt("cafe").view(0)), how)(turn) or "").replace("\xa0", " ")


@pytest.mark.parametrize(
    ("event", "line"),
    [
        (events.Laid(1, ("sonho", "sonho"), "sonho", False), "Bia pegou Sonho do descarte (+30)"),
        (events.Laid(1, ("cha", "sonho"), None, False), "Bia baixou Sonho e Chá (+40)"),
        (events.Laid(1, ("pao_manteiga",) * 2, None, False), "Bia baixou Pão sem bebida (+0)"),
        (events.Discarded(1, "fininho"), "Bia descartou Fininho (sai do jogo)"),
        (events.Settled(2, 1, False, ("pudim",) * 4, 2, 80, False, 40), "Bia desafiou, Caio defendeu (+40)"),
        (events.Hit(Kind.SPLIT, 1, 0, SET, 110), "Bia dividiu seu Pudim (−110), e você ficou com 20"),
    ],
)
def test_a_line_starts_with_whose_turn_it_was_and_gives_the_reason_for_its_points(event, line):
    assert worded(event) == line


def test_given_a_second_line_a_split_says_who_got_what():
    split = events.Hit(Kind.SPLIT, 1, 2, SET, 110)
    assert worded(split, "in_brief") == "Bia dividiu os 110 de Caio: Bia 🔒70, Caio 🔒20, você 🔒20"


def test_a_pair_that_is_worth_nothing_says_why():
    assert "Sem a bebida" in worded(events.Laid(1, ("pao_manteiga",) * 2, None, False), "outcome")


def test_only_a_theft_that_took_more_than_a_matching_card_is_retold_in_the_fold():
    assert not worded(events.Settled(1, 2, True, ("pudim",) * 3, 1, 60, False, 40), "detail")
    assert worded(events.Settled(1, 2, True, SET, 2, 110, False, 40), "detail")


def test_a_fight_with_wild_cards_names_them_and_their_values():
    blows = events.Challenged(1, 2, "cha"), events.Countered(2, "pudim", True), events.Countered(1, "cha", False)
    fight = (*blows, events.Settled(1, 2, True, ("cha", "cha", "pudim", "pudim", "pudim"), 3, 110, False, 40))

    assert worded(fight) == "Bia roubou Caio com Chá (+110)"
    assert worded(fight, "detail") == (
        "Caio defendeu, mas Bia insistiu com 🍵 Chá e roubou 🍮 Pudim (+110)!"
        " Entraram na briga: Chá ×2 (50) e Pudim (20)."
    )


def test_a_split_s_buttons_say_what_it_does_to_the_scores():
    view = dealt("cafe").view(0)
    view = replace(view, tableaus=tuple(replace(one, stack=(SET,)) for one in view.tableaus))
    attacked = replace(view, dispute=Attack(Kind.SPLIT, attacker=1, asked=0, named=0))

    assert screens(view).label("split 1") == "🧾 Dividir a Conta: Bia −90, você +70"
    dry = replace(view, tableaus=tuple(replace(one, stack=(("cha", "pao_manteiga"),)) for one in view.tableaus))
    assert screens(dry).label("split 1") == "🧾 Dividir: Bia −25, você 0 sem bebida"
    assert screens(dry, ("Ana", "Dona Neide", "Caio")).label("split 1") == "🧾 Dividir: Dona Neide −25, você +0"
    assert screens(attacked).label("yield") == "🏳 Deixar e perder 90"
