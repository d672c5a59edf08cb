"""Whatever a player does, a move waits only so long, and nobody else loses time that they were promised."""

from collections import Counter
from itertools import product
from math import inf
from random import Random

import pytest

from storage.states import Status
from tests.support.sitting import ANA, BIA, CAIO, Sitting, check_invariants
from tgbot.matches import commands
from tgbot.matches.commands import permissions
from tgbot.matches.pace import DAY, HOUR, MINUTE, PACES
from tgbot.matches.refusal import Refusal

SEEDS, ROUNDS, ROUNDS_OF_HURRYING = 30, 25, 5
# These are the bounds that docs/playing.md states, in allowances. With no clock, the wait for the vote counts as one.
AT_A_PROMPT_TABLE, AT_ANY_TABLE, GRACE = 4, 8, MINUTE
UNTIL_THE_VOTE = 12 * HOUR

TRICKS = (
    ("leave", "join"),
    ("pause", "resume"),
    ("cancel", "reopen"),
    ("pause", "cancel", "reopen"),
    ("cancel", "reopen", "open the chat"),
    ("give time",),
    ("open the chat",),
    ("travel", "come home"),
    ("travel with a wait", "come home"),
    ("slow down",),
    ("slow down", "give time"),
    ("give time", "slow down"),
    ("slow down", "ask for the first pace"),
    ("slow down", "travel with a wait"),
    ("pause", "slow down", "resume"),
    ("slow down", "vote"),
    ("ask for any pace",),
    ("refuse the pace",),
)
ANAS_TURN, BIAS_TURN, ANAS_ANSWER = OPENINGS = (), ("discard pudim",), ("pair pudim pudim", "steal 0 pudim")


class Quarrel:
    """One decision, which the person asked never makes. Commands pass the same permissions as a button's."""

    def __init__(self, rng, pace, people, opening, tricks):
        self.rng, self.pace, self.tricks = rng, pace, tricks
        self.table = table = Sitting.dealt(pace=pace, people=people, computers=1)
        table.arrives = False
        table.play(*opening)
        self.people = [ANA, BIA, CAIO][:people]
        self.asked, self.decision = table.snapshot.question.person.id, table.snapshot.question.decision
        self.allowance = table.match.timeouts.allowance() or UNTIL_THE_VOTE
        self.done = Counter()

    @property
    def is_decided(self):
        return self.table.match.position.decision != self.decision

    @property
    def is_stopped(self):
        return bool(self.table.row.paused) or self.table.row.status is not Status.RUNNING

    @property
    def time_left(self):
        """Returns the time until the deadline that is shown, or None if none is."""
        deadline = self.table.snapshot.deadline
        return None if deadline is None else deadline - self.table.now

    def do(self, user_id, name):
        match = self.table.match
        command, act = self._options(match.snapshot(), user_id)[name]
        try:
            if command:
                permissions.check(match.snapshot(), permissions.Actor(user_id, at_the_venue=True), command)
            act(match)
        except Refusal:
            return
        self.done[name] += 1
        check_invariants(match)

    def _options(self, snapshot, user_id):
        table, deadline = self.table, int(snapshot.deadline or 0)
        slower = [name for name, pace in PACES.items() if snapshot.pace.is_faster_than(pace)]

        def ask_for(pace):
            return commands.ChangePace(pace), lambda match: match.pace.propose(user_id, pace)

        def trip(days, *, waits):
            def act(match):
                person = table.people[user_id]
                person.away_until, person.away_waits = days and table.now + days * DAY, waits
                match.settle()

            return None, act

        return {
            "leave": (commands.Leave(), lambda match: match.absences.leave(user_id)),
            "join": (commands.Join(), lambda match: match.absences.come_back(user_id)),
            "pause": (commands.Pause(), lambda match: match.pause(user_id)),
            "resume": (commands.Resume(), lambda match: match.resume(user_id)),
            "cancel": (commands.Cancel(), lambda match: match.cancel(user_id)),
            "reopen": (commands.Reopen(), lambda match: match.reopen(user_id)),
            "give time": (commands.GiveTime(deadline), lambda match: match.timeouts.give_time(user_id, deadline)),
            "vote": (commands.Vote(self.decision), lambda match: match.votes.cast(user_id, self.decision)),
            "open the chat": (None, lambda match: match.timeouts.note_reached(user_id)),
            "travel": trip(1, waits=False),
            "travel with a wait": trip(1, waits=True),
            "come home": trip(None, waits=False),
            "slow down": ask_for(self.rng.choice(slower or ["family"])),
            "ask for the first pace": ask_for(self.pace),
            "ask for any pace": ask_for(self.rng.choice(list(PACES))),
            "refuse the pace": (commands.KeepPace(), lambda match: match.pace.keep(user_id)),
        }


def each_trick_alone(*settings):
    for trick, (pace, opening) in product(TRICKS, settings):
        yield Quarrel(Random(0), pace, 3, opening, [trick])


def mixes_of_tricks():
    for rng in map(Random, range(SEEDS)):
        yield Quarrel(rng, rng.choice(list(PACES)), rng.choice([2, 3]), rng.choice(OPENINGS), rng.sample(TRICKS, 4))


def stall(quarrel, staller, *, is_prompt):
    """Returns how long the move waited, less the time that the others let pass before they objected, and trips."""
    table, rng, waited = quarrel.table, quarrel.rng, 0
    others = [user_id for user_id in quarrel.people if user_id not in (staller, quarrel.asked)]
    patience = 0 if is_prompt else min(quarrel.allowance + 1, 4 * MINUTE if quarrel.pace == "live" else 7 * HOUR)
    for _ in range(ROUNDS):
        # The best moment for a trick is the last one.
        seconds = max(1, (quarrel.time_left or quarrel.allowance) - 1)
        if not table.people[staller].away_until:
            table.pass_time(seconds)
            waited += 0 if quarrel.is_decided else seconds
        for number, name in enumerate(rng.choice(quarrel.tricks)):
            if quarrel.is_decided:
                return waited
            if number and quarrel.is_stopped and rng.random() < 0.5:
                table.pass_time(patience)
            quarrel.do(staller, name)
        if table.match.pace.current != PACES[quarrel.pace]:
            table.pass_time(patience)
        for name in ("reopen", "resume", "refuse the pace", "ask for the first pace"):
            quarrel.do(others[0], name)
        quarrel.do(staller, "come home")
        table.pass_time(1)
        waited += 1
        for voter in others if quarrel.asked == staller else (*others, staller):
            quarrel.do(voter, "vote")
        table.pass_time(0)
        if quarrel.is_decided:
            return waited
    return inf


@pytest.mark.parametrize("is_prompt", [True, False], ids=["a prompt table", "a patient table"])
def test_no_player_holds_a_move_up_beyond_the_bound(is_prompt):
    done = Counter()
    settings = [("live", ANAS_TURN), ("live", BIAS_TURN)] if is_prompt else [("family", ANAS_TURN)]
    for quarrel in (*each_trick_alone(*settings), *mixes_of_tricks()):
        staller = ANA if CAIO in quarrel.people else quarrel.asked  # Ana is the host, so she can cancel too.
        most = AT_A_PROMPT_TABLE if is_prompt and quarrel.pace != "family" else AT_ANY_TABLE

        waited = stall(quarrel, staller, is_prompt=is_prompt)

        assert waited <= most * quarrel.allowance + GRACE, (quarrel.pace, quarrel.tricks)
        done += quarrel.done
    assert set(done) == {name for trick in TRICKS for name in trick}


def hurry(quarrel):
    """Yields the time that the person asked is owed, and the time that they have, after each command of the others."""
    table, rng = quarrel.table, quarrel.rng
    rivals = [user_id for user_id in quarrel.people if user_id != quarrel.asked]
    owed, slowdowns = quarrel.allowance, []
    for _ in range(ROUNDS_OF_HURRYING):
        hurrier, other = rivals[0], rivals[-1]
        reply = rng.choice(["vote", "ask for the first pace", "ask for the first pace", "reopen", "resume"])
        for rival, name in (*product([hurrier], rng.choice(quarrel.tricks)), (other, reply)):
            before = table.match.pace.current
            quarrel.do(rival, name)
            if before.is_faster_than(pace := table.match.pace.current):
                slowdowns.append((before, owed))
            elif pace != before:  # The person asked agrees to nothing, so this can only be an undoing.
                owed = next(had for was, had in reversed(slowdowns) if not pace.is_faster_than(was))
            table.pass_time(0)
            if quarrel.is_decided:
                yield owed, 0
                return
            if (left := quarrel.time_left) is not None:
                yield owed, left
                owed = left
        seconds = rng.choice([0.4, 0.8, 0.8]) * min(owed or quarrel.allowance, 13 * HOUR)
        owed = max(0, owed - (0 if quarrel.is_stopped else seconds))
        table.pass_time(seconds)
        if quarrel.is_decided:
            yield owed, 0
            return


def test_no_clock_is_shortened_except_by_an_undoing_that_restores_it():
    for quarrel in (*each_trick_alone(("live", BIAS_TURN), ("correspondence", BIAS_TURN)), *mixes_of_tricks()):
        for owed, left in hurry(quarrel):
            assert left >= owed - 0.001, (quarrel.pace, quarrel.tricks)


def test_taking_the_clock_away_during_a_pause_opens_no_vote():
    table = Sitting.dealt()
    table.pass_time(100)
    table.match.pause(BIA)
    table.match.pace.propose(BIA, "family")

    table.match.resume(BIA)

    assert not table.match.votes.is_open


def test_cancelling_and_then_opening_ones_chat_gains_no_time():
    table = Sitting.dealt()
    table.arrives = False
    table.pass_time(100)
    table.match.cancel(ANA)
    table.match.reopen(BIA)

    table.match.timeouts.note_reached(ANA)

    assert table.seconds_left == 20
