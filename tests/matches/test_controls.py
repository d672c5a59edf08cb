"""Pausing, giving time, voting, changing the pace, leaving, cancelling and reopening."""

import pytest

from storage.states import Ending, PauseReason, Presence, Status
from tests.support.sitting import ANA, BIA, CAIO, COMPUTER_PAUSE, DAVI, Sitting
from tgbot.matches.journal import Agent
from tgbot.matches.pace import DAY, HOUR, PACES
from tgbot.matches.refusal import Refusal


def test_nothing_moves_in_a_pause():
    table = Sitting.dealt()
    with pytest.raises(Refusal, match="not-paused"):
        table.match.resume(BIA)
    table.match.pause(BIA)
    for again in (lambda: table.match.pause(ANA), lambda: table.match.moves.play(ANA, 0, "discard pudim")):
        with pytest.raises(Refusal, match="paused"):
            again()
    table.pass_time(DAY)

    table.match.resume(CAIO)

    assert (table.moves, table.seconds_left) == ([], 4 * HOUR)


def test_time_is_given_once_for_the_deadline_seen_and_only_so_far():
    table = Sitting.dealt()
    seen = int(table.snapshot.deadline)
    table.match.timeouts.give_time(BIA, seen)
    with pytest.raises(Refusal, match="too-late"):
        table.match.timeouts.give_time(BIA, seen)
    for _ in range(3):
        table.match.timeouts.give_time(BIA, int(table.snapshot.deadline))

    with pytest.raises(Refusal, match="time-enough"):
        table.match.timeouts.give_time(BIA, int(table.snapshot.deadline))
    assert table.seconds_left == 5 * 120


def test_a_vote_needs_the_reminder_and_most_of_the_others():
    table = Sitting.dealt(pace="family", people=4)
    with pytest.raises(Refusal, match="vote-not-open"):
        table.match.votes.cast(BIA, 0)
    table.pass_time(12 * HOUR)
    with pytest.raises(Refusal, match="cannot-vote"):
        table.match.votes.cast(ANA, 0)

    assert [table.match.votes.cast(voter, 0) for voter in (BIA, BIA, CAIO)] == [1, 1, 0]
    table.pass_time(0)

    assert table.match.journal.agents() == {0: Agent.VOTE}
    assert not any(player.voted for player in table.snapshot.players)


def test_a_slower_pace_holds_at_once_and_a_faster_one_keeps_the_running_deadline():
    table = Sitting.dealt()
    table.match.pace.propose(BIA, "unhurried")
    table.pass_time(HOUR)
    for user_id in (ANA, BIA):
        table.match.pace.propose(user_id, "live")
    assert (table.match.pace.current, table.snapshot.proposed_pace) == (PACES["unhurried"], "live")

    table.match.pace.propose(CAIO, "live")

    assert (table.match.pace.current, table.snapshot.proposed_pace, table.seconds_left) == (PACES["live"], "", 3 * HOUR)


def test_a_proposal_ends_at_one_no():
    table = Sitting.dealt(pace="family")
    table.match.pace.propose(ANA, "live")

    table.match.pace.keep(BIA)

    assert (table.match.pace.current, table.snapshot.proposed_pace) == (PACES["family"], "")


def test_a_computer_plays_for_whoever_left_until_they_come_back():
    table = Sitting.dealt()
    table.match.absences.leave(ANA)
    with pytest.raises(Refusal, match="already-left"):
        table.match.absences.leave(ANA)
    table.pass_time(COMPUTER_PAUSE)
    assert table.match.journal.agents() == {0: Agent.STAND_IN}

    table.match.absences.come_back(ANA)

    assert (table.snapshot.players[0].presence, table.snapshot.host_id) == (Presence.HERE, BIA)
    with pytest.raises(Refusal, match="already-seated"):
        table.match.absences.come_back(ANA)


def test_a_host_who_left_a_cancelled_match_is_not_its_host_when_it_reopens():
    table = Sitting.dealt()
    table.match.cancel(ANA)
    table.match.absences.leave(ANA, Presence.GONE)

    table.match.reopen(CAIO)

    assert (table.match.status, table.snapshot.ending, table.snapshot.host_id) == (Status.RUNNING, Ending.NONE, BIA)


def test_a_deserted_match_is_reopened_by_a_player_only_and_within_a_day():
    table = Sitting.dealt(people=1, computers=2)
    table.match.absences.leave(ANA)
    assert table.snapshot.ending is Ending.DESERTED
    with pytest.raises(Refusal, match="match-over"):
        table.match.reopen(DAVI)
    table.pass_time(DAY)
    table.match.reopen(ANA)
    assert (table.snapshot.question.person.id, table.snapshot.paused) == (ANA, PauseReason.NONE)

    table.match.cancel(ANA)
    table.pass_time(DAY + 1)

    with pytest.raises(Refusal, match="match-over"):
        table.match.reopen(ANA)
