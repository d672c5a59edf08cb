"""A message goes, or is put right, when it stops being true."""

import pytest

from locales import Words, strip_markup
from tests.support.evening import TELEGRAMS_LIMITS
from tests.support.people import button_data, last
from tests.support.traffic import SENDS, Traffic
from tests.support.wording import says
from tgbot.matches.pace import DAY
from tgbot.matches.venues import Address
from tgbot.sandbox.faults import FloodWait, Refuse
from tgbot.screens.kit.replies import Dismissal, Document, Reply
from tgbot.screens.kit.screen import Button, Screen

STUB = Words("pt-BR").plain("stub")


async def notify(evening, chat, notice):
    await evening.app.worker.service.run(lambda ctx: ctx.notify(Address(chat.id), notice))
    await evening.settle()
    return last(chat)


def page(text, **how):
    return Reply(Screen(text, [[Button("Copiar", copy="abc")]]).to_json(), **how)


@pytest.mark.parametrize("restarts", [False, True])
async def test_a_reply_that_lasts_a_while_goes_after_it(evening, restarts):
    ana = await evening.person("Ana")
    question = await notify(evening, ana.chat, page("Qual?", lasts=600))
    await evening.advance(599)
    if restarts:
        await evening.crash()
        await evening.start()
    assert question.buttons == [{"text": "Copiar", "copy_text": {"text": "abc"}}]
    assert question.visible

    await evening.advance(2)

    assert not question.visible


async def test_a_page_that_takes_its_place_has_a_life_of_its_own(evening):
    ana = await evening.person("Ana")
    for lasts, stays in ((None, True), (900, False)):
        question = await notify(evening, ana.chat, page("Qual?", lasts=600))
        await notify(evening, ana.chat, page("Esta.", replaces=question.id, lasts=lasts))
        await evening.restart()
        await evening.advance(700)
        assert (question.visible, question.text) == (True, "Esta.")
        await evening.advance(300)
        assert question.visible == stays


async def test_a_page_that_finds_a_photo_in_its_place_is_sent_and_the_photo_goes(pudim):
    await pudim.restart(pictures=True)
    ana = (await pudim.deal("/cafe")).people[0]
    photo = ana.last
    assert photo.photo
    sent = await notify(pudim, ana.chat, page("Regras", replaces=photo.id))
    assert (sent.text, photo.visible) == ("Regras", False)


async def test_a_dismissed_page_goes_or_else_loses_only_its_buttons(evening):
    ana = await evening.person("Ann", language="en")
    old = await notify(evening, ana.chat, page("The rules"))
    await evening.advance(days=3)
    new = await notify(evening, ana.chat, page("And now?"))

    for question in (old, new):
        await notify(evening, ana.chat, Dismissal(question.id))

    assert not new.visible
    assert (old.text, old.buttons) == ("The rules", [])


async def test_a_reply_that_would_outlast_its_chance_to_be_deleted_goes_before(evening):
    ana = await evening.person("Ana")
    reply = await notify(evening, ana.chat, page("Boa viagem", lasts=5 * DAY))
    await evening.advance(days=6)
    assert not reply.visible


async def test_a_reminder_goes_while_it_still_can(pudim):
    table = await pudim.deal("/cafe familia")
    await pudim.advance(days=1)
    reminder = table.waited.last
    assert reminder.text.startswith("⏰")
    await pudim.advance(days=4)
    await table.move("discard pudim")
    assert not reminder.visible


async def test_a_slow_match_that_keeps_moving_leaves_one_hand_in_each_chat(pudim):
    table = await pudim.deal("/cafe correspondencia", 6)
    traffic, before = Traffic(pudim), [len(person.messages) for person in table.people]
    for _ in range(7):
        await pudim.advance(hours=12)
        await table.move("discard pudim")

    assert [len(person.messages) for person in table.people] == before
    rung = [call for call in traffic.calls if call.method in SENDS and not call.params.get("disable_notification")]
    assert all("m:" in str(call.params["reply_markup"]) for call in rung)


@pytest.mark.parametrize("pictures", [False, True])
async def test_a_table_and_a_hand_too_old_to_delete_keep_only_their_picture(pudim, pictures):
    await pudim.restart(pictures=pictures)
    table = await pudim.deal("/cafe familia")
    await pudim.advance(days=4)
    old = (table.message, table.hand(table.people[1]))
    photos = [message.photo for message in old]

    await table.move("discard pudim")

    kept = Words("pt-BR").plain("stub-picture") if pictures else STUB
    assert [(message.text, message.buttons) for message in old] == [(kept, [])] * 2
    assert [message.photo for message in old] == photos


async def test_the_table_that_a_group_leaves_behind_when_it_moves_becomes_a_stub(pudim):
    table = await pudim.deal("/cafe", basic=True)
    old = table.message
    table.group = pudim.sandbox.migrate(table.group)
    await pudim.advance(1)
    assert (old.text, old.buttons) == (STUB, [])
    assert not table.message.rings(table.people[0].user)


@pytest.mark.parametrize("fault", [FloodWait(20), Refuse(500, "Internal Server Error")], ids=repr)
@pytest.mark.parametrize("killed", [False, True])
async def test_an_old_hand_that_could_not_be_deleted_goes_later(pudim, fault, killed):
    table = await pudim.deal("/cafe sempressa")
    old = table.hand(table.people[1])
    pudim.sandbox.fail(fault, "deleteMessage", times=None)
    await table.move("discard pudim")
    await pudim.advance(minutes=2)
    assert old.visible

    if killed:
        await pudim.crash()
        await pudim.start()
    pudim.sandbox.heal()
    await pudim.advance(minutes=3)

    assert not old.visible


async def test_below_the_budget_an_old_hand_does_not_wait_for_its_chats_limit(pudim):
    table = await pudim.deal("/cafe")
    await pudim.restart(**TELEGRAMS_LIMITS)
    old = table.hand(table.people[1])
    await table.move("discard pudim")
    await pudim.advance(0.2)
    assert not old.visible


async def test_a_live_match_rings_for_a_question_and_the_result_and_for_nothing_else(evening):
    table = await evening.deal("/cafe curto")
    traffic = Traffic(evening)
    for _ in range(6):
        await evening.advance(25)
        await table.say(table.people[0], "/mesa")
        await table.move()
    await table.play()

    rung = [call for call in traffic.calls if call.method in SENDS and not call.params.get("disable_notification")]
    assert [says(strip_markup(call.params["text"]), "result") for call in rung if call.chat_id == table.group.id] == [
        True
    ]
    asked = [
        {button["callback_data"].split(":")[2] for row in rows for button in row if button["callback_data"][0] in "mv"}
        for rows in (call.params["reply_markup"]["inline_keyboard"] for call in rung if call.chat_id > 0)
    ]
    assert all(len(decisions) == 1 for decisions in asked)
    assert len(set.union(*asked)) == len(asked) > 20


async def test_a_document_is_sent_as_a_file(evening):
    ana = await evening.person("Ana")
    sent = await notify(evening, ana.chat, Document("cafe.json", '{"ç": 1}', "<b>Sua</b> partida"))
    assert (sent.document.name, sent.document.data.decode(), sent.text) == ("cafe.json", '{"ç": 1}', "Sua partida")
    assert not button_data(sent)
