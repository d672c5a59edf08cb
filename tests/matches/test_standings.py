"""Who came where."""

import pytest

from tests.support.sitting import ANA, Sitting
from tgbot.matches.journal import Agent
from tgbot.matches.results.standings import rank
from tgbot.runtime.files import read_deck

EVERYONE = (0, 1, 2)


@pytest.fixture(scope="module")
def finished():
    table = Sitting.dealt(deck=read_deck())
    table.finish()
    return table


def turns_of(position, seat):
    """The number of the move that opened each."""
    openers = {step.turn: number for number, step in reversed(list(enumerate(position.steps)))}
    return sorted(number for number in openers.values() if position.steps[number].seat == seat)


def forfeits(standings):
    return [standing.seat for standing in standings if standing.is_forfeit]


def test_they_are_in_order_of_score_and_the_snapshot_has_the_same(finished):
    standings, view = finished.match.standings(), finished.match.position.view(None)

    assert [standing.score for standing in standings] == sorted(view.scores, reverse=True)
    assert [standing.place for standing in standings] == [
        1 + sum(s > one.score for s in view.scores) for one in standings
    ]
    assert {standing.seat for standing in standings if standing.has_won} == set(view.winners)
    assert forfeits(standings) == []
    assert finished.snapshot.standings == standings


def test_equal_seats_share_a_place():
    table = Sitting.dealt()
    while table.snapshot.question:
        table.play("discard pudim")

    assert [standing.place for standing in table.match.standings()] == [1, 1, 1]


@pytest.mark.parametrize("agent", list(Agent))
def test_a_person_holds_the_place_by_half_the_turns_and_what_they_set_up_counts_as_theirs(finished, agent):
    position = finished.match.position
    turns = turns_of(position, 0)
    half, over_half = (dict.fromkeys(turns[: len(turns) // 2 + more], agent) for more in (0, 1))

    assert forfeits(rank(position, half, EVERYONE, EVERYONE, {})) == []
    is_their_own = agent in (Agent.PLAN, Agent.ORDER, Agent.NO_CHOICE)
    assert forfeits(rank(position, over_half, EVERYONE, EVERYONE, {})) == ([] if is_their_own else [0])


def test_someone_not_there_at_the_end_forfeits_with_their_feats_and_a_computer_never_does(finished):
    position = finished.match.position
    doer = next(standing.seat for standing in finished.match.standings() if standing.feats)

    standings = rank(position, {}, people=[doer], present=[], excused={})

    assert forfeits(standings) == [doer]
    assert next(standing.feats for standing in standings if standing.seat == doer) == ()


def test_the_match_knows_who_left():
    table = Sitting.dealt()
    table.match.absences.leave(ANA)
    table.finish()

    assert forfeits(table.match.standings()) == [0]
