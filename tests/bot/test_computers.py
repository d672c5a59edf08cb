"""Computer players at a real table."""

import threading

import pytest

from tests.support.buttons import commands
from tests.support.people import Table, button_data
from tests.support.shown import stored_snapshot
from tests.support.wording import says, words
from tgbot.matches.commands import Join, Resume
from tgbot.scheduler import timer_loop


async def test_a_computer_has_a_name_a_character_and_the_level_asked_for(evening):
    table = await evening.gather()
    await table.open("/cafe")
    for text in ("/robo Difícil", "/robo"):
        await table.say(table.people[0], text)

    computers = (await stored_snapshot(table)).players[1:]
    await table.people[0].press(table.message, f"a:{table.id}:menu:players")

    assert [one.level for one in computers] == ["hard", "medium"]
    for one in computers:
        assert (
            words("lobby-computer", name=words(f"persona-{one.persona}"), level=words(f"level-{one.level}"))
            in table.text
        )
        assert words(f"persona-{one.persona}-character") in table.text


async def test_a_computer_pauses_so_that_people_can_follow(pudim):
    table = await pudim.deal("/cafe", 1, "/robo", "/robo")
    await table.move("discard pudim")
    assert says(table, "wait-computer")

    await pudim.advance(1.9)
    assert len(table.moves) == 1
    await pudim.advance(0.1)
    assert len(table.moves) == 2


async def test_a_computer_thinks_off_the_event_loop_and_off_the_databases_thread(pudim, monkeypatch):
    threads, choose = [], timer_loop.choose
    monkeypatch.setattr(
        timer_loop, "choose", lambda *given: threads.append(threading.current_thread()) or choose(*given)
    )
    table = await pudim.deal("/cafe", 1, "/robo", "/robo")

    await table.move("discard pudim")
    await pudim.advance(2)

    [thread] = threads
    assert thread is not threading.current_thread()
    assert "database" not in thread.name


async def test_a_computer_refills_as_soon_as_it_is_short(pudim):
    table = await pudim.deal("/cafe esquecido", 1, "/robo", "/robo")
    await table.move("discard pudim")
    await pudim.advance(2)
    assert table.moves[-1] == (1, "refill")


@pytest.mark.parametrize("command", ["/cafe curto", "/trio dificil"])
async def test_a_match_in_private_starts_at_once_and_is_one_message(evening, command):
    ana = await evening.person("Ana")
    await ana.say(command)
    table = Table(evening, ana.chat, [ana])
    table.id = button_data(ana.last, "a:")[0].split(":")[1]

    await table.play()

    _welcome, match, result = ana.messages
    assert says(match, "game-over", "game-over-won")
    assert says(result, "result")


async def test_a_timeout_in_trio_plays_out_the_turn_and_each_reveal_restarts_the_clock(evening):
    table = await evening.deal("/trio")
    await evening.advance(110)
    await table.move("low 0")
    await evening.advance(110)
    assert len(table.moves) == 1

    await evening.advance(15)

    assert table.waited is table.people[1]


async def test_two_missed_turns_lose_the_seat_and_one_tap_takes_it_back(pudim):
    table = await pudim.deal("/cafe")
    ana = table.people[0]
    for _ in range(2):
        assert not says(table, "seat-of-a-computer")
        await pudim.advance(121)
        for _ in table.people[1:]:
            await table.move("discard pudim")
    assert says(table, "seat-of-a-computer", name="Ana")
    assert commands(ana.last) == [Join()]

    await ana.tap(Join())
    await pudim.advance(10)

    assert table.waited is ana
    assert button_data(table.hand(ana), "m:")


async def test_unanswered_challenges_do_not_cost_the_seat(pudim):
    table = await pudim.deal("/cafe")
    for _ in range(2):
        for move in ("pair pudim pudim", "discard pudim", "discard pudim"):
            await table.move(move)
    await table.move("discard pudim")

    for _ in range(2):
        await table.move("steal 0 pudim")
        await pudim.advance(46)

    assert table.moves.count((0, "yield")) == 2
    assert "🤖" not in table.text


async def test_a_match_that_everyone_has_left_ends(evening):
    table = await evening.deal("/cafe", 2, "/robo")
    for person in table.people:
        await table.say(person, "/sair")
    assert table.stored().status == "cancelled"
    assert says(table, "ending-deserted")


async def test_a_match_whose_last_person_goes_quiet_pauses_until_they_are_back(evening):
    table = await evening.deal("/trio", 1, "/robo facil", "/robo facil")
    await evening.advance(minutes=10)
    moves = table.moves
    assert says(table, "paused-unattended")

    await evening.advance(hours=5)
    assert table.moves == moves
    await table.people[0].tap(Resume())

    assert says(table.people[0].last, "hand-turn")


@pytest.mark.logs_errors
async def test_a_computer_that_fails_makes_some_legal_move(pudim, monkeypatch):
    table = await pudim.deal("/cafe", 1, "/robo", "/robo")
    await table.move("discard pudim")
    monkeypatch.setattr(timer_loop, "choose", lambda *_: 1 / 0)
    await pudim.advance(2)
    assert [seat for seat, _ in table.moves] == [0, 1]
