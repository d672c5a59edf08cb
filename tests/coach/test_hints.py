"""A hint is the hard computer's move, and its reason is true."""

from dataclasses import replace
from random import Random
from statistics import fmean

import pytest

from benchmarks.chances import stated_chances
from engine.ai import choose
from engine.ai.simulation import Series
from engine.coach import Advice, Reason, Review, cafe, has_coach, hint, review, trio, tutorial
from engine.record import Record
from engine.registry import GAMES
from tests.ai import tables
from tests.ai.tables import DECK, after, dealt, random_match
from tests.ai.test_choose import ODD_DECKS
from tests.coach.claims import check


def decisions(game, levels, modes=(), matches=1, deck=DECK):
    series = Series(game, levels, "hints", *GAMES[game].arrange(modes, deck))
    for number in range(matches):
        yield from (position for position in Record.of(series.play(number)).positions() if position.waiting is not None)


def hinted(position, seed=0):
    return hint(position.game.id, position.view(position.waiting), position.steps, Random(seed))


@pytest.mark.parametrize("players", [3, 6])
@pytest.mark.parametrize("every_mode", [False, True])
@pytest.mark.parametrize("game", GAMES)
def test_a_hint_is_hards_move_with_a_true_reason(game, every_mode, players):
    modes = GAMES[game].modes if every_mode else ()
    for seed, position in enumerate(decisions(game, ("medium",) * players, modes)):
        advice, seat = hinted(position, seed), position.waiting
        assert advice.move == choose(game, "hard", position.view(seat), position.steps, Random(seed))
        check(position, seat, advice.move, advice.reason)


def explained(coach, positions, rng):
    """Checks the reason for every legal move, alone and against another, and gives the kinds that came up."""
    kinds = set()
    for position in positions:
        if (seat := position.waiting) is not None:
            view = position.view(seat)
            for move in view.legal:
                for other in dict.fromkeys([None, rng.choice(view.legal)]):
                    if other not in (move, "refill"):
                        reason = coach.explain(view, position.steps, move, other)
                        check(position, seat, move, reason, other)
                        kinds.add(reason.kind)
    return kinds


def test_every_cafe_move_has_a_true_reason():
    rng = Random(1)
    starts = [dealt("cafe", 3 + n % 4, ("forgetful", "safe_first")[: n % 3], seed=str(n)) for n in range(4)]
    starts += [dealt("cafe", deck=deck) for deck in ODD_DECKS.values()]
    positions = (position for start in starts for position in random_match(start, rng))
    assert explained(cafe.COACH, positions, rng) == set(cafe.why.Why)


def test_every_trio_move_has_a_true_reason():
    assert explained(trio.COACH, decisions("trio", ("medium",) * 4), Random(1)) == set(trio.why.Why)


@pytest.mark.parametrize("sizes", [range(3, 7), (2,)], ids=str)
def test_a_stated_chance_of_a_trio_comes_true_that_often(sizes):
    hints = [it for number in range(48) for it in stated_chances("medium", number, sizes) if it[0] >= 20]
    stated, came_true = map(fmean, zip(*hints, strict=True))
    assert len(hints) > 100
    assert 100 * came_true == pytest.approx(stated, abs=7)


def test_a_big_set_is_covered():
    position = tables.cafe("biscoito biscoito pacoca", "sonho " * 5, stacks={0: "cafe cafe pudim"}, deck="sonho " * 40)
    assert hinted(position) == Advice("pair biscoito biscoito", Reason("covers", card="pudim", points=120))


def test_a_seat_with_no_move_gets_no_hint():
    with pytest.raises(ValueError, match="seat 1 has no move"):
        hint("trio", dealt("trio").view(1), (), Random(0))


def test_a_game_that_brings_no_coach_gets_a_bare_move_and_an_empty_review(monkeypatch):
    monkeypatch.setitem(GAMES, "truco", replace(GAMES["trio"], id="truco"))
    position = after(dealt("truco"), "low 0")
    advice = hinted(position)
    assert advice.move in position.view(0).legal
    assert (advice.reason, has_coach("truco"), tutorial("truco")) == (None, False, None)
    assert review(Record.of(position), 0, {0}) == Review()
    assert has_coach("trio")
