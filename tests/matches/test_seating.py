"""Seating, and what a place is worth."""

from collections import Counter
from itertools import combinations, combinations_with_replacement
from random import Random

import pytest

from storage.tables import EntrantRow, SittingRow
from tgbot.matches.opening.seating import arrange, table_sizes
from tgbot.matches.tournaments.points import AVERAGE, FOR_A_WIN, points_for, scores


def seat_rounds(people, size, rounds, seed):
    rng, earlier, starts = Random(seed), [], Counter()
    for _ in range(rounds):
        parties = arrange(range(people), table_sizes(people, size, 3), earlier, starts, rng)
        assert sorted(person for party in parties for person in party) == list(range(people))
        earlier += parties
        starts.update(party[0] for party in parties)
    return Counter(pair for party in earlier for pair in combinations(sorted(party), 2)), starts


@pytest.mark.parametrize("size", range(2, 7))
def test_tables_are_even_and_playable_and_no_more_than_the_size_needs(size):
    for people in range(2, 37):
        sizes = table_sizes(people, size, 3)
        assert sum(sizes) == people
        assert max(sizes) - min(sizes) <= 1
        assert min(size, 3, people) <= min(sizes) <= max(sizes) <= 6
        assert (len(sizes) - 1) * size < people


@pytest.mark.parametrize(("people", "size", "repeats"), [(12, 4, 3), (16, 4, 0), (9, 3, 0), (8, 4, 4), (6, 2, 0)])
def test_two_rounds_repeat_as_few_pairs_as_there_can_be(people, size, repeats):
    for seed in range(20):
        met, _ = seat_rounds(people, size, 2, seed)
        assert sum(count - 1 for count in met.values()) == repeats


@pytest.mark.parametrize(("people", "size", "rounds"), [(12, 4, 3), (4, 4, 4), (24, 4, 3), (7, 4, 2)])
def test_nobody_goes_first_twice_while_another_could(people, size, rounds):
    for seed in range(10):
        assert max(seat_rounds(people, size, rounds, seed)[1].values()) == 1


@pytest.mark.parametrize("seats", range(2, 7))
def test_every_table_has_the_same_mean_whatever_its_size_and_ties(seats):
    for merits in combinations_with_replacement(range(seats), seats):
        places = [1 + sum(other > merit for other in merits) for merit in merits]
        earned = [points_for(place, places) for place in places]
        assert sum(earned) == AVERAGE * seats
        assert all((a < b) == (earned[i] > earned[j]) for i, a in enumerate(places) for j, b in enumerate(places))
    assert [points_for(place, range(1, seats + 1)) for place in (1, seats)] == [FOR_A_WIN, 0]


def test_a_tie_goes_to_wins_then_to_stronger_rivals_then_to_the_lot():
    def order(*tables):
        sittings = [
            SittingRow(match_id=str(at), user_id=user_id, points=points, place=1 if points == FOR_A_WIN else 2)
            for at, table in enumerate(tables)
            for user_id, points in table.items()
        ]
        entrants = [EntrantRow(user_id=user_id, lot=-user_id) for user_id in sorted({one.user_id for one in sittings})]
        return [user_id for user_id in scores(entrants, sittings) if user_id in (1, 2)]

    assert order({1: 60, 3: 60}, {1: 60, 3: 60}, {2: 120, 4: 0}) == [2, 1]
    assert order({1: 120, 3: 0}, {2: 120, 4: 0}, {4: 120, 3: 0}) == [2, 1]
    assert order({1: 120, 3: 0}, {2: 120, 4: 0}) == [1, 2]
