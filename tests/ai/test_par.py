"""A deal that is the same for everyone."""

import hashlib
from dataclasses import replace

import pytest

from engine.ai.par import Result, par, reply, reply_rng
from engine.ai.picking import total
from engine.position import Position
from engine.registry import GAMES
from tests.ai.tables import after, cafe, dealt, trio

LEVELS = (None, "easy", "medium", "hard")


def played(setup, own_level):
    position = Position.start(setup)
    while (seat := position.waiting) is not None:
        position = position.play(seat, reply(position, LEVELS[seat] or own_level))
    return position


@pytest.mark.parametrize("game", GAMES)
def test_whoever_plays_as_hard_does_makes_par(game):
    setup = dealt(game, 4, GAMES[game].modes[1:]).setup
    assert par(setup, 0, LEVELS) == Result.of(played(setup, "hard"), 0)


@pytest.mark.parametrize(
    ("game", "result"), [("cafe", Result(score=450, place=1, turns=23)), ("trio", Result(score=0, place=4, turns=4))]
)
def test_par_is_the_same_on_every_python(game, result):
    assert par(dealt(game, 4).setup, 0, LEVELS) == result


@pytest.mark.parametrize(
    ("game", "modes", "digest"), [("cafe", ("short",), "1ec6cf70429f22ca"), ("trio", (), "442d61a214e05170")]
)
def test_medium_replies_as_it_always_has_so_that_an_upgrade_changes_no_deal_of_the_day(game, modes, digest):
    moves = []
    for seed in range(10):
        position = dealt(game, 3, modes, seed=str(seed))
        while position.waiting is not None:
            moves.append(reply(position, "medium"))
            position = after(position, moves[-1])
    assert hashlib.sha256("".join(f"{move}\n" for move in moves).encode()).hexdigest().startswith(digest)


def test_ratings_are_added_in_order_on_every_python():
    assert total([0.1] * 10) == 0.9999999999999999


def test_chance_depends_on_the_seed_and_the_moves_alone():
    def draw(seed, *moves):
        return reply_rng(seed, after(dealt("trio"), *moves).steps).random()

    assert draw("ab", "low 0") == draw("ab", "low 0")
    assert len({draw("ab"), draw("ab", "low 0"), draw("ab", "low 1"), draw("cd", "low 0")}) == 4


def test_the_chance_that_a_player_gets_does_not_hold_the_seed():
    rng = reply_rng("0123456789abcdef", ())
    assert "0123456789abcdef" not in repr((vars(rng), rng.getstate()))


def test_the_trio_of_sevens_comes_first_and_equals_share_a_place():
    position = trio([7, 7, 7], [1], [2], [3], center=[], trios=((), (4, 5), (6,), (8,)))
    position = after(position, "low 0", "low 0", "low 0")
    results = [Result.of(position, seat) for seat in range(4)]
    assert results == [Result(1, 1, 1), Result(2, 2, 0), Result(1, 3, 0), Result(1, 3, 0)]


def test_an_answer_is_not_a_turn():
    position = after(cafe("pudim", "sonho", stacks={1: "pudim pudim"}), "steal 1 pudim", "yield")
    assert [Result.of(position, seat).turns for seat in (0, 1)] == [1, 0]


def test_par_needs_a_level_for_every_seat():
    with pytest.raises(ValueError, match="5 seats"):
        par(replace(dealt("trio").setup, players=5), 0, LEVELS)
