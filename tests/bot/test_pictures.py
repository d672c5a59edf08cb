"""Pictures are an extra: they cost no request, and nothing is lost without them."""

import pytest

from tests.support.decks import card
from tests.support.shown import stale_chats
from tests.support.traffic import Traffic
from tgbot.sandbox.faults import Drop, Refuse
from tgbot.screens.kit.page_commands import Configure


@pytest.fixture
async def pudim(pudim):
    await pudim.restart(pictures=True)
    return pudim


async def test_the_table_the_hands_and_the_result_are_pictures(pudim):
    table = await pudim.deal("/trio")
    assert all(table.hand(person).photo for person in table.people)
    assert table.message.photo
    await table.play()
    assert table.result.photo


async def test_every_caption_is_above_its_picture(pudim):
    table = await pudim.deal("/cafe familia")

    async def places_after(step):
        await step
        chats = [table.group, *(person.chat for person in table.people)]
        messages = [message for chat in chats for message in (*chat.history.values(), *chat.ephemeral)]
        return {message.caption_above for message in messages if message.photo}

    assert await places_after(table.move("discard pudim")) == {True}
    for bans_photos in (False, True):
        await pudim.advance(days=3)  # The old messages can no longer be deleted, so they become stubs.
        assert await places_after(table.waited.press(table.message, f"a:{table.id}:here")) == {True}
        table.group.bans_photos = bans_photos
        assert await places_after(table.move("discard pudim")) == {True}
    used = {call.method for call in pudim.sandbox.calls if not call.error}
    assert used >= {"editMessageMedia", "editMessageCaption", "editEphemeralMessageMedia"}


@pytest.mark.logs_errors
async def test_a_hand_in_the_group_that_gets_only_new_words_keeps_them_above(pudim, monkeypatch):
    table = await pudim.deal("/cafe")
    await table.people[1].press(table.message, f"a:{table.id}:here")
    monkeypatch.setattr("tgbot.delivery.photo_cache.draw", lambda picture: 1 / 0)
    await table.move("pair pudim pudim")
    assert "editEphemeralMessageCaption" in {call.method for call in pudim.sandbox.calls}
    assert [hand.caption_above for hand in table.group.ephemeral] == [True]


async def test_a_picture_costs_no_extra_request_and_is_uploaded_once_even_across_a_restart(pudim):
    table = await pudim.deal("/cafe")
    await pudim.restart()
    traffic, uploads = Traffic(pudim), pudim.sandbox.uploads

    await table.move("pair pudim pudim")

    assert len(traffic.calls) == 5
    assert pudim.sandbox.uploads == uploads + 2  # two views of the table; a hand of five Pudins was seen before


async def test_a_file_id_that_telegram_has_forgotten_is_uploaded_again(pudim):
    table = await pudim.deal("/cafe")
    pudim.sandbox.photos.forget()
    await table.move("pair pudim pudim")
    assert table.people[1].last.photo in pudim.sandbox.photos.by_id


@pytest.mark.parametrize("fault", [Drop(), Refuse(400, "Bad Request: not enough rights to send photos to the chat")])
async def test_a_picture_that_cannot_be_sent_goes_as_text(pudim, fault):
    table = await pudim.deal("/cafe")
    for method in ("sendPhoto", "editMessageMedia"):
        pudim.sandbox.fail(fault, method, times=None)

    await table.move("pair pudim pudim")
    await pudim.advance(5)

    assert [bool(table.hand(person).photo) for person in table.people] == [False, False, True]
    assert await stale_chats(table) == []


@pytest.mark.logs_errors
async def test_a_picture_that_cannot_be_drawn_goes_as_text(pudim, monkeypatch):
    monkeypatch.setattr("tgbot.delivery.photo_cache.draw", lambda picture: 1 / 0)
    table = await pudim.deal("/cafe")
    assert not table.people[0].last.photo
    assert await stale_chats(table) == []


async def test_a_long_story_is_cut_to_fit_a_caption_and_keeps_its_picture(pudim):
    pudim.deck = (card("doce", "sweet", 20, 90, "Doce de Abóbora com Coco da Vovó"),)
    await pudim.restart()
    table = await pudim.deal("/cafe", [f"{letter * 20} da Silva" for letter in "ABCDEF"])
    last_seat = table.people[-1]
    await last_seat.press(last_seat.last, "g:config:follow:on")
    photo = table.hand(last_seat)

    for move in ("pair doce doce", "steal 0 doce", *["play doce"] * 9):
        await table.move(move)

    assert table.hand(last_seat) is photo
    assert photo.photo
    assert await stale_chats(table) == []


async def test_a_person_and_a_group_each_turn_pictures_off(pudim):
    table = await pudim.deal("/trio")
    ana, bruno, _ = table.people
    await ana.say("/config")
    await ana.tap(Configure("pictures", "off"))
    assert (bool(table.hand(ana).photo), bool(table.hand(bruno).photo)) == (False, True)

    await table.say(ana, "/config")
    await ana.tap(Configure("pictures", "off"), table.messages[-1])
    await table.play()

    assert not table.result.photo
