"""Each tutorial plays out on the real engine, and each lesson is given where it is true."""

import pytest

from engine.cafe import events
from engine.coach import tutorial
from engine.position import Position
from engine.record import Record
from engine.registry import GAMES
from engine.trio.events import Collected, Missed
from tests.ai.tables import DECK, after
from tgbot.matches.coaching.script import next_cue


def run(game):
    """The last position, and for each lesson the positions before and after its move."""
    script = tutorial(game)
    position, taught = Position.start(script.setup), {}
    while cue := next_cue(game, position.steps):
        assert cue.seat == position.waiting
        assert (cue.lesson is not None) == (cue.seat == script.learner)
        before, position = position, position.play(cue.seat, cue.move)
        taught |= {cue.lesson: (before, position)} if cue.lesson else {}
    return position, taught


@pytest.mark.parametrize("game", GAMES)
def test_the_learner_wins_in_a_few_moves_with_a_lesson_for_each(game):
    end, taught = run(game)
    assert end.waiting is None
    assert end.view(None).winners == (0,)
    assert tuple(taught) == tutorial(game).lessons
    assert len(taught) <= 10
    assert all(len(before.view(0).legal) > 1 for before, _ in taught.values())
    assert Record.from_json(Record.of(end).to_json()) == Record.of(end)


@pytest.mark.parametrize("game", GAMES)
def test_a_position_off_the_script_has_no_cue(game):
    script = tutorial(game)
    start = Position.start(script.setup)
    stray = next(move for move in start.view(0).legal if move != script.cues[0].move)
    assert next_cue(game, start.steps) == script.cues[0]
    assert next_cue(game, after(start, stray).steps) is None


def test_cafe_is_taught_with_built_in_cards():
    built_in = {card["id"]: card for card in DECK}
    for card in tutorial("cafe").setup.deck:
        assert all(card[key] == built_in[card["id"]][key] for key in ("kind", "value", "emoji"))


def test_each_cafe_lesson_does_what_it_teaches():
    end, taught = run("cafe")
    stacks = {lesson: later.view(0).tableaus[0].stack for lesson, (_, later) in taught.items()}
    assert stacks["pair"] == (("brigadeiro", "brigadeiro"),)
    assert stacks["wild"][-1] == ("cafe", "pudim")
    assert stacks["cover"][-2:] == (("cafe", "pudim"), ("biscoito", "biscoito"))
    assert taught["steal"][1].steps[-1].events == (events.Challenged(0, 2, "sonho"),)
    assert taught["defend"][1].steps[-1].events == (events.Countered(0, "sonho", defending=True),)
    assert taught["special"][1].steps[-1].events == (events.Closed(0, "fechados", 175),)
    assert end.view(None).scores == (175, 50, 60)


def test_each_trio_lesson_does_what_it_teaches():
    _, taught = run("trio")
    last = {lesson: later.steps[-1].events for lesson, (_, later) in taught.items()}
    assert [happened[0].card.number for happened in last.values()] == [1, 1, 7, 1, 1, 1, 7, 7, 7]
    assert (last["center"][-1], last["trio"][-1], last["win"][-1]) == (Missed(0), Collected(0, 1), Collected(0, 7))
    for lesson in "remember", "second_seven", "win":
        before, later = taught[lesson]
        assert {step.seat for step in before.steps if step.move == later.steps[-1].move} in ({1}, {2})
