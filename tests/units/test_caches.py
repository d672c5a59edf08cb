"""Caches are bounded by the memory that they take, whatever the number of their entries."""

import random
import tracemalloc

from PIL import Image

from engine.core import Setup
from engine.position import Position
from tests.support.decks import largest
from tgbot.matches import recent
from tgbot.matches.recent import RecentMatches, bytes_of
from tgbot.pictures.kept import kept
from tgbot.runtime.files import read_deck

LONGEST = bytes_of(moves=1600, facts=10)


def kept_of(matches, count):
    return [number for number in range(count) if matches.get(str(number)) is not None]


def test_there_is_room_for_270_of_the_longest_matches_and_not_many_more():
    matches = RecentMatches()
    for number in range(400):
        matches.keep(str(number), number, LONGEST, is_open=True)
    assert 270 <= len(kept_of(matches, 400)) <= recent.BYTES_FOR_OPEN // LONGEST


def test_ended_matches_neither_pile_up_nor_push_out_an_open_one():
    matches = RecentMatches()
    matches.keep("open", "being played", LONGEST, is_open=True)
    for number in range(1000):
        for is_open in (True, False):
            matches.keep(str(number), number, LONGEST, is_open=is_open)
    assert matches.get("open") == "being played"
    assert kept_of(matches, 1000) == list(range(1000 - recent.BYTES_FOR_ENDED // LONGEST, 1000))


def test_a_match_of_the_largest_deck_takes_no_more_than_is_estimated():
    def played():
        rng, position = random.Random(0), Position.start(Setup("cafe", 6, 0, "0", {}, deck))
        while (seat := position.waiting) is not None:
            position = position.play(seat, rng.choice(position.view(seat).legal))
        return position

    deck = largest(read_deck())
    played()
    tracemalloc.start()
    position = played()
    estimate, (with_it, _) = bytes_of(len(position.steps), 0), tracemalloc.get_traced_memory()
    del position
    without_it, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert estimate / 4 < with_it - without_it <= estimate


def test_a_cache_of_images_holds_fewer_large_ones():
    drawn = []

    @kept(mebibytes=1)
    def square(side, number):
        drawn.append(side)
        return Image.new("RGB", (side, side))

    for side in (10, 300):
        for number in (*range(10), *range(10)):
            square(side, number)
    assert (drawn.count(10), drawn.count(300)) == (10, 20)
