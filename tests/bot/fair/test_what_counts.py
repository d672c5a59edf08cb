"""Whom a match counts for, what its result says of that, and what is stored."""

from itertools import count

import pytest
from sqlalchemy import text

from engine.core import Setup
from engine.position import Position
from engine.registry import GAMES
from tests.support.buttons import offers
from tests.support.shown import stored_snapshot
from tests.support.wording import says
from tgbot.matches.journal import Rated, Tally
from tgbot.sandbox.faults import FloodWait
from tgbot.screens.kit.page_commands import ShowHistory


async def changes(table):
    """Returns each rating's change by name, and checks that the group's tables hold those people alone."""
    rated = {fact.user_id: fact.change for fact in (await stored_snapshot(table)).journal.facts(Rated)}
    with table.evening.reading() as connection:
        for name in ("ratings", "results"):
            rows = connection.execute(text(f"SELECT user_id FROM {name} WHERE chat_id = {table.group.id}"))
            assert set(rows.scalars()) == set(rated)
    return {person.name: rated[person.id] for person in table.people if person.id in rated}


def cards_left(most):
    return lambda position: len(position.state.deck) <= most


async def one_lap(table):
    await table.play(until=lambda position: position.view(None).turn > len(table.people))


async def test_a_match_with_one_person_counts_for_nothing_of_the_groups(evening):
    table = await evening.deal("/cafe curto", 1, "/robo facil", "/robo facil")

    await table.finish()

    assert await changes(table) == {}
    assert not list((await stored_snapshot(table)).journal.facts(Tally))
    assert says(table.result, "counts-for-nobody")


async def dealt_by_a_guest(evening):
    table = await evening.gather()
    await table.open("/cafe curto")
    for person in table.people[1:]:
        await person.press(table.message, f"a:{table.id}:join")
    for verb in ("first", "start"):
        await table.people[2].press(table.message, f"a:{table.id}:{verb}")
    return table


async def test_a_guest_cannot_reopen_a_match_that_only_they_wanted(evening):
    table = await dealt_by_a_guest(evening)
    ana, bruno, carla = table.people
    await table.move()
    assert says(await ana.press(table.message, f"a:{table.id}:kick:{carla.id}"), "refusal-kick-only-in-lobby")
    await table.say(ana, "/cancelar")

    answer = await carla.press(table.message, f"a:{table.id}:undo")

    assert not (await stored_snapshot(table)).is_open
    assert says(answer, "refusal-dealt-unwanted")
    await bruno.press(table.message, f"a:{table.id}:undo")
    assert (await stored_snapshot(table)).is_open


async def test_a_guest_who_dealt_can_reopen_a_match_that_the_others_took_up(evening):
    table = await dealt_by_a_guest(evening)
    await one_lap(table)
    await table.say(table.people[0], "/cancelar")

    await table.people[2].press(table.message, f"a:{table.id}:undo")

    assert (await stored_snapshot(table)).is_open


async def test_a_match_that_the_others_left_without_playing_counts_for_nobody(evening):
    table = await dealt_by_a_guest(evening)
    for person in table.people[:2]:
        await table.say(person, "/sair")

    await table.finish()

    assert await changes(table) == {}
    assert says(table.result, "counts-for-nobody")


async def test_whoever_is_left_early_with_computers_gains_nothing_and_those_who_left_lose(evening):
    table = await evening.deal("/cafe curto")
    await one_lap(table)
    for person in table.people[:2]:
        await table.say(person, "/sair")

    await table.finish()

    changed = await changes(table)
    assert changed.keys() == {"Ana", "Bruno"}
    assert changed["Ana"] == changed["Bruno"] < 0
    assert says(table.result, "counts-no-rival", names="Carla")
    assert says(table.result, "counts-as-last")


async def test_leaving_late_takes_nothing_from_whoever_stays(evening):
    table = await evening.deal("/cafe curto", 2, "/robo")
    await table.play(until=cards_left(0))
    await table.say(table.people[0], "/sair")

    await table.finish()

    changed = await changes(table)
    assert changed["Ana"] < 0 < changed["Bruno"]


async def ends_during_a_trip(evening, trip="5d"):
    table = await evening.deal("/cafe curto familia")
    await one_lap(table)
    await table.people[0].say(f"/viagem {trip}")
    await table.finish()
    return table


def recaps(person):
    return [message for message in person.messages if says(message, "welcome-back", "trip-over")]


@pytest.mark.parametrize("by_command", [False, True])
async def test_a_match_that_ends_during_a_trip_costs_nothing_and_is_told_once_on_return(evening, by_command):
    table = await ends_during_a_trip(evening)
    ana = table.people[0]
    assert (await changes(table)).keys() == {"Bruno", "Carla"}
    assert says(table.result, "counts-trip", names="Ana")
    await ana.say("/viagem 6d")

    await (ana.say("/voltei") if by_command else evening.advance(days=7))

    [recap] = recaps(ana)
    assert says(recap, "comeback-ended")
    assert says(recap, "counts-trip", names="Ana")
    assert offers(recap, ShowHistory)
    await evening.advance(1)
    for command in ("/viagem 1d", "/voltei"):
        await ana.say(command)
    assert not says(ana.last, "comeback-ended")


@pytest.mark.parametrize("by_command", [False, True])
async def test_the_recap_outlasts_a_long_wait_for_its_delivery(evening, by_command):
    table = await evening.deal("/cafe familia")
    ana = table.people[0]
    await ana.say("/viagem 1h")
    await evening.advance(minutes=59)
    evening.sandbox.fail(FloodWait(20 * 60), "sendMessage", ana.chat)

    if by_command:
        await ana.say("/voltei")
    await evening.advance(minutes=30)

    assert len(recaps(ana)) == 1


async def test_a_turn_missed_before_the_trip_brings_no_loss_that_its_page_did_not_warn_of(evening):
    table = await evening.deal("/cafe curto sempressa")
    await evening.advance(hours=5)
    assert table.moves
    await table.people[0].say("/viagem 5d")

    await table.finish()

    assert "Ana" not in await changes(table)


async def test_a_trip_at_the_last_moment_escapes_no_loss(evening):
    table = await evening.deal("/cafe curto familia")
    ana = table.people[0]
    while not cards_left(0)(position := table.position):
        idle = (move for move in position.view(position.waiting).legal if move.startswith(("discard", "yield")))
        await table.move(next(idle, None) if table.waited is ana else None)
    await ana.say("/viagem 5d")

    await table.finish()

    assert (await changes(table))["Ana"] < 0
    assert says(table.result, "counts-without-gain", names="Ana")


def ways_to_play_the_turn(position):
    seat = position.waiting
    for move in position.view(seat).legal:
        later = position.play(seat, move)
        yield from ways_to_play_the_turn(later) if later.waiting == seat else [later]


def won_on_the_second_turn():
    """Finds a deal of Trio in which the second player can turn the three sevens."""
    options, deck = GAMES["trio"].arrange((), None)
    starts = (Position.start(Setup("trio", 3, 0, str(seed), options, deck)) for seed in count())
    ends = (end for start in starts for end in ways_to_play_the_turn(next(ways_to_play_the_turn(start))))
    return next(end for end in ends if end.waiting is None)


async def test_a_match_that_ends_before_someones_first_turn_does_not_count_for_them(evening):
    table, end = await evening.gather(), won_on_the_second_turn()
    await table.open("/trio")
    for person in table.people[1:]:
        await person.press(table.message, f"a:{table.id}:join")
    await evening.app.worker.service.run(
        lambda ctx: ctx.match(table.id).lobby.deal(table.people[0].id, setup=end.setup)
    )

    for step in end.steps:
        await table.move(step.move)

    assert (await changes(table)).keys() == {"Ana", "Bruno"}
    assert says(table.result, "counts-no-turn", names="Carla")


async def test_the_wins_of_today_are_those_of_the_groups_day(evening):
    table = await evening.gather()

    async def wins_after(hours):
        await evening.advance(hours=hours)
        await table.deal("/trio")
        await table.finish()
        return sum(fact.wins for fact in (await stored_snapshot(table)).journal.facts(Tally))

    assert [await wins_after(hours) for hours in (0, 5, 6, 2)] == [1, 2, 3, 1]
