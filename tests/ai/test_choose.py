"""What holds for every level of every game."""

from dataclasses import replace
from itertools import cycle, islice
from random import Random

import pytest

from engine.ai import LEVELS, choose
from engine.ai.simulation import Series
from engine.registry import GAMES
from tests.ai.tables import DECK, cafe, dealt, random_match, rearranged

SENSIBLE_MOVES = 600


def deck_of(*entries):
    return tuple(dict(zip(("id", "kind", "value", "copies"), entry, strict=True)) for entry in entries)


ODD_DECKS = {
    "one sweet": deck_of(("a", "sweet", 1, 30)),
    "worthless": deck_of(("a", "sweet", 0, 20), ("b", "drink", 0, 10), ("c", "sweet", 5, 0)),
    "only dunks": deck_of(("a", "dunk", 9, 25), ("b", "cheese", 3, 5), ("c", "cheese", 7, 5)),
    "upside down": deck_of(("a", "sweet", -999, 15), ("b", "drink", -5, 15), ("c", "rotten", 999, 10)),
    "all fights": deck_of(("a", "sweet", 5, 16), *((kind, kind, 4, 6) for kind in ("split", "jam", "reflect"))),
}


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("game", GAMES)
def test_a_choice_does_not_change_when_hidden_cards_are_rearranged(game, level):
    rng = Random(1)
    for position in islice(random_match(dealt(game, 4), rng), 0, 120, 3):
        if (seat := position.waiting) is not None:
            twin = rearranged(position, seat, rng)
            assert twin.state != position.state
            chosen = choose(game, level, position.view(seat), position.steps, Random(2))
            assert chosen in position.view(seat).legal
            assert chosen == choose(game, level, twin.view(seat), twin.steps, Random(2))


@pytest.mark.parametrize("level", LEVELS)
def test_a_short_hand_is_refilled_before_anything_else(level):
    assert choose("cafe", level, cafe("pudim cafe", modes=["forgetful"]).view(0), (), Random(0)) == "refill"


def test_a_game_with_no_players_of_its_own_gets_any_legal_move(monkeypatch):
    monkeypatch.setitem(GAMES, "truco", replace(GAMES["trio"], id="truco"))
    view = replace(dealt("trio").view(0), legal=("truco", "corro"))
    assert {choose("truco", "hard", view, (), Random(seed)) for seed in range(20)} == {"truco", "corro"}


def test_an_unknown_level_is_refused():
    with pytest.raises(ValueError, match="easy, medium, hard"):
        choose("trio", "expert", dealt("trio").view(0), (), Random(0))


@pytest.mark.parametrize("players", range(2, 7))
@pytest.mark.parametrize("game", GAMES)
def test_mixed_levels_finish_a_match_with_every_mode_on(game, players):
    levels = tuple(islice(cycle(LEVELS), players))
    position = Series(game, levels, "modes", *GAMES[game].arrange(GAMES[game].modes, DECK)).play(players)
    assert position.view(None).winners


@pytest.mark.parametrize("modes", [(), ("spicy",)], ids=str)
@pytest.mark.parametrize("players", [3, 6])
@pytest.mark.parametrize("level", LEVELS)
def test_a_table_of_one_level_does_not_stall_at_trio(level, players, modes):
    def in_time(game, level, view, steps, rng):
        assert len(steps) < SENSIBLE_MOVES
        return choose(game, level, view, steps, rng)

    series = Series("trio", (level,) * players, "stall", *GAMES["trio"].arrange(modes, ()))
    assert series.play(0, in_time).view(None).winners


@pytest.mark.parametrize("modes", [(), ("forgetful", "safe_first")], ids=str)
@pytest.mark.parametrize("deck", ODD_DECKS)
def test_every_level_plays_with_an_odd_deck(deck, modes):
    series = Series("cafe", LEVELS, "odd", *GAMES["cafe"].arrange(modes, ODD_DECKS[deck]))
    assert series.play(0).view(None).winners


@pytest.mark.parametrize(
    ("game", "stronger", "weaker", "matches"),
    [
        ("cafe", "medium", "easy", 120),
        ("cafe", "hard", "medium", 16),
        ("trio", "medium", "easy", 20),
        ("trio", "hard", "medium", 40),
    ],
)
def test_each_level_outscores_the_one_below(game, stronger, weaker, matches):
    series = Series(game, (stronger, weaker, weaker, weaker), "ladder", *GAMES[game].arrange((), DECK))
    totals = [sum(scores) for scores in zip(*(series.play(n).view(None).scores for n in range(matches)), strict=True)]
    assert totals[0] > max(totals[1:])
