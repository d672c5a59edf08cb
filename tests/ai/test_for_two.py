"""At a table for two, a point that the rival loses is as good as a point won."""

from random import Random

import pytest

from engine.ai.simulation import Series
from engine.ai.trio.goals import appeal
from engine.coach import hint
from engine.registry import GAMES
from tests.ai.tables import DECK, after, cafe, dealt, trio
from tests.ai.test_cafe_players import FULL_HAND, LONG_DECK, choices
from tests.ai.test_trio_players import best_lead


def challenged(seats):
    hands = ("pudim sonho pamonha pamonha pacoca", "cafe pacoca biscoito beijinho sonho", *[FULL_HAND] * (seats - 2))
    return after(cafe(*hands, seats=seats, deck=LONG_DECK, stacks={1: "pudim pudim pudim"}), "steal 1 pudim")


@pytest.mark.parametrize(("seats", "answer"), [(2, "play cafe"), (4, "yield")])
def test_hard_spends_its_only_wild_on_a_middling_set_when_the_thief_is_its_only_rival(seats, answer):
    assert choices("hard", challenged(seats)) == {answer}


def test_a_hint_for_two_defends_that_set_and_says_what_is_at_stake():
    position = challenged(2)
    advice = hint("cafe", position.view(1), position.steps, Random(0))
    assert (advice.move, advice.reason.kind, advice.reason.points) == ("play cafe", "defends", 80)


@pytest.mark.parametrize("game", ["cafe", "trio"])
def test_hard_wins_most_matches_against_medium(game):
    series = Series(game, ("hard", "medium"), "for two", *GAMES[game].arrange((), DECK))
    assert sum(series.play(number).view(None).winners == (0,) for number in range(24)) >= 16


def test_no_trio_is_prized_for_a_connection_that_is_out_of_play():
    for_two, for_three = (dealt("trio", seats, ("spicy",)).view(0) for seats in (2, 3))
    assert appeal(for_three, 0, 4) == appeal(for_three, 0, 3)
    assert appeal(for_two, 0, 4) == appeal(for_two, 0, 6) < appeal(for_two, 0, 3)


def test_a_rival_who_hides_its_cards_would_still_have_finished_a_trio():
    hands = (2, 2, 3, 4, 5, 6, 7, 8, 9, 10), (2, 3, 3, 4, 5, 6, 7, 8, 9, 10)
    start = trio(*hands, center=(1, 1, 1, 4, 5, 6, 7, 8, 9, 10))
    our_turn, misses_on_purpose = ("center 3", "center 4"), ("center 3", "high 1")
    position = after(start, *our_turn, *misses_on_purpose, *our_turn, "center 0", "center 1", "center 5")
    assert 0 < best_lead(position, 1, position.steps) < 0.25 * best_lead(position, 1, ())
