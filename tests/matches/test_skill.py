"""The order of gains, over every pattern of ties."""

from itertools import pairwise, product
from random import Random

import pytest

from tgbot.matches.results.skill import Entrant, Skill, after

SIZES = range(2, 7)
SKILLS = [Skill(), Skill(31, 4), Skill(18, 0.9)]


def patterns(size):
    """Yields the places at a table of this size, with each person tied to the one before or not."""
    for ties in product((False, True), repeat=size - 1):
        places = [1]
        for at, is_tied in enumerate(ties, 2):
            places.append(places[-1] if is_tied else at)
        yield places


def gain(table, at):
    return after(table[at], table[:at] + table[at + 1 :]).points - table[at].skill.points


def mixed_tables(size):
    rng = Random(size)
    for places in patterns(size):
        yield [Entrant(Skill(rng.uniform(10, 40), rng.uniform(0.8, 8.4)), place) for place in places]


@pytest.mark.parametrize("size", SIZES)
def test_among_equals_a_better_place_gains_more_and_equal_places_gain_alike(size):
    for skill, places in product(SKILLS, patterns(size)):
        table = [Entrant(skill, place) for place in places]
        gains = [gain(table, at) for at in range(size)]

        for (place, more), (next_place, less) in pairwise(zip(places, gains, strict=True)):
            assert more == less if place == next_place else more >= less, (places, gains)
        assert places[-1] == 1 or gains[0] > gains[-1]


@pytest.mark.parametrize("size", SIZES)
def test_two_equals_keep_that_order_whoever_else_sits_at_the_table(size):
    for table in mixed_tables(size):
        table[0], table[-1] = (one._replace(skill=Skill()) for one in (table[0], table[-1]))

        first, last = gain(table, 0), gain(table, size - 1)

        assert first == last if table[-1].place == 1 else first > last


@pytest.mark.parametrize("size", SIZES)
def test_leaving_never_gains_nor_beats_staying_even_after_another_has_left(size):
    for table, has_one_left in product(mixed_tables(size), (False, True)):
        *others, own = table
        if has_one_left:
            others[0] = Entrant(others[0].skill, None, may_gain=False)
        stayed = gain([own, *others], 0)

        for place in (None, own.place):
            assert gain([Entrant(own.skill, place, may_gain=False), *others], 0) <= min(0, stayed)


def test_two_newcomers_move_as_they_always_have():
    table = [Entrant(Skill(), 1), Entrant(Skill(), 2)]

    assert (gain(table, 0), gain(table, 1)) == (69, -37)
