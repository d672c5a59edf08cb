"""Café's buttons and its help, over whole matches."""

import re

import pytest

from engine.cafe import events
from engine.coach.cafe.obvious import passed_up
from locales import Words, strip_markup
from tests.ai.tables import cafe
from tests.support.decks import card
from tests.support.sitting import ANA, Sitting
from tests.support.wording import ENGLISH
from tgbot.runtime.files import read_deck
from tgbot.screens.game import Offer
from tgbot.screens.games.cafe.keyboard import Keyboard
from tgbot.screens.kit.names import Names
from tgbot.screens.kit.presenter import MatchPresenter
from tgbot.screens.kit.screen import Button

OFFER = Offer(lambda label, move: Button(label, f"move:{move}"), lambda label, menu: Button(label, f"menu:{menu}"))


def decisions(seats, seed):
    """Yields each question as the person who is asked sees it."""
    sitting = Sitting.dealt(people=seats, deck=read_deck(), seed=f"{seed:032}")
    while question := sitting.snapshot.question:
        yield MatchPresenter(sitting.snapshot_of(question.person.id), "bot")
        sitting.play_well()


def buttons_by_taps(match):
    """Returns each move's button, with the fewest taps that make the move."""
    found, menus = {}, [("", 1)]
    for menu, taps in menus:
        for button in (one for row in match.game.keyboard(match.view.legal, menu, OFFER) for one in row):
            kind, _, name = button.data.partition(":")
            if kind == "move":
                found.setdefault(name, (button, taps))
            elif name not in dict(menus):
                menus.append((name, taps + 1))
    return found


@pytest.mark.parametrize("seats", [3, 6])
def test_every_move_has_a_button_of_its_own_and_a_discard_takes_two_taps_at_most(seats):
    for match in decisions(seats, seed=seats):
        found = buttons_by_taps(match)
        assert set(found) == set(match.view.legal)
        assert len({button.label for button, _ in found.values()}) == len(found)
        assert all(taps <= 2 for move, (_, taps) in found.items() if move.startswith("discard"))


def test_a_plus_on_a_button_is_what_the_reader_gets_for_certain():
    checked = 0
    for match in decisions(4, seed=1):
        view = match.view
        for move, (button, _) in buttons_by_taps(match).items():
            if plus := re.search(r"\+(\d+)", button.label):
                verb, *cards = move.split()
                if verb == "steal":
                    assert view.catalog[cards[1]].kind == "cheese"
                    cards = [*view.tableaus[int(cards[0])].stack[-1], cards[1]]
                assert int(plus[1]) == view.catalog.worth((*cards, view.pile[-1]) if verb == "take" else cards)
                checked += 1
    assert checked > 20


def test_help_explains_a_card_that_was_just_played_against_the_reader():
    checked = set()
    for match in (match for seed in range(3) for match in decisions(4, seed)):
        for event in match.cards.steps[-1].events if match.cards.steps else ():
            if isinstance(event, events.Attacked | events.Reflected):
                kind = match.view.catalog[event.card].kind
                assert ENGLISH.says(strip_markup("\n".join(match.game.explanation())), f"cafe-kind-{kind}-hint")
                checked.add(kind)
    assert checked == {"split", "jam", "reflect"}


@pytest.mark.parametrize("seed", range(2))
def test_a_newcomer_is_told_what_a_pair_is_and_then_each_odd_card_as_it_arrives(seed):
    held, arrivals = {}, 0
    for match in (match for match in decisions(4, seed) if not match.view.answering and match.view.deck_size):
        view, tip = match.view, strip_markup(match.game.tip() or "")
        assert ENGLISH.says(tip, "cafe-tip-pair") == (view.turn < 4)
        for held_card in view.hand if view.turn >= 4 else ():
            if (kind := view.catalog[held_card].kind) not in ("sweet", "drink"):
                is_told = ENGLISH.says(tip, f"cafe-kind-{kind}-hint", card=ENGLISH.words(f"cafe-card-{held_card}"))
                is_new = view.turn < 8 or held_card not in held[view.seat]
                assert is_told or not is_new or ENGLISH.says(match.game.question(), "cafe-what-a-split-gives")
                assert is_new or not is_told or view.hand_as_drawn[0] != held_card
                arrivals += is_new
        held[view.seat] = view.hand
    assert arrivals > 10


def test_the_largest_steal_that_cannot_be_answered_takes_one_tap():
    checked = 0
    for match in (match for seed in range(2) for match in decisions(4, seed)):
        view, found = match.view, buttons_by_taps(match)
        if sure := [move for move in view.legal if move.startswith("steal") and move.endswith("pao_queijo")]:
            worth = {m: view.catalog.worth((*view.tableaus[int(m.split()[1])].stack[-1], "pao_queijo")) for m in sure}
            assert [worth[move] for move in sure if found[move][1] == 1] == [max(worth.values())]
            checked += 1
    assert checked


def test_a_pair_that_is_worth_nothing_says_what_it_lacks():
    sitting = Sitting.dealt(deck=[card("pao", "dunk", 30, 40, "Bun")])
    question = MatchPresenter(sitting.snapshot_of(ANA), "bot").game.question()
    assert ENGLISH.says(question, "cafe-needs-a-drink", card="Bun")


@pytest.mark.parametrize(
    ("hand", "first"),
    [("pudim pao_queijo", "pair pudim pao_queijo"), ("cafe pao_queijo geleia", "steal 1 pao_queijo")],
)
def test_the_move_that_a_hint_passes_up_is_the_first_button(hand, first):
    view = cafe(hand, stacks={1: "pudim pudim"}).view(0)
    keyboard = Keyboard(Words("en"), Names(*[("Ana", "Bia", "Caio")] * 4), view)
    assert keyboard.rows(view.legal, "", OFFER)[0][0].data == f"move:{first}"
    assert passed_up(view, "discard pao_queijo").move == first
