"""Nobody loses a turn, a seat or a night's sleep because the bot was away."""

import pytest

from locales import Words
from storage.states import Ending
from tests.support.alone import deal_alone
from tests.support.people import button_data
from tests.support.shown import stored_snapshot
from tgbot.matches.pace import HOUR, MINUTE, PACES
from tgbot.screens.kit.times import rough_duration

WORDS = Words("pt-BR")
UNTIL_THREE_IN_THE_MORNING = 15 * HOUR


def why(seconds):
    return WORDS.plain("fact-slowed_after_an_outage", time=rough_duration(WORDS, seconds))


async def test_a_live_match_comes_back_unhurried_in_silence_and_says_why(pudim):
    table = await pudim.deal("/cafe")
    await pudim.stop()
    await pudim.advance(UNTIL_THREE_IN_THE_MORNING)
    calls = len(pudim.sandbox.calls)

    await pudim.start()
    await pudim.advance(hours=5)

    assert (await stored_snapshot(table)).pace == PACES["unhurried"]
    assert table.moves == []
    sent = [call for call in pudim.sandbox.calls[calls:] if call.method.startswith("send")]
    assert sent
    assert all(call.params.get("disable_notification") for call in sent)
    for message in (table.message, *map(table.hand, table.people)):
        assert why(UNTIL_THREE_IN_THE_MORNING) in message.text


async def test_it_goes_live_again_once_everyone_says_yes(pudim):
    table = await pudim.deal("/cafe")
    await pudim.restart(down_for=2 * HOUR)

    for person in table.people:
        assert (await stored_snapshot(table)).pace.is_slow
        [yes] = button_data(table.hand(person), f"a:{table.id}:pace:live")
        await person.press(table.hand(person), yes)

    assert (await stored_snapshot(table)).pace == PACES["live"]


async def test_someone_playing_alone_with_a_clock_is_not_timed_out_either(pudim):
    table = await deal_alone(await pudim.person("Ana"), "/cafe aovivo")
    moves = table.moves

    await pudim.restart(down_for=2 * HOUR)
    await pudim.advance(minutes=30)

    assert table.moves == moves


async def test_a_live_lobby_is_closed_since_its_people_have_gone(pudim):
    table = await pudim.gather()
    await table.open("/cafe")

    await pudim.restart(down_for=2 * HOUR)

    assert (await stored_snapshot(table)).ending is Ending.EXPIRED


@pytest.mark.parametrize(("command", "seconds"), [("/cafe", 59 * MINUTE), ("/cafe correspondencia", 2 * HOUR)])
async def test_a_shorter_outage_or_a_slow_match_keeps_its_pace(pudim, command, seconds):
    table = await pudim.deal(command)
    pace = (await stored_snapshot(table)).pace

    await pudim.restart(down_for=seconds)

    assert (await stored_snapshot(table)).pace == pace
