import pytest
from telegram import CopyTextButton, InlineKeyboardButton, InlineKeyboardMarkup
from telegram.error import BadRequest


async def test_deleting_many_skips_what_cannot_be_deleted(sandbox, bot, ana, group):
    hers = sandbox.say(ana, group, "oi")
    ours = await bot.send_message(group.id, "mesa")
    assert await bot.delete_messages(group.id, [hers.id, 999, ours.id])
    assert list(group.history) == [hers.id]
    with pytest.raises(BadRequest, match="oo many"):
        await bot.delete_messages(group.id, list(range(1, 102)))


async def test_a_document_keeps_its_name_and_takes_a_new_caption(bot, group):
    sent = await bot.send_document(group.id, b"{}", filename="partida.json", caption="antes")
    await bot.edit_message_caption(group.id, sent.id, caption="depois")
    message = group.messages[sent.id]
    assert (message.document.name, message.document.data, message.text) == ("partida.json", b"{}", "depois")
    assert (await bot.send_document(group.id, sent.document.file_id)).document.file_name == "partida.json"


async def test_a_copy_button_holds_256_characters(bot, group):
    def keyboard(text):
        return InlineKeyboardMarkup([[InlineKeyboardButton("Copiar", copy_text=CopyTextButton(text))]])

    sent = await bot.send_message(group.id, "link", reply_markup=keyboard("x" * 256))
    assert group.messages[sent.id].buttons[0]["copy_text"] == {"text": "x" * 256}
    with pytest.raises(BadRequest, match=r"(?i)BUTTON_COPY_TEXT_INVALID"):
        await bot.send_message(group.id, "link", reply_markup=keyboard("x" * 257))


async def test_private_chats_and_basic_groups_share_their_ids(sandbox, ana, group):
    sandbox.shared_message_ids = True
    basic = sandbox.add_group("Primos", [ana], basic=True)
    assert [sandbox.say(ana, chat, "oi").id for chat in (basic, ana.chat, group, basic, group)] == [1, 2, 1, 3, 2]


async def test_a_message_tells_where_it_came_from(sandbox, bot, ana, group):
    bia = sandbox.add_user("Bia")
    sandbox.say(ana, group, "/sair", forwarded_from=bia)
    sandbox.say(ana, group, "/sair", via_bot=True)
    sandbox.say(ana, group, "/tirar", reply_to=sandbox.say(bia, group, "oi"))
    forwarded, inline, reply = (update.message for update in await bot.get_updates())
    assert forwarded.forward_origin.sender_user.id == reply.reply_to_message.from_user.id == bia.id
    assert inline.via_bot.is_bot


async def test_only_a_loud_send_rings_and_only_those_in_the_chat(sandbox, bot, ana, group):
    await bot.send_message(group.id, "sua vez")
    quiet = await bot.send_message(group.id, "mesa", disable_notification=True)
    await bot.edit_message_text("mesa nova", group.id, quiet.id)
    sandbox.say(ana, group, "oi")
    assert [message.rings(ana) for message in group.history.values()] == [True, False, False]
    stranger = sandbox.add_user("Bia")
    assert not any(message.rings(stranger) for message in group.history.values())
