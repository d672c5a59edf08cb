"""Café's one-line turns still say what a reader needs to follow the pile and the scores."""

from dataclasses import replace
from functools import partial

import pytest

from engine.cafe import events
from engine.cafe.cards import Kind
from engine.cafe.state import Attack
from engine.steps import Step
from locales import Words, strip_markup
from tests.ai.tables import dealt
from tests.support.wording import says, words
from tgbot.screens.games.cafe import Screens
from tgbot.screens.names import Names

NAMES = ("Ana", "Bia", "Caio")
SET = ("cafe", "pudim", "pudim", "pudim")
BREAD, SNEAK = words("cafe-card-pao_manteiga-short"), words("cafe-card-fininho-short")
MY_PUDIM = words("cafe-yours", id="pudim", card="Pudim")
MINE_SPLIT = words("cafe-brief-split-yours", name="Bia", sweet=MY_PUDIM, points="−110")


def screens(view, names=NAMES):
    return Screens(Words("pt-BR"), Names(names, names), view)


def worded(told, how="in_fewest_words"):
    """One event or several, as Ana reads them."""
    turn = [Step(1, "", told if isinstance(told, tuple) else (told,), 0)]
    return strip_markup(getattr(screens(dealt("cafe").view(0)), how)(turn) or "").replace("\xa0", " ")


@pytest.mark.parametrize(
    ("event", "line"),
    [
        (
            events.Laid(1, ("sonho", "sonho"), "sonho", False),
            words("cafe-brief-took", name="Bia", card="Sonho", points="+30"),
        ),
        (
            events.Laid(1, ("cha", "sonho"), None, False),
            words("cafe-brief-laid-wild", name="Bia", sweet="Sonho", wild="Chá", points="+40"),
        ),
        (
            events.Laid(1, ("pao_manteiga",) * 2, None, False),
            words("cafe-brief-laid-dry", name="Bia", sweet=BREAD, points="+0"),
        ),
        (events.Discarded(1, "fininho"), words("cafe-brief-thrown-away", name="Bia", card=SNEAK)),
        (
            events.Settled(2, 1, False, ("pudim",) * 4, 2, 80, False, 40),
            words("cafe-brief-kept-from", loser="Bia", winner="Caio", points="+40"),
        ),
        (events.Hit(Kind.SPLIT, 1, 0, SET, 110), words("cafe-brief-share-back", told=MINE_SPLIT, points=20)),
    ],
)
def test_a_line_starts_with_whose_turn_it_was_and_gives_the_reason_for_its_points(event, line):
    assert worded(event) == line


def test_given_a_second_line_a_split_says_who_got_what():
    split = events.Hit(Kind.SPLIT, 1, 2, SET, 110)
    got = (("Bia", 70), ("Caio", 20), (words("you-object"), 20))
    shares = ", ".join(words("cafe-share", name=name, points=points) for name, points in got)
    told = words("cafe-brief-split", name="Bia", worth=110, target="Caio")
    assert says(worded(split, "in_brief"), "cafe-brief-shares", told=told, shares=shares)


def test_a_pair_that_is_worth_nothing_says_why():
    assert says(worded(events.Laid(1, ("pao_manteiga",) * 2, None, False), "outcome"), "cafe-dry-is-nothing")


def test_only_a_theft_that_took_more_than_a_matching_card_is_retold_in_the_fold():
    assert not worded(events.Settled(1, 2, True, ("pudim",) * 3, 1, 60, False, 40), "detail")
    assert worded(events.Settled(1, 2, True, SET, 2, 110, False, 40), "detail")


def test_a_fight_with_wild_cards_names_them_and_their_values():
    blows = events.Challenged(1, 2, "cha"), events.Countered(2, "pudim", True), events.Countered(1, "cha", False)
    fight = (*blows, events.Settled(1, 2, True, ("cha", "cha", "pudim", "pudim", "pudim"), 3, 110, False, 40))

    assert worded(fight) == words("cafe-brief-robbed-with", name="Bia", target="Caio", card="Chá", points="+110")
    told = words("cafe-outdid-with", loser="Caio", winner="Bia", card="🍵 Chá", sweet="🍮 Pudim", points="+110")
    tea, pudim = words("cafe-duel-card", card="Chá ×2", worth=50), words("cafe-duel-card", card="Pudim", worth=20)
    cards = words("cafe-duel-cards", cards=words("listing", most=tea, last=pudim))
    assert worded(fight, "detail") == f"{told} {cards}"


def test_a_split_s_buttons_say_what_it_does_to_the_scores():
    view = dealt("cafe").view(0)
    view = replace(view, tableaus=tuple(replace(one, stack=(SET,)) for one in view.tableaus))
    attacked = replace(view, dispute=Attack(Kind.SPLIT, attacker=1, asked=0, named=0))

    you = words("you-object")
    full = words("cafe-button-split", card="Dividir a Conta", effects=f"Bia −90, {you} +70")
    assert screens(view).label("split 1") == full
    dry = replace(view, tableaus=tuple(replace(one, stack=(("cha", "pao_manteiga"),)) for one in view.tableaus))
    short = partial(words, "cafe-button-split-short")
    assert screens(dry).label("split 1") == short(effects=f"Bia −25, {words('cafe-button-split-dry')}")
    assert screens(dry, ("Ana", "Dona Neide", "Caio")).label("split 1") == short(effects=f"Dona Neide −25, {you} +0")
    assert screens(attacked).label("yield") == words("cafe-button-yield-target", loss=90)
