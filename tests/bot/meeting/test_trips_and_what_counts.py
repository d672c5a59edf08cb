"""A trip excuses the turns that it covers, and no others."""

import pytest

from tests.support.shown import stored_snapshot
from tests.support.wording import says
from tgbot.matches.journal import Rated
from tgbot.screens.kit.page_commands import CONFIRMED, Erase


async def after_one_lap(evening):
    table = await evening.deal("/cafe curto familia")
    await table.play(until=lambda position: position.view(None).turn > len(table.people))
    return table


async def play_without(table, absent, until):
    while not until(table.position):
        await (
            table.evening.advance(table.evening.app.config.computer_pause) if table.waited is absent else table.move()
        )


@pytest.mark.parametrize("trips", [["5d"], ["5d", "6d"]])
async def test_someone_who_left_early_cannot_escape_the_loss_by_a_late_trip(evening, trips):
    table = await after_one_lap(evening)
    bruno = table.people[1]
    await table.say(bruno, "/sair")
    await play_without(table, bruno, until=lambda position: not position.state.deck)
    await bruno.press(table.message, f"a:{table.id}:join")
    for length in trips:
        await bruno.say(f"/viagem {length}")

    await table.finish()

    changes = {fact.user_id: fact.change for fact in (await stored_snapshot(table)).journal.facts(Rated)}
    assert changes.get(bruno.id, 0) < 0
    assert says(table.result, "counts-as-last", names="Bruno")


async def test_a_trip_that_was_lengthened_near_the_end_excuses_all_of_its_turns(evening):
    table = await after_one_lap(evening)
    bruno = table.people[1]
    await bruno.say("/viagem 5d")
    await play_without(table, bruno, until=lambda position: not position.state.deck)
    await bruno.say("/viagem 6d")

    await table.finish()

    assert says(table.result, "counts-trip", names="Bruno")


async def test_a_recap_gives_no_verdict_on_a_traveller_who_has_erased_their_data(evening):
    table = await after_one_lap(evening)
    ana, bruno, _ = table.people
    for traveller in (ana, bruno):
        await traveller.say("/viagem 5d")
    await table.finish()
    await bruno.say("/privacidade")
    await bruno.tap(Erase())
    await bruno.tap(Erase(CONFIRMED))

    await ana.say("/voltei")

    assert says(ana.last, "counts-trip", names="Ana")
    assert not says(ana.last, "counts-as-last")
