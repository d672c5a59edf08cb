"""What the cards make certain or impossible is so for the hint, the review, the hard computer and the notes."""

from functools import cache
from random import Random

import pytest

from engine.ai import choose
from engine.ai.simulation import Series
from engine.coach import Advice, Reason, hint, review
from engine.record import Record
from engine.trio.notes import Note, notes
from engine.trio.reveals import lift, read_reveals
from engine.trio.state import COPIES
from tests.ai.every_deal import cards_of, count_deals, numbers_in_some_deal, seen_by
from tests.ai.tables import after, trio
from tests.coach.test_reviews import starting_from

MOST_UNSEEN = 9  # Counting takes too long with more.


def two_twos_up():
    """Seat 1's lowest was a 3 and left in a trio, so only the one unseen card of the centre can be the third 2."""
    hands = [2, 2, 4, 5, 6, 7, 8, 9, 10], [3, 4, 5, 6, 7, 8, 11, 12, 12], [3, 3, 4, 6, 7, 9, 10, 11, 12]
    start = trio(*hands, center=[1, 5, 1, 8, 1, 2, 9, 10, 11])
    looks = (f"center {place}" for place in (0, 1, 2, 3, 4, 6, 7, 8))
    return start, after(start, *looks, "low 1", "low 2", "low 2", "center 0", "center 1", "low 0", "low 0")


def test_a_card_that_left_in_a_trio_still_bounds_its_hand(monkeypatch):
    start, position = two_twos_up()
    assert hint("trio", position.view(0), position.steps, Random(0)) == Advice("center 5", Reason("sure_trio", card=2))
    starting_from(monkeypatch, "trio", start.state)
    right, wrong = (review(Record.of(after(position, it)), 0, {len(position.steps)}) for it in ("center 5", "low 1"))
    assert (right.accuracy, right.mistakes) == (100, ())
    assert [mistake.better for mistake in wrong.mistakes] == ["center 5"]


@cache
def late_positions(players, is_public):
    """Returns positions with few cards unseen, each with its real cards and those that were seen."""
    found = []
    for number in range(8):
        series = Series("trio", ("easy",) * players, "logic", {"mode": "spicy"}, ())
        start, *positions, _ = Record.of(series.play(number)).positions()
        cards, earlier = cards_of(start.state.hands, start.state.center), set()
        for position in positions:
            located = seen_by(None if is_public else position.waiting, cards, players, position.steps)
            novelty = frozenset(located), None if is_public else position.state.face_up
            if len(cards) - len(located) <= MOST_UNSEEN and novelty not in earlier:
                earlier.add(novelty)
                found.append((position, cards, located))
    return Random(players).sample(found, min(len(found), 60))


@pytest.mark.parametrize("players", range(2, 7))
def test_the_notes_say_what_every_deal_that_fits_the_reveals_says(players):
    assert late_positions(players, True)
    for position, cards, located in late_positions(players, True):
        seen, expected = read_reveals(players, position.steps), {}
        in_play = sorted(set(cards.values()) - set(seen.won.values()))
        for source, where in (move.split() for move in position.view(position.waiting).legal):
            numbers = numbers_in_some_deal(cards, located, lift(list(seen.held), source, int(where)))
            if len(numbers) == 1:
                expected[source, int(where)] = Note("exactly", numbers[0])
            elif source == "low" and numbers[0] > in_play[0]:
                expected[source, int(where)] = Note("at_least", numbers[0])
            elif source == "high" and numbers[-1] < in_play[-1]:
                expected[source, int(where)] = Note("at_most", numbers[-1])
        assert notes(players, position.steps) == expected


def ways_to_finish(position, cards, located, number):
    """Returns, for each move, the most deals in which one way to go on from it completes the trio of this number."""
    seen = read_reveals(position.setup.players, position.steps)
    moves = position.view(position.waiting).legal

    def best(held, turned, move):
        source, where = move.split()
        if source != "center" and not held[int(where)]:
            return 0
        held = list(held)
        slot = lift(held, source, int(where))
        if slot in turned or located.get(slot, number) != number:
            return 0
        deals = count_deals(cards, located | dict.fromkeys((*turned, slot), number))
        if not deals or len(turned) + 1 == COPIES:
            return deals
        return max(best(held, (*turned, slot), following) for following in moves)

    return {move: best(seen.held, seen.face_up, move) for move in moves}


@pytest.mark.parametrize("players", range(2, 7))
def test_a_hint_calls_a_trio_sure_or_out_of_reach_exactly_when_every_deal_that_fits_does(players):
    kinds = set()
    for position, cards, located in late_positions(players, False):
        view, every = position.view(position.waiting), count_deals(cards, located)
        advice = hint("trio", view, position.steps, Random(0))
        assert advice.move == choose("trio", "hard", view, position.steps, Random(0))
        kind, number = advice.reason.kind, view.face_up[0].number if view.face_up else advice.reason.card
        ways = ways_to_finish(position, cards, located, number) if number else {}
        if kind in ("sure_trio", "winning_trio"):
            assert ways[advice.move] == every
        elif kind == "trio_chance":
            assert 0 < ways[advice.move] < every
        if view.face_up:
            assert (kind in ("sure_trio", "winning_trio")) == (every in ways.values())
            assert (kind == "out_of_reach") == (not any(ways.values()))
        kinds.add(kind)
    assert kinds >= {"sure_trio", "trio_chance", "out_of_reach"}
