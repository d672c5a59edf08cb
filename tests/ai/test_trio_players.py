from collections import Counter
from itertools import islice
from random import Random

import pytest

from engine.ai import LEVELS, choose
from engine.ai.simulation import Series
from engine.ai.trio.leads import find_leads
from engine.ai.trio.memory import recall
from engine.record import Record
from engine.trio.reveals import CENTER
from tests.ai.tables import after, dealt, random_match, trio

HANDS = ([2, 2, 4, 5, 6, 7, 8, 9, 10], [1, 3, 4, 5, 6, 7, 8, 11, 12], [1, 3, 4, 6, 7, 9, 10, 11, 12])
MIDDLE = [2, 1, 3, 5, 8, 9, 10, 11, 12]
TWO_SHOWN = ("center 0", "high 1")
NOTHING_NEW = ("high 1", "low 2")


def choices(level, position):
    view = position.view(position.waiting)
    return {choose("trio", level, view, position.steps, Random(seed)) for seed in range(20)}


def seeking_the_last_two(*earlier):
    return after(trio(*HANDS, center=MIDDLE), *earlier, "low 0", "low 0")


def test_easy_remembers_the_last_six_reveals_only():
    sixth_last = seeking_the_last_two(*NOTHING_NEW, *TWO_SHOWN, *NOTHING_NEW)
    seventh_last = seeking_the_last_two("high 1", "center 0", *NOTHING_NEW * 2)
    assert choices("easy", sixth_last) == {"center 0"}
    assert len(choices("easy", seventh_last)) > 1


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_the_higher_levels_remember_every_reveal(level):
    assert choices(level, seeking_the_last_two(*TWO_SHOWN, *NOTHING_NEW * 11)) == {"center 0"}


@pytest.mark.parametrize("level", LEVELS)
def test_a_trio_in_sight_is_taken(level):
    position = after(trio(*HANDS, center=MIDDLE), *NOTHING_NEW * 2, *TWO_SHOWN)
    for _ in range(3):
        position = after(position, min(choices(level, position)))
    assert position.view(None).trios[0] == (2,)


@pytest.mark.parametrize("level", LEVELS)
def test_in_spicy_mode_the_connected_trio_comes_first(level):
    rivals = ([2, 2, 3, 4, 4, 6, 7, 8, 9], [2, 3, 4, 6, 7, 8, 9, 10, 11])
    start = trio([1, 1, 1, 3, 6, 7, 12, 12, 12], *rivals, center=[5, 5, 5, 8, 9, 10, 10, 11, 11], modes=["spicy"])
    position = after(start, "center 0", "center 1", "center 2", *["low 1", "high 2"] * 2)
    assert choices(level, position) == {"high 0"}


def test_only_hard_knows_that_a_low_card_is_not_at_a_high_end():
    position = after(trio(*HANDS, center=MIDDLE), "low 1")
    assert choices("hard", position) <= {"low 1", "low 2"}
    assert choices("medium", position) & {"high 1", "high 2"}


def test_hard_shows_its_own_cards_last():
    hands = ([1, 1, 4, 5, 6, 7, 8, 9, 10], [1, 3, 4, 5, 6, 7, 8, 11, 12], [2, 3, 4, 6, 7, 9, 10, 11, 12])
    assert choices("hard", trio(*hands, center=[2, 2, *MIDDLE[2:]])) <= {"low 1", "low 2"}


def test_hard_gives_nothing_away_in_a_turn_that_is_already_lost():
    position = after(trio(*HANDS, center=MIDDLE), *NOTHING_NEW * 3, "center 3")  # a 5, and ours is buried
    assert choices("hard", position) <= set(NOTHING_NEW)


@pytest.mark.parametrize("players", [3, 6])
def test_what_is_remembered_is_what_a_move_reveals(players):
    finished = Series("trio", ("easy",) * players, "memory", {}, ()).play(0)
    checked = 0
    for position in islice(Record.of(finished).positions(), len(finished.steps)):
        memory = recall(position.view(position.waiting), position.steps)
        for move, slot in memory.offered.items():
            if slot in memory.known:
                assert after(position, move).steps[-1].events[0].card.number == memory.known[slot]
                checked += 1
    assert checked > len(finished.steps)


def test_leads_come_true_about_as_often_as_their_chances_say():
    tally = Counter()
    for seed in range(150):
        *_, position = islice(random_match(dealt("trio", 4, seed=str(seed)), Random(seed)), 9)
        cards = dealt("trio", 4, seed=str(seed)).state
        view = position.view(position.waiting)
        memory = recall(view, position.steps)
        unseen = [slot for slot in memory.offered.values() if slot[0] == CENTER and slot not in memory.known]
        # Random moves tell nothing of a hand, so the steps are left out.
        for lead in find_leads(view, (), memory, unseen):
            numbers = {(cards.center if holder == CENTER else cards.hands[holder])[at] for holder, at in lead.slots}
            tally.update(expected=lead.chance, true=numbers == {lead.number})
    assert tally["true"] == pytest.approx(tally["expected"], rel=0.1)


def best_lead(position, number, steps):
    view = position.view(0)
    memory = recall(view, position.steps)
    unseen = [slot for slot in memory.offered.values() if slot[0] == CENTER and slot not in memory.known]
    leads = find_leads(view, steps, memory, unseen)
    return max(lead.chance for lead in leads if lead.number == number and (1, 0) in lead.slots)


@pytest.mark.parametrize(
    "lap",
    [
        ("high 0", "center 3", "center 1", "center 4", "center 3", "center 4"),
        ("center 1", "low 2", "center 3", *["center 3", "center 4"] * 2),
    ],
    ids=["a match", "a trio"],
)
def test_a_rival_who_missed_is_less_likely_to_hold_what_it_needed(lap):
    position = after(trio(*HANDS, center=MIDDLE), *lap)
    assert 0 < best_lead(position, 1, position.steps) < 0.75 * best_lead(position, 1, ())
