"""What a match does by itself, and what moves its timer."""

from storage.states import Ending, PauseReason, Presence
from storage.tables import OutageRow
from tests.support.sitting import ANA, BIA, Sitting
from tgbot.matches.journal import Agent
from tgbot.matches.pace import DAY, HOUR
from tgbot.matches.surfaces.notices import Reminder
from tgbot.matches.surfaces.owners import Hand


def test_the_person_is_reminded_once_and_then_the_turn_is_played_for_them():
    table = Sitting.dealt()
    assert table.match.timeouts.wake() is None
    assert [table.match.timeouts.is_due_a_reminder_by(table.now + seconds) for seconds in (89, 90)] == [False, True]
    table.now += 90

    assert table.match.timeouts.wake() is None
    assert table.notices == [Reminder(0, 0)]
    assert table.match.timer.wake_at == table.now + 30
    table.pass_time(30)

    assert table.match.journal.agents() == {0: Agent.CLOCK}


def test_silence_yields_a_challenge_and_misses_no_turn():
    table = Sitting.dealt()
    table.play("pair pudim pudim", "steal 0 pudim")

    table.pass_time(45)

    assert (table.moves[2], table.snapshot.players[0].missed_turns) == ((0, "yield"), 0)


def test_two_missed_turns_lose_the_seat_and_the_last_person_pauses_the_match_until_it_ends():
    table = Sitting.dealt(people=2, computers=1)
    table.pass_time(HOUR)

    presences = [player.presence for player in table.snapshot.players[:2]]
    assert (presences, table.snapshot.paused) == ([Presence.IDLE, Presence.HERE], PauseReason.UNATTENDED)
    table.pass_time(DAY)
    assert table.snapshot.ending is Ending.ABANDONED


def test_a_computers_move_is_dropped_if_time_was_given_or_the_person_moved_while_it_thought():
    table = Sitting.dealt()
    table.pass_time(119)
    table.now += 1
    turn = table.match.timeouts.wake()

    table.match.timeouts.give_time(BIA, int(table.snapshot.deadline))
    table.match.timeouts.play_for_seat(turn, "discard pudim")
    table.play("pair pudim pudim")
    table.now += 120
    table.match.timeouts.play_for_seat(turn, "discard pudim")

    assert table.moves == [(0, "pair pudim pudim")]


def test_an_outage_is_given_back_once():
    table = Sitting.dealt()
    table.outages.append(OutageRow(began_at=table.now + 20, ended_at=table.now + 520))
    table.now += 520

    for _ in range(2):
        table.match.timeouts.give_back_outages()

    assert table.seconds_left == 100


def test_asking_again_rings_and_gives_a_whole_turn():
    table = Sitting.dealt()
    before = table.display.request(Hand(ANA))
    table.pass_time(100)

    table.match.timeouts.ask_again()

    assert table.seconds_left == 120
    assert table.display.request(Hand(ANA)).rings_at > before.reposts


def test_the_time_left_follows_a_clock_set_back():
    table = Sitting.dealt()
    table.pass_time(20)
    table.now -= HOUR

    table.match.timeouts.set_clock_back(HOUR)

    assert table.seconds_left == 100


def test_a_slow_clock_stands_still_in_quiet_hours_and_keeps_its_time_when_they_change():
    table = Sitting.dealt(pace="correspondence", quiet=(23, 8))
    assert table.seconds_left == DAY + 9 * HOUR
    old = table.snapshot.venue.calendar
    table.chat.quiet_from = 22

    table.match.timeouts.follow_venue_hours(old)

    assert table.seconds_left == DAY + 10 * HOUR
