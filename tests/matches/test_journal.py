"""Every kind of entry: what writes it, and who may know of it."""

import pytest

from engine.trio.game import NOTES
from tests.support.fake_clock import MONDAY_NOON_IN_BRAZIL
from tests.support.sitting import ANA, BIA, CAIO, COMPUTER_PAUSE, DAVI, Sitting
from tgbot.matches import journal
from tgbot.matches.journal import Agent, MoveMadeFor
from tgbot.matches.pace import DAY, HOUR
from tgbot.matches.results.seals import seal_of

PAIR, STEAL = "pair pudim pudim", "steal 0 pudim"
BACK_AT = MONDAY_NOON_IN_BRAZIL + 5 * DAY
HINT = journal.HintTaken(ANA, PAIR, None)
RIVALRY = journal.Rivalry(ANA, BIA, 3, 1)


def lobby():
    table = Sitting()
    table.match.lobby.seat_person(table.people[BIA])
    return table


def family():
    return Sitting.dealt(pace="family")


def challenge():
    table = Sitting.dealt()
    table.play(PAIR, STEAL)
    return table


def give_orders(table):
    table.people[ANA].orders = {order: choices[-1] for order, choices in table.match.game.orders.items()}
    table.match.settle()


def vote(table):
    table.pass_time(12 * HOUR)
    for voter in (BIA, CAIO):
        table.match.votes.cast(voter, 0)
    table.pass_time(0)


def let_a_plan_lapse(table):
    table.play(PAIR)
    table.match.moves.plan(CAIO, 1, STEAL)
    table.play(STEAL, "yield")


def empty_a_hand(table):
    while "play pudim" in table.match.position.view(table.match.position.waiting).legal:
        table.play("play pudim")


def go_on_a_trip(table):
    table.people[BIA].away_until = BACK_AT
    table.match.settle()


dealt = Sitting.dealt
PUBLIC = [
    (lobby, lambda t: t.match.lobby.call(DAVI), journal.Called(DAVI)),
    (lobby, lambda t: t.match.lobby.kick(BIA), journal.Kicked(BIA)),
    (lobby, lambda t: t.match.note(journal.LeftGroup(DAVI)), journal.LeftGroup(DAVI)),
    (lobby, lambda t: t.match.lobby.deal(BIA, fill_with="easy"), journal.Dealt(BIA, seal_of("0" * 32))),
    (lobby, lambda t: (t.match.lobby.call(DAVI), t.match.lobby.decline(DAVI)), journal.Declined(DAVI)),
    (dealt, lambda t: t.match.pause(BIA), journal.Paused(BIA)),
    (dealt, lambda t: (t.match.pause(BIA), t.match.resume(CAIO)), journal.Resumed(CAIO)),
    (dealt, lambda t: t.match.timeouts.give_time(BIA, int(t.snapshot.deadline)), journal.TimeGiven(BIA, ANA, 120)),
    (dealt, lambda t: t.match.pace.propose(BIA, "family"), journal.PaceChanged(BIA, None, None, 120, 45, 120)),
    (family, lambda t: t.match.pace.propose(BIA, "live"), journal.PaceProposed(BIA, "live")),
    (family, lambda t: (t.match.pace.propose(BIA, "live"), t.match.pace.keep(ANA)), journal.PaceDeclined(ANA, "live")),
    (dealt, lambda t: t.match.absences.leave(BIA), journal.Left(BIA)),
    (dealt, lambda t: t.match.absences.leave(ANA), journal.BecameHost(BIA)),
    (dealt, lambda t: (t.match.absences.leave(BIA), t.match.absences.come_back(BIA)), journal.CameBack(BIA)),
    (dealt, lambda t: t.pass_time(HOUR), journal.LostSeat(ANA)),
    (dealt, lambda t: t.pass_time(HOUR), journal.Paused(None)),
    (dealt, lambda t: t.match.cancel(ANA), journal.Cancelled(ANA, "cancelled")),
    (lobby, lambda t: t.pass_time(HOUR), journal.Cancelled(None, "expired")),
    (dealt, lambda t: (t.match.cancel(ANA), t.match.reopen(BIA)), journal.Reopened(BIA)),
    (dealt, lambda t: t.pass_time(120), MoveMadeFor(ANA, Agent.CLOCK)),
    (family, vote, MoveMadeFor(ANA, Agent.VOTE)),
    (dealt, lambda t: (t.match.absences.leave(ANA), t.pass_time(COMPUTER_PAUSE)), MoveMadeFor(ANA, Agent.STAND_IN)),
    (family, go_on_a_trip, journal.WentAway(BIA, BACK_AT, waits=False)),
    (lambda: Sitting("trio"), lambda t: t.match.lobby.set_mode(NOTES, on=False), journal.ModeChosen(None, NOTES)),
    *(
        (dealt, lambda t, fact=fact: t.match.note(fact), fact)
        for fact in (journal.RematchOpened(BIA, "next"), journal.Rated(BIA, 1000, 12), journal.Tally(BIA, 2))
    ),
    *(
        (dealt, lambda t, fact=fact: t.match.note(fact), fact)
        for fact in (journal.PairScore(ANA, BIA, 2, 1, has_moved=True), journal.PutOut(BIA))
    ),
    (lobby, lambda t: t.match.lobby.keep_seat(DAVI), journal.SeatKept(DAVI)),
]
PRIVATE = [
    (dealt, lambda t: t.match.note(HINT, private=True), HINT),
    (dealt, lambda t: t.match.note(RIVALRY, private=True), RIVALRY),
    (challenge, give_orders, MoveMadeFor(ANA, Agent.ORDER)),
    (challenge, empty_a_hand, MoveMadeFor(BIA, Agent.NO_CHOICE)),
    (dealt, lambda t: (t.match.moves.plan(BIA, 0, PAIR), t.play(PAIR)), MoveMadeFor(BIA, Agent.PLAN)),
    (dealt, let_a_plan_lapse, journal.PlanLapsed(CAIO, STEAL)),
]
READERS = (None, ANA, BIA, CAIO, DAVI)


@pytest.mark.parametrize("case", PUBLIC + PRIVATE, ids=lambda case: repr(case[2]))
def test_it_is_written_and_known_to_those_who_may_know(case):
    set_up, act, fact = case
    table = set_up()
    assert fact not in table.facts(type(fact))

    act(table)

    knowers = [reader for reader in READERS if fact in table.match.journal.seen_by(reader).facts(type(fact))]
    assert knowers == ([fact.user_id] if case in PRIVATE else list(READERS))


def test_an_entry_knows_its_moment_and_its_place_among_the_moves():
    table = Sitting.dealt()
    table.play(PAIR)
    table.pass_time(7)
    table.match.pause(BIA)

    written = table.match.journal
    assert written.latest(journal.Paused) == journal.Entry(journal.Paused(BIA), 1, table.now)
    assert [entry.fact for entry in written.since(1).entries] == [journal.Paused(BIA)]
