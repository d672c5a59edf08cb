"""Moves, plans, menus and what is asked of a match's messages."""

import pytest

from storage.states import Presence, Status
from tests.support.sitting import ANA, BIA, CAIO, DAVI, Sitting
from tgbot.matches import journal
from tgbot.matches.journal import Agent
from tgbot.matches.refusal import Refusal
from tgbot.matches.surfaces.notices import Result
from tgbot.matches.surfaces.owners import TABLE, Hand

PAIR, STEAL, DISCARD = "pair pudim pudim", "steal 0 pudim", "discard pudim"


@pytest.mark.parametrize(
    ("user_id", "decision", "move", "reason"),
    [
        (DAVI, 0, PAIR, "not-seated"),
        (BIA, 0, PAIR, "not-your-turn"),
        (ANA, 1, PAIR, "too-late"),
        (ANA, 0, "yield", "illegal-move"),
    ],
)
def test_a_move_is_refused_with_its_reason(user_id, decision, move, reason):
    table = Sitting.dealt()
    with pytest.raises(Refusal, match=reason):
        table.match.moves.play(user_id, decision, move)
    assert table.moves == []


def test_a_move_closes_the_menu_and_rings_the_next_person_with_a_whole_turn():
    table = Sitting.dealt()
    table.surfaces.open_menu(Hand(ANA), "discard")
    before = table.display
    assert before.request(Hand(ANA)).menu == "discard"
    table.pass_time(50)

    match = table.match
    assert match.moves.play(ANA, 0, PAIR).move == PAIR

    after = table.display
    assert (after.public.question.person.id, table.seconds_left, after.request(Hand(ANA)).menu) == (BIA, 120, "")
    assert after.request(Hand(BIA)).rings_at > before.request(Hand(BIA)).reposts
    assert match.is_changed
    with pytest.raises(Refusal, match="too-late"):
        table.match.moves.expect_decision(ANA, 0)


def test_a_button_from_earlier_in_a_turn_of_open_moves_acts_once():
    table = Sitting.dealt("trio")
    table.play("center 0")
    with pytest.raises(Refusal, match="too-late"):
        table.match.moves.play(ANA, 0, "center 0")

    table.match.moves.play(ANA, 0, "center 1")

    assert table.moves[:2] == [(0, "center 0"), (0, "center 1")]


def test_a_plan_is_played_when_the_turn_comes_unless_it_was_withdrawn():
    table = Sitting.dealt()
    with pytest.raises(Refusal, match="plan-on-turn"):
        table.match.moves.plan(ANA, 0, PAIR)
    for user_id in (BIA, CAIO):
        table.match.moves.plan(user_id, 0, PAIR)
    table.match.moves.withdraw_plan(CAIO)

    table.play(DISCARD)

    assert table.moves == [(0, DISCARD), (1, PAIR)]
    assert table.match.journal.agents() == {1: Agent.PLAN}


def test_a_plan_whose_aim_has_changed_lapses():
    table = Sitting.dealt()
    table.play(PAIR)
    table.match.moves.plan(CAIO, 1, STEAL)

    table.play(STEAL, "yield")

    assert table.snapshot.question.person.id == CAIO
    assert table.facts(journal.PlanLapsed) == [journal.PlanLapsed(CAIO, STEAL)]


def test_a_standing_order_answers_a_question_that_is_already_waiting():
    table = Sitting.dealt()
    table.play(PAIR, STEAL)
    table.people[ANA].orders = {order: choices[-1] for order, choices in table.match.game.orders.items()}

    table.match.settle()

    assert table.match.journal.agents()[2] is Agent.ORDER


def test_whoever_moves_is_back_at_the_table():
    table = Sitting.dealt()
    table.match.absences.leave(ANA)

    table.match.moves.play(ANA, 0, PAIR)

    assert table.snapshot.players[0].presence is Presence.HERE


def test_the_last_move_ends_it_with_one_result():
    table = Sitting.dealt()
    table.finish()
    assert (table.snapshot.status, table.snapshot.ended_at) == (Status.FINISHED, table.now)
    with pytest.raises(Refusal, match="match-over"):
        table.match.moves.play(ANA, 0, PAIR)

    replay = Sitting.dealt()
    for number, (_, move) in enumerate(table.moves):
        if len(replay.moves) == number:
            assert replay.snapshot.cards.seed is None
            replay.play(move)
            notices = replay.notices
    assert notices == [Result()]


def test_the_table_is_summoned_only_so_often():
    table, counts = Sitting.dealt(), []
    for seconds in (0, 19, 1):
        table.pass_time(seconds)
        table.surfaces.summon_table()
        counts.append(table.display.request(TABLE).reposts)

    assert counts == [1, 1, 2]


def test_a_menu_and_a_repost_belong_to_one_surface():
    table = Sitting.dealt()
    before = table.display.request(Hand(BIA))

    table.surfaces.open_menu(TABLE, "options")
    table.surfaces.show_hand(BIA)

    assert table.display.request(TABLE).menu == "options"
    assert table.display.request(Hand(BIA)) == before._replace(reposts=before.reposts + 1)


def test_a_deleted_thread_moves_the_table_to_the_chat():
    table = Sitting.dealt()
    table.row.thread_id = 7

    table.match.leave_thread()

    assert (table.match.address.thread, table.display.request(TABLE).reposts) == (None, 1)


def test_one_set_aside_has_no_timer_and_comes_back_paused():
    table = Sitting.dealt()
    table.match.set_aside()
    assert (table.match.status, table.match.timer.wake_at) == (Status.SET_ASIDE, None)

    table.match.bring_back()

    assert table.match.status is Status.RUNNING
    assert table.snapshot.paused
