"""Café without leaving the group."""

from unittest.mock import ANY

import pytest

from locales import strip_markup
from tests.support.buttons import offers
from tests.support.evening import TELEGRAMS_LIMITS
from tests.support.people import button_data
from tests.support.traffic import SENDS, Traffic
from tests.support.wording import says, words
from tgbot.matches.commands import OpenHandMenu, Pause, PlayHere, PlayMove
from tgbot.sandbox.faults import FloodWait, Refuse


async def open_hand(table, person):
    return await person.tap(PlayHere(), table.message)


def seen_by(table, person):
    [message] = table.group.ephemeral_for(person.user)
    return message


def cards_sent_to(table, calls):
    in_the_group = [call for call in calls if call.chat_id == table.group.id]
    return [call for call in in_the_group if says(strip_markup(str(call.params).replace("\\n", "\n")), "hand-cards")]


@pytest.mark.parametrize("pictures", [False, True])
async def test_a_whole_match_needs_no_change_of_chat_and_rings_nobody_in_private(evening, pictures):
    await evening.restart(pictures=pictures)
    table = await evening.deal("/cafe curto")
    for person in table.people:
        assert not (await open_hand(table, person)).url
    traffic = Traffic(evening)

    while person := table.waited:
        hand = seen_by(table, person)
        assert bool(hand.photo) == pictures
        await person.press(hand, button_data(hand, "m:")[0])

    assert table.result
    private = [call for person in table.people for call in traffic.to(person.chat, SENDS)]
    assert all(call.params.get("disable_notification") for call in private)
    assert not [message for message in table.group.history.values() if says(message, "hand-cards")]


async def test_its_picture_is_drawn_for_the_width_of_a_group(evening):
    await evening.restart(pictures=True)
    table = await evening.deal("/cafe curto")
    for person in table.people:
        await open_hand(table, person)
        photos = evening.sandbox.photos.by_id
        assert photos[seen_by(table, person).photo].width == photos[table.message.photo].width


async def test_it_shows_how_the_move_ended(pudim):
    table = await pudim.deal("/cafe")
    ana, bruno, _ = table.people
    await table.move("pair pudim pudim")
    await open_hand(table, bruno)

    await bruno.tap(PlayMove(ANY, "steal 0 pudim"), seen_by(table, bruno))
    await ana.tap(PlayMove(ANY, "yield"))

    assert says(seen_by(table, bruno), "cafe-stole", name=words("you"))
    assert not button_data(seen_by(table, bruno), "m:")
    assert table.group.ephemeral_for(ana.user) == []


async def test_cards_go_only_in_an_edit_until_a_message_has_come_back_as_private(pudim):
    table = await pudim.deal("/cafe")
    traffic = Traffic(pudim)
    for person in table.people[:2]:
        await open_hand(table, person)
        assert "Sua mão" in seen_by(table, person).text
    assert [call.method for call in cards_sent_to(table, traffic.calls)] == ["editEphemeralMessageText", "sendMessage"]


async def test_the_cards_follow_at_once_and_the_group_then_waits_for_both_writes(pudim):
    table = await pudim.deal("/cafe")
    await pudim.restart(**TELEGRAMS_LIMITS)
    await pudim.advance(60)
    await open_hand(table, table.people[0])
    await pudim.advance(1)
    assert button_data(seen_by(table, table.people[0]), "m:")
    traffic = Traffic(pudim)

    await table.move("discard pudim")
    await pudim.advance(4)
    assert traffic.to(table.group) == []
    await pudim.advance(2)
    assert traffic.to(table.group)


async def test_cards_that_meet_a_flood_wait_follow_after_it(pudim):
    table = await pudim.deal("/cafe")
    pudim.sandbox.fail(FloodWait(3), "editEphemeralMessageText")
    assert not (await open_hand(table, table.people[0])).url
    await pudim.advance(4)
    assert button_data(seen_by(table, table.people[0]), "m:")


@pytest.mark.parametrize("obstacle", ["10.1", "10.2", "group refuses", "turned off"])
async def test_where_it_cannot_be_done_the_tap_opens_the_private_chat(pudim, obstacle):
    table = await pudim.deal("/cafe")
    pudim.sandbox.api_version = {"10.1": (10, 1), "10.2": (10, 2)}.get(obstacle, (10, 3))
    table.group.refuses_ephemeral = obstacle == "group refuses"
    await pudim.restart(hand_in_group=obstacle != "turned off")
    traffic = Traffic(pudim)

    for _ in range(2):
        tap = await table.people[0].press(table.message, f"a:{table.id}:here")
        assert tap.url.endswith(f"?start=hand_{table.id}")

    assert cards_sent_to(table, traffic.calls) == []
    assert len(traffic.to(table.group, SENDS)) == (obstacle in ("10.2", "group refuses"))
    await table.move()
    assert table.messages == [table.message]
    assert (offers(table.message, PlayHere())) == (obstacle != "turned off")


@pytest.mark.parametrize("version", [(10, 1), (10, 2)])
async def test_a_server_that_is_swapped_for_an_old_one_gets_no_card_and_is_not_trusted_again(pudim, version):
    table = await pudim.deal("/cafe")
    await open_hand(table, table.people[0])
    pudim.sandbox.fail(Refuse(502, "Bad Gateway"), "getUpdates")
    await pudim.advance(30)
    pudim.sandbox.api_version = version
    traffic = Traffic(pudim)

    assert (await open_hand(table, table.people[1])).url
    assert cards_sent_to(table, traffic.calls) == []
    traffic = Traffic(pudim)
    assert (await open_hand(table, table.people[2])).url

    assert table.messages == [table.message]
    assert traffic.to(table.group) == []


async def test_a_bystander_gets_no_hand(pudim):
    table = await pudim.deal("/cafe")
    zé = await pudim.person("Zé")
    assert says(await open_hand(table, zé), "refusal-not-seated")
    assert not table.group.ephemeral


async def test_it_is_kept_up_across_a_restart_and_goes_once_they_play_in_private(pudim):
    table = await pudim.deal("/cafe")
    bruno = table.people[1]
    await open_hand(table, bruno)
    await pudim.restart()

    await table.move("discard pudim")
    assert says(seen_by(table, bruno), "hand-turn")
    await table.move("discard pudim")
    assert table.group.ephemeral_for(bruno.user) == []

    for _ in range(2):
        await table.move("discard pudim")
    assert bruno.last.rings(bruno.user)


async def test_someone_whose_hand_has_vanished_is_rung_in_private(pudim):
    table = await pudim.deal("/cafe")
    bruno = table.people[1]
    await open_hand(table, bruno)
    pudim.sandbox.vanish_ephemeral(table.group)

    await table.move("discard pudim")

    assert says(bruno.last, "hand-turn")
    assert bruno.last.rings(bruno.user)


async def test_its_menus_post_nothing_for_all_to_see(pudim):
    table = await pudim.deal("/cafe")
    ana = table.people[0]
    await open_hand(table, ana)
    await ana.tap(OpenHandMenu("options"), seen_by(table, ana))
    assert offers(seen_by(table, ana), Pause)
    assert not button_data(seen_by(table, ana), ("g:", "p:"))


async def test_someone_who_plays_here_is_not_told_to_open_the_private_chat(pudim):
    carla = await pudim.person("Carla", greets=False)
    table = await pudim.deal("/cafe", ["Ana", "Bruno", carla])
    assert says(table, "table-unreachable", names="Carla")
    await open_hand(table, carla)
    assert not says(table, "table-unreachable", names="Carla")


async def test_the_table_is_not_posted_again_over_a_hand_that_is_in_use(pudim):
    table = await pudim.deal("/cafe prazo=20min")
    first = table.message
    await open_hand(table, table.people[1])

    await pudim.advance(minutes=2)
    await table.move("discard pudim")
    assert table.message is first

    await pudim.advance(minutes=4)
    await table.move("discard pudim")
    assert table.message is not first
