"""Whom a new lobby calls, whether that rings, and what it leaves alone. The clock starts at noon in São Paulo."""

import pytest

from tests.bot.ways_in.test_invitations import deal, invite, results
from tests.support.buttons import offers
from tests.support.people import button_data, last
from tests.support.traffic import SENDS, Traffic
from tests.support.wording import find, says
from tgbot.matches.commands import CallRival, Decline, FillAndStart, Join, Rematch
from tgbot.screens.kit.page_commands import Configure

AT_NIGHT_NOW, AT_NIGHT_LATER = "/config silencio 10-18", "/config silencio 20-4"


async def erase(person):
    await person.press(person.last, "g:erase:now")


async def finished_invitation(evening, **people):
    table = await invite(evening, "/convidar trio", **people)
    await deal(table)
    await table.finish()
    return table


def calls(person):
    return [message for message in person.messages if offers(message, Decline())]


@pytest.mark.parametrize("pace", ["aovivo", "sempressa"])
@pytest.mark.parametrize("night", [AT_NIGHT_NOW, AT_NIGHT_LATER])
@pytest.mark.parametrize("way", ["new lobby", "rematch", "asked"])
async def test_a_lobby_rings_nobody_in_their_own_night(evening, way, night, pace):
    table = await evening.gather()
    ana, _, carla = table.people
    if way == "asked":
        await table.say(carla, "/avisar")
    else:
        await table.deal(f"/trio {pace}")
        await table.finish()
    await carla.say(night)

    await (ana.tap(Rematch(), table.result) if way == "rematch" else table.open(f"/trio {pace}"))

    assert last(table.group).silent == (night == AT_NIGHT_NOW)
    assert [call.silent for call in calls(carla)] == ([] if way == "new lobby" else [night == AT_NIGHT_NOW])


async def test_a_live_invitations_call_is_silent_in_the_night_of_whoever_is_called(evening):
    ana, bruno = (await finished_invitation(evening)).people
    await bruno.say(AT_NIGHT_NOW)
    await ana.say("/convidar cafe aovivo")

    await ana.tap(CallRival(bruno.id))

    assert [call.silent for call in calls(bruno)] == [True]


@pytest.mark.parametrize("when", ["before the call", "after the call"])
async def test_a_lobby_neither_calls_nor_awaits_someone_who_has_erased_their_data(evening, when):
    ana, bruno = (await finished_invitation(evening)).people
    if when == "before the call":
        await erase(bruno)
    await ana.tap(Rematch(), results(ana)[0])
    if when == "after the call":
        await erase(bruno)

    assert not calls(bruno)
    assert not says(ana.last, "lobby-called")


@pytest.mark.parametrize("has_declined", [False, True])
async def test_another_lobby_keeps_neither_their_name_nor_their_score(evening, has_declined):
    ana, bruno = (await finished_invitation(evening)).people
    await ana.say("/convidar cafe")
    if has_declined:
        await ana.tap(CallRival(bruno.id))
        await bruno.tap(Decline())

    await erase(bruno)

    assert not offers(ana.last, CallRival)
    assert not says(ana.last, "lobby-declined")


async def test_someone_who_asks_to_be_called_after_erasing_is_called_and_not_listed(evening):
    table = await evening.gather()
    carla = table.people[2]
    await erase(carla)
    await evening.advance(1)
    await table.say(carla, "/avisar")

    await table.open("/trio")

    assert calls(carla)
    assert not says(table, "lobby-called")


@pytest.mark.parametrize("change", ["pictures", "deleted hand"])
async def test_a_rematch_sends_nothing_of_the_old_match(evening, change):
    await evening.restart(pictures=change == "pictures")
    table = await evening.deal("/trio")
    ana, bruno, _ = table.people
    await table.finish()
    hand = table.hand(bruno)
    if change == "pictures":
        await bruno.say("/config")
        await bruno.tap(Configure("pictures", "off"))
    else:
        evening.sandbox.delete_message(hand)
        await bruno.say("/english")
    traffic = Traffic(evening)

    await ana.tap(Rematch(), table.result)

    assert len(traffic.to(bruno.chat)) == len(calls(bruno)) == 1


async def test_opening_the_chat_again_brings_no_hand_of_a_match_that_is_long_over(evening):
    table = await evening.deal("/trio")
    bruno = table.people[1]
    await table.finish()
    await evening.advance(days=1)
    await bruno.say("/english")
    evening.sandbox.block_bot(bruno.user)
    await evening.settle()
    evening.sandbox.delete_message(table.hand(bruno))

    evening.sandbox.unblock_bot(bruno.user)
    await bruno.say("/start")

    assert not any(button_data(message, f"a:{table.id}") for message in bruno.messages)


@pytest.mark.parametrize("ending", ["cancelled", "dealt to computers", "dealt", "declined"])
async def test_a_request_to_be_called_lasts_until_a_real_table_or_a_no(evening, ending):
    table = await evening.gather()
    ana, bruno, carla = table.people
    await table.say(carla, "/avisar")
    await table.open("/trio")
    if ending == "dealt":
        await table.say(bruno, "/entrar")
    if ending == "declined":
        await carla.tap(Decline())
    if ending.startswith("dealt"):
        await table.say(ana, "/comecar")
        await ana.tap(FillAndStart("medium"), table.message)
    await table.say(ana, "/cancelar")
    traffic = Traffic(evening)

    await table.open("/cafe")

    assert len(traffic.to(carla.chat, SENDS)) == (ending in ("cancelled", "dealt to computers"))


@pytest.mark.parametrize("of_the_same_match", [True, False])
async def test_two_friends_who_each_ask_for_a_rematch_meet_in_one_lobby(evening, of_the_same_match):
    ana, bruno = (await finished_invitation(evening)).people
    await finished_invitation(evening, host=ana, guests=[bruno])

    await ana.tap(Rematch(), results(ana)[-1])
    await bruno.tap(Rematch(), results(bruno)[-1 if of_the_same_match else 0])

    assert not calls(ana)
    assert "Bruno" in find(ana.last, "lobby-seated")[0]["names"]


async def test_two_friends_who_each_call_the_other_are_pointed_to_the_first_call(evening):
    ana, bruno = (await finished_invitation(evening)).people
    for person in (ana, bruno):
        await person.say("/convidar trio")
    await ana.tap(CallRival(bruno.id))

    assert says(await bruno.tap(CallRival(ana.id)), "refusal-called-by-them")

    assert not calls(ana)
    await bruno.tap(Join())


async def test_someone_who_declined_one_call_can_be_called_to_another_lobby(evening):
    ana, bruno = (await finished_invitation(evening)).people
    await ana.tap(Rematch(), results(ana)[0])
    await ana.say("/convidar cafe")
    assert says(await ana.tap(CallRival(bruno.id)), "refusal-called-already")
    await bruno.tap(Decline())

    await ana.tap(CallRival(bruno.id))

    assert says(bruno.last, "call-invitation", name="Ana")
