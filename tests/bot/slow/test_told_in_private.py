"""Nobody watches a slow table, so its end is told in private, even before the deal."""

import pytest
from sqlalchemy import text

from tests.bot.test_database import meddling
from tests.support.wording import says
from tgbot.matches.commands import Reopen, Start


async def slow_lobby(evening, pace="sempressa"):
    table = await evening.gather()
    await table.open(f"/cafe {pace}")
    await table.say(table.people[1], "/entrar")
    return table


async def test_those_seated_are_warned_of_a_lobbys_end_and_then_told_of_it(evening):
    table = await slow_lobby(evening)
    *seated, bystander = table.people

    await evening.advance(hours=61)
    for person in seated:
        assert says(person.last, "lobby-expires")
    await evening.advance(hours=12)

    for person in seated:
        assert says(person.last, "ending-expired")
        assert person.last.rings(person.user)
    assert len(bystander.messages) == 1
    await seated[1].tap(Reopen())
    assert says(table, "lobby-open")


async def test_a_lobby_can_be_started_from_its_warning(evening):
    table = await slow_lobby(evening)
    await table.say(table.people[2], "/entrar")
    await evening.advance(hours=61)
    await table.people[1].tap(Start())
    assert table.stored().status == "running"


@pytest.mark.parametrize(("pace", "is_told"), [("sempressa", True), ("aovivo", False)])
async def test_cancelling_a_lobby_is_told_only_if_it_is_slow(evening, pace, is_told):
    table = await slow_lobby(evening, pace)
    ana, bruno, _ = table.people
    await table.say(ana, "/cancelar")
    assert (says(bruno.last, "fact-cancelled", name="Ana")) == is_told


@pytest.mark.logs_errors
async def test_a_match_that_is_set_aside_rings_for_each_player(pudim):
    table = await pudim.deal("/cafe sempressa")
    await table.move("discard pudim")
    await pudim.stop()
    with meddling(pudim) as connection:
        connection.execute(text("UPDATE moves SET text = 'juggle'"))
    await pudim.start()
    before = [person.last for person in table.people]

    await pudim.advance(hours=4)

    for person, old in zip(table.people, before, strict=True):
        assert person.last is not old
        assert says(person.last, "ending-set-aside")
        assert person.last.rings(person.user)
