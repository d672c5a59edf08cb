"""Two matches that differ only in hidden cards wait alike and are told alike."""

from collections import Counter
from itertools import pairwise
from random import Random

import pytest

from engine.cafe.game import CAFE
from storage.states import VenueKind
from tests.ai.tables import DECK, cafe, dealt, random_match, rearranged
from tests.support.sitting import ANA, BIA, COMPUTER_PAUSE, Sitting
from tgbot.delivery.rendering import screen_for
from tgbot.matches.journal import Agent
from tgbot.matches.pace import FIRST_DECISION
from tgbot.matches.surfaces.owners import TABLE, Hand

SEEDS = 16
PEOPLE, COMPUTERS = 3, 1


def moves_that_ask_for_an_answer(seed, modes):
    """Each comes with the position in which a person is about to make it."""
    positions = list(random_match(dealt("cafe", PEOPLE + COMPUTERS, modes, seed=str(seed)), Random(seed)))
    for before, then in pairwise(positions):
        if then.view(None).answering and before.waiting < PEOPLE:
            yield before, then.steps[-1]


def some_orders(rng):
    return {order: rng.choice([choices[0], rng.choice(choices)]) for order, choices in CAFE.orders.items()}


def after_the_move(position, step, orders, pace):
    table = Sitting.dealt("cafe", pace, people=PEOPLE, computers=COMPUTERS, deck=DECK)
    table.row.id = "twin"
    table.row.seats[-1].persona = "aunt"
    table.jump_to(position)
    for user_id, given in orders.items():
        table.people[user_id].orders = {} if user_id == step.seat + 1 else given
    table.match.moves.play(step.seat + 1, position.decision, step.move)
    return table


def seen_by(table, seat):
    """It is all that the group, and the person in this seat, can see or time."""
    timer, display = table.row.timer, table.display
    screens = [screen_for(display, owner, "bot") for owner in (TABLE, Hand(seat + 1))]
    seal = display.public.cards.seal[:16]
    shown = [(screen.text.replace(seal, ""), screen.rows) for screen in screens]
    return timer.kind, timer.seat, timer.due_at, timer.remind_at, table.row.surface_requests, shown


@pytest.mark.parametrize("modes", [(), ("no_promos",)])
def test_twins_wait_alike_and_are_told_alike(modes):
    seen = Counter()
    for seed in range(SEEDS):
        rng = Random(seed)
        for position, step in moves_that_ask_for_an_answer(seed, ("short", *modes)):
            orders = {user_id: some_orders(rng) for user_id in range(1, PEOPLE + 1)}
            twins, pace = (position, rearranged(position, step.seat, rng)), rng.choice(["live", "correspondence"])
            one, other = (after_the_move(twin, step, orders, pace) for twin in twins)
            waits = [len(table.moves) == len(position.steps) + 1 for table in (one, other)]

            assert waits[0] == waits[1], "whether the table waits depends on a hand"
            if not waits[0]:
                seen["answered at once"] += 1
                continue
            assert seen_by(one, step.seat) == seen_by(other, step.seat)
            holds = {len(table.match.position.view(table.row.timer.seat).legal) > 1 for table in (one, other)}
            seen["person" if one.snapshot.question else "computer"] += len(holds) == 2

    assert min(seen[case] for case in ("answered at once", "person", "computer")) >= 3


def robbed(hand, move="steal 1 pudim", modes=(), **sitting):
    """The second seat holds `hand`, and Ana has just gone for its set."""
    table = Sitting.dealt(deck=DECK, **sitting)
    table.jump_to(cafe("pudim pudim dividir_conta", hand, stacks={1: "pudim pudim"}, modes=modes))
    table.play(move)
    return table


@pytest.mark.parametrize("move", ["steal 1 pudim", "split 1"])
def test_silence_is_told_alike_with_and_without_an_answer(move):
    told = []
    for hand in ("pudim cadeirada", "sonho sonho"):
        table = robbed(hand, move)
        table.row.id = "twin"
        table.pass_time(45)
        told.append(seen_by(table, 0))

    assert told[0] == told[1]


@pytest.mark.parametrize(
    ("hand", "move", "modes"), [("", "steal 1 pudim", ()), ("", "split 1", ()), ("sonho", "split 1", ("no_promos",))]
)
def test_nobody_is_asked_when_everyone_can_see_that_they_have_no_answer(hand, move, modes):
    table = robbed(hand, move, modes)

    assert table.moves[-1] == (1, "yield")
    assert table.match.journal.agents() == {1: Agent.NO_CHOICE}


def test_someone_alone_with_computers_is_not_asked_for_an_answer_that_they_lack():
    table = robbed("pudim", people=1, computers=2, venue=VenueKind.SOLO)
    table.jump_to(cafe("sonho", "pudim", stacks={0: "pudim pudim"}, on_turn=1).play(1, "steal 0 pudim"))

    assert table.moves[-1] == (0, "yield")


def test_a_computer_with_no_answer_pauses_even_before_one_person():
    table = robbed("sonho", people=1, computers=2, venue=VenueKind.SOLO)

    assert table.moves[-1] == (0, "steal 1 pudim")
    table.pass_time(COMPUTER_PAUSE)
    assert table.moves[-1] == (1, "yield")


def test_a_thief_who_meets_a_defence_is_asked_whatever_they_hold():
    table = Sitting.dealt(deck=DECK)
    table.jump_to(cafe("pudim sonho", "pudim", stacks={1: "pudim pudim"}))
    table.play("steal 1 pudim", "play pudim")

    assert table.snapshot.question.person.id == ANA


@pytest.mark.parametrize("hand", ["cadeirada", "fininho", "sonho"])
def test_an_order_for_one_of_two_possible_answers_leaves_the_question_to_the_person(hand):
    table = Sitting.dealt(deck=DECK)
    table.people[BIA].orders = {"reflect": "always"}
    table.jump_to(cafe("dividir_conta", hand, stacks={1: "pudim pudim"}))
    table.play("split 1")

    assert table.snapshot.question.person.id == BIA


def test_a_newcomers_longer_clock_is_the_same_whatever_they_hold():
    seen = []
    for hand in ("pudim cadeirada", "sonho sonho"):
        table = Sitting.dealt(deck=DECK)
        table.row.id, table.row.seats[1].is_new = "twin", True
        table.jump_to(cafe("pudim sonho", hand, stacks={1: "pudim pudim"}))
        table.play("steal 1 pudim")
        assert table.seconds_left == FIRST_DECISION
        seen.append(seen_by(table, 0))

    assert seen[0] == seen[1]
