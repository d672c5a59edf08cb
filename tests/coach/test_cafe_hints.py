"""A hint of Café says why it passes up the obvious move, and gives a challenge the table's own numbers."""

from random import Random

import pytest

from engine.coach import Reason, cafe
from engine.coach.cafe.why import WhyNot
from locales import Words, languages
from tests.ai import tables
from tests.ai.tables import after, dealt, random_match
from tests.ai.test_choose import ODD_DECKS
from tests.coach.claims import check_objection
from tests.coach.test_hints import hinted


def test_a_pair_that_is_passed_up_is_named_with_its_risk():
    position = tables.cafe("pudim pudim fininho sonho pacoca", *["biscoito " * 5] * 2, deck="biscoito " * 60)
    advice = hinted(position)
    assert advice.move.startswith("discard ")
    assert advice.passed_up.move == "pair pudim pudim"
    assert advice.passed_up.reason == Reason("exposed", card="pudim", points=40, count=0)


def test_the_obvious_move_itself_needs_no_excuse():
    position = tables.cafe("biscoito biscoito pacoca", "sonho " * 5, stacks={0: "cafe cafe pudim"}, deck="sonho " * 40)
    assert hinted(position).passed_up is None


def test_every_move_that_scores_nothing_names_one_that_would_with_a_true_objection():
    rng, kinds = Random(1), set()
    starts = [dealt("cafe", 3 + n % 4, ("forgetful", "safe_first")[: n % 3], seed=str(n)) for n in range(4)]
    starts += [dealt("cafe", deck=deck) for deck in ODD_DECKS.values()]
    for position in (position for start in starts for position in random_match(start, rng)):
        view = position.view(position.waiting)
        for move in view.legal:
            if passed_up := cafe.COACH.passed_up(view, move):
                assert passed_up.move in set(view.legal) - {move}
                check_objection(position, move, passed_up.move, passed_up.reason)
                kinds.add(passed_up.reason.kind)
            elif move == "yield":
                assert view.legal == ("yield",)
            elif move.startswith("discard "):
                pairs = (other.split()[1:] for other in view.legal if other.startswith("pair "))
                assert all(view.catalog.worth(cards) <= 0 for cards in pairs)
    assert kinds == set(WhyNot)


def test_a_challenge_is_told_with_the_points_on_the_table():
    position = tables.cafe("brigadeiro cafe", "brigadeiro sonho", stacks={1: "brigadeiro brigadeiro"})
    for move, points in (("steal 1 brigadeiro", 20), ("play brigadeiro", 30), ("play cafe", 40)):
        assert cafe.COACH.explain(position.view(position.waiting), position.steps, move, None).points == points
        position = after(position, move)


@pytest.mark.parametrize("language", languages())
def test_every_objection_has_its_words(language):
    assert [kind for kind in WhyNot if not Words(language).has(f"cafe-why-not-{kind}")] == []
