"""A review judges a person's own choices, from what they could see."""

from dataclasses import replace
from itertools import chain
from random import Random
from statistics import fmean
from types import SimpleNamespace

import pytest

from engine.ai import LEVELS
from engine.ai.simulation import Series
from engine.coach import Cue, Reason, Review, review, reviews, trio, tutorial
from engine.core import IllegalMove
from engine.record import Record
from engine.registry import GAMES
from tests.ai import tables
from tests.ai.tables import DECK, after, dealt
from tests.ai.test_choose import ODD_DECKS
from tests.coach.claims import check

EVERY_MOVE = range(20_000)


def match(game, number=0, modes=(), deck=DECK):
    return Record.of(Series(game, LEVELS, "reviews", *GAMES[game].arrange(modes, deck)).play(number))


def starting_from(monkeypatch, game, state):
    """Every record of this game now starts from this state, whatever its seed."""
    rules = SimpleNamespace(**vars(GAMES[game].rules) | {"start": lambda setup: state})
    monkeypatch.setitem(GAMES, game, replace(GAMES[game], rules=rules))


@pytest.mark.parametrize("every_mode", [False, True])
@pytest.mark.parametrize("game", GAMES)
def test_a_review_names_up_to_three_of_the_seats_moves_each_with_a_true_reason(game, every_mode):
    record = match(game, modes=GAMES[game].modes * every_mode)
    positions, verdict = list(record.positions()), review(record, 0, EVERY_MOVE)
    assert verdict == review(record, 0, EVERY_MOVE)
    assert 0 <= verdict.accuracy < 100
    assert 1 <= len(verdict.mistakes) <= 3
    assert list(verdict.mistakes) == sorted(verdict.mistakes, key=lambda mistake: -mistake.cost)
    for mistake in verdict.mistakes:
        assert record.moves[mistake.number] == (0, mistake.made)
        assert mistake.view == positions[mistake.number].view(0)
        check(positions[mistake.number], 0, mistake.better, mistake.reason, mistake.made)


@pytest.mark.parametrize("game", GAMES)
def test_accuracy_rises_with_the_level_and_hard_is_told_nothing(game):
    records = [match(game, number) for number in range(6)]
    easy, medium, hard = ([review(record, seat, EVERY_MOVE) for record in records] for seat in range(3))
    means = [fmean(verdict.accuracy for verdict in level) for level in (easy, medium, hard)]
    assert means[0] < means[1] < means[2]
    assert not any(verdict.mistakes for verdict in hard)


@pytest.mark.parametrize("game", GAMES)
def test_moves_made_for_the_person_are_not_judged(game):
    record = match(game)
    whole = review(record, 0, EVERY_MOVE)
    flagged = {mistake.number for mistake in whole.mistakes}
    rest = review(record, 0, set(EVERY_MOVE) - flagged)
    assert flagged.isdisjoint(mistake.number for mistake in rest.mistakes)
    assert rest.judged == whole.judged - len(flagged)
    assert rest.accuracy > whole.accuracy
    assert review(record, 0, set()) == Review()


def with_two_cards_swapped(state, rng):
    rest = "deck" if hasattr(state, "deck") else "center"
    piles = [list(cards) for cards in (*state.hands, getattr(state, rest))]
    one, other = rng.sample(piles[1:], 2)
    here, there = rng.randrange(len(one)), rng.randrange(len(other))
    one[here], other[there] = other[there], one[here]
    hands = (piles[0], *map(sorted, piles[1:-1]))
    return replace(state, hands=tuple(map(tuple, hands)), **{rest: tuple(piles[-1])})


@pytest.mark.parametrize("game", GAMES)
def test_rearranging_cards_that_the_seat_never_saw_changes_nothing(game, monkeypatch):
    def seen(record):
        try:
            return [(position.view(0), list(position.steps)[-1:]) for position in record.positions()]
        except IllegalMove:
            return None

    whole, rng = match(game, 3), Random(0)
    record = replace(whole, moves=whole.moves[:24])
    verdict, story, start = review(record, 0, EVERY_MOVE), seen(record), next(record.positions()).state
    twin, state = replace(record, setup=replace(record.setup, seed="another")), start
    for _ in range(150):
        starting_from(monkeypatch, game, swapped := with_two_cards_swapped(state, rng))
        state = swapped if seen(twin) == story else state
    starting_from(monkeypatch, game, state)
    assert sorted(chain(*state.hands)) != sorted(chain(*start.hands))
    assert verdict.mistakes
    assert review(twin, 0, EVERY_MOVE) == verdict


def test_passing_up_the_winning_trio_is_the_costliest_mistake():
    script = tutorial("trio")
    cues = (*script.cues[:-1], Cue(0, "center 1"))
    verdict = review(Record(script.setup, tuple((cue.seat, cue.move) for cue in cues)), 0, {len(cues) - 1})
    (mistake,) = verdict.mistakes
    assert (mistake.made, mistake.better, mistake.reason) == ("center 1", "center 6", Reason("winning_trio", card=7))


def test_forgetting_to_refill_costs_the_bolo_podre(monkeypatch):
    position = tables.cafe("pudim pudim", modes=["forgetful"])
    starting_from(monkeypatch, "cafe", position.state)
    (mistake,) = review(Record.of(after(position, "pair pudim pudim")), 0, {0}).mistakes
    assert (mistake.better, mistake.reason) == ("refill", Reason("refills", count=3))
    assert mistake.cost >= 30


def test_a_small_difference_is_not_worth_a_word(monkeypatch):
    position = tables.cafe("biscoito pacoca brigadeiro beijinho sonho")
    starting_from(monkeypatch, "cafe", position.state)
    for move in position.view(0).legal:
        assert review(Record.of(after(position, move)), 0, {0}).mistakes == ()


def test_the_work_is_bounded_however_long_the_match(monkeypatch):
    looked_at = []

    def rate(view, steps, rng):
        looked_at.append(len(steps))
        return {move: float(move == "center 0") for move in view.legal}

    monkeypatch.setattr(trio, "COACH", replace(trio.COACH, rate=rate))
    lap = [(seat, move) for seat in range(3) for move in ("low 0", "high 0")]
    verdict = review(Record(dealt("trio").setup, tuple(lap * 3000)), 0, EVERY_MOVE)
    assert verdict.partial
    assert 50 < len(looked_at) <= 150
    assert max(looked_at) < reviews.MAX_MOVES


@pytest.mark.parametrize("deck", ODD_DECKS)
def test_a_match_with_an_odd_deck_can_be_reviewed(deck):
    verdict = review(match("cafe", modes=["forgetful"], deck=ODD_DECKS[deck]), 0, EVERY_MOVE)
    assert verdict.judged == 0 or 0 <= verdict.accuracy <= 100


def test_a_seat_that_is_not_at_the_table_is_refused():
    with pytest.raises(ValueError, match="seats are 0 to 2"):
        review(Record(dealt("trio").setup), 3, set())
