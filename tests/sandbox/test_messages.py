import io

import aiohttp
import pytest
from PIL import Image
from telegram import Bot, InlineKeyboardButton, InlineKeyboardMarkup, InputMediaPhoto, ReplyKeyboardMarkup
from telegram.error import BadRequest, InvalidToken, RetryAfter


def keyboard(*buttons):
    return InlineKeyboardMarkup([buttons])


def picture(width=40, height=30):
    file = io.BytesIO()
    Image.new("RGB", (width, height)).save(file, "PNG")
    return file.getvalue()


PLAY = InlineKeyboardButton("Play", callback_data="play", style="success")


async def test_a_message_is_shown_as_it_was_sent(sandbox, bot, group, ana, clock):
    html = f'<a href="tg://user?id={ana.id}">Ana</a> &amp; <tg-time unix="1800000000" format="r">soon</tg-time>'
    sent = await bot.send_message(group.id, html, "HTML", reply_markup=keyboard(PLAY), disable_notification=True)
    shown = group.messages[sent.message_id]
    assert (shown.text, shown.html, shown.mentions) == ("Ana & soon", html, [ana.id])
    assert (shown.silent, shown.sent_at) == (True, clock.now())
    assert shown.buttons == [{"text": "Play", "callback_data": "play", "style": "success"}]
    assert sent.entities[0].user.first_name == "Ana"
    assert (sandbox.calls[-1].method, sandbox.calls[-1].chat_id) == ("sendMessage", group.id)


@pytest.mark.parametrize(
    ("text", "buttons", "reason"),
    [
        (" ", [], "text is empty"),
        ("🍮" * 2049, [], "Message is too long"),
        ("<b></b>" * 5000, [], "Text is too long"),
        ("<p>", [], "Can't parse entities"),
        ("x", [InlineKeyboardButton("x", callback_data="é" * 33)], "Button_data_invalid"),
        ("x", [InlineKeyboardButton("x", url="https://t.me/carteado_bot?start=a:b")], "Button_url_invalid"),
        ("x", [InlineKeyboardButton("x", callback_data="x", style="pink")], "style"),
        ("x", [InlineKeyboardButton("", callback_data="x")], "label is empty"),
        ("x", [InlineKeyboardButton("x")], "unallowed"),
        ("x", [PLAY] * 9, "markup is too long"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "",
)
async def test_bad_content_is_a_violation(sandbox, bot, group, text, buttons, reason):
    with pytest.raises(BadRequest, match=reason):
        await bot.send_message(group.id, text, "HTML", reply_markup=keyboard(*buttons))
    assert len(sandbox.violations) == 1
    assert not group.messages


async def test_an_edit_must_change_something_and_drops_an_unnamed_keyboard(sandbox, bot, group):
    sent = await bot.send_message(group.id, "one", reply_markup=keyboard(PLAY))
    with pytest.raises(BadRequest, match="not modified"):
        await sent.edit_text("one", reply_markup=keyboard(PLAY))
    await sent.edit_text("one")
    assert group.messages[sent.id].keyboard == []
    await sent.edit_reply_markup(keyboard(PLAY))
    assert len(group.messages[sent.id].buttons) == 1
    assert not sandbox.violations


async def test_text_can_become_a_photo_but_not_the_reverse(sandbox, bot, group):
    sent = await bot.send_message(group.id, "text")
    with pytest.raises(BadRequest, match="no caption in the message"):
        await sent.edit_caption("caption")
    await sent.edit_media(InputMediaPhoto(picture(), "<b>hand</b>", "HTML"))
    assert (group.messages[sent.id].text, sandbox.uploads) == ("hand", 1)
    with pytest.raises(BadRequest, match="no text in the message"):
        await sent.edit_text("text again")
    with pytest.raises(BadRequest, match="Media_caption_too_long"):
        await sent.edit_caption("x" * 1025)
    assert (await sent.edit_caption("x" * 1024)).photo


async def test_a_file_id_saves_the_upload(sandbox, bot, group):
    file_id = (await bot.send_photo(group.id, picture())).photo[-1].file_id
    again = await bot.send_photo(group.id, file_id)
    assert (group.messages[again.id].photo, sandbox.uploads) == (file_id, 1)
    sandbox.photos.forget()
    with pytest.raises(BadRequest, match="file identifier"):
        await bot.send_photo(group.id, file_id)


@pytest.mark.parametrize(
    ("data", "reason"), [(picture(420, 20), "dimensions"), (b"text", "process")], ids=["thin", "junk"]
)
async def test_a_bad_picture_is_refused(bot, group, data, reason):
    with pytest.raises(BadRequest, match=reason):
        await bot.send_photo(group.id, data)


async def test_a_message_can_be_edited_for_ever_but_deleted_for_two_days(bot, group, clock):
    old, recent = await bot.send_message(group.id, "old"), await bot.send_message(group.id, "recent")
    await recent.delete()
    clock.jump(48 * 3600)
    with pytest.raises(BadRequest, match="can't be deleted"):
        await old.delete()
    await old.edit_text("edited")
    assert [message.text for message in group.messages.values()] == ["edited"]


async def test_a_deleted_message_is_not_found(sandbox, bot, group):
    sent = await bot.send_message(group.id, "table")
    sandbox.delete_message(group.messages[sent.id])
    for act, verb in ((sent.edit_text("x"), "edit"), (sent.delete(), "delete"), (sent.reply_text("x"), "be replied")):
        with pytest.raises(BadRequest, match=f"to {verb} not found"):
            await act


async def test_some_messages_cannot_be_edited(sandbox, bot, group, ana):
    with_reply_keyboard = await bot.send_message(group.id, "x", reply_markup=ReplyKeyboardMarkup([["a"]]))
    for message in (with_reply_keyboard, sandbox.say(ana, group, "mine")):
        with pytest.raises(BadRequest, match="can't be edited"):
            await bot.edit_message_text("y", group.id, message.id)


async def test_sends_and_edits_share_a_groups_twenty_a_minute(sandbox, bot, group, clock):
    sandbox.flood_limits = True
    sent = await bot.send_message(group.id, "0")
    for number in range(1, 20):
        clock.jump(1)
        await sent.edit_text(str(number))
    with pytest.raises(RetryAfter) as refusal:
        await bot.send_message(group.id, "one too many")
    clock.jump(refusal.value.retry_after.total_seconds())
    await bot.send_message(group.id, "in time")
    assert sandbox.calls[-2].error == "Too Many Requests: retry after 41"


async def test_a_private_chat_takes_only_a_short_burst(sandbox, bot, ana):
    sandbox.flood_limits = True
    sandbox.say(ana, ana.chat, "/start")
    with pytest.raises(RetryAfter):
        for _ in range(10):
            await bot.send_message(ana.id, "hand")
    assert len(ana.chat.messages) == 5


async def test_the_menu_follows_scope_and_language(sandbox, bot):
    await bot.set_my_commands([("cafe", "Café")])
    await bot.set_my_commands([("coffee", "Coffee")], {"type": "all_group_chats"}, "en")
    assert sandbox.profile.menu(private=False, language="en-GB")[0]["command"] == "coffee"
    assert sandbox.profile.menu(private=True, language="en")[0]["command"] == "cafe"
    with pytest.raises(BadRequest, match="Bot_command_invalid"):
        await bot.set_my_commands([("café", "Café")])


async def test_a_json_body_works_and_an_unknown_method_is_404(sandbox, group):
    async with aiohttp.ClientSession(f"{sandbox.url}/bot{sandbox.token}/") as http:
        sent = await http.post("sendmessage", json={"chat_id": group.id, "text": "hi"})
        assert (await sent.json())["result"]["text"] == "hi"
        assert (await http.post("sendPigeon")).status == 404


async def test_a_wrong_token_is_rejected(sandbox):
    with pytest.raises(InvalidToken):
        async with Bot("1:wrong", base_url=f"{sandbox.url}/bot"):
            pass


async def test_a_caption_stays_above_its_photo_only_while_each_edit_asks_for_it(bot, group):
    above = {"show_caption_above_media": True}
    sent = await bot.send_photo(group.id, picture(), "mesa", **above)
    replies = [
        sent,
        await sent.edit_reply_markup(keyboard(PLAY)),
        await sent.edit_caption("mesa", reply_markup=keyboard(PLAY)),
        await sent.edit_media(InputMediaPhoto(picture(), "mesa", **above)),
        await sent.edit_media(InputMediaPhoto(picture(), "mesa")),
        await sent.edit_caption("mesa", **above),
    ]
    assert [bool(reply.show_caption_above_media) for reply in replies] == [True, True, False, True, False, True]
