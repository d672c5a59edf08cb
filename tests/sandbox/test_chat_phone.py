"""These tests show the page on a small phone, and play the bot themselves."""

from urllib.parse import urlencode

import pytest
from playwright.async_api import expect
from telegram import CopyTextButton

from tests.sandbox.scripted_bot import keyboard, picture
from tests.support.browser import PHONE, become, browsing, button, is_in_view, with_data
from tgbot.sandbox.chat import mount

LINE = "🍮 Zeca levou seu Sonho"


@pytest.fixture
def room(sandbox):
    return mount(sandbox)


@pytest.fixture
async def page(sandbox, room):
    async with browsing(sandbox.url, PHONE) as page:
        await expect(page.locator("#me")).to_contain_text("Ana")
        yield page


def lines(count):
    return "\n".join([LINE] * count)


async def test_a_message_of_640_dp_is_wholly_in_view_when_sent_and_when_edited(page, bot, room):
    group, last = room.group.id, page.locator("#group .message").last
    rows = keyboard(*[{"A": {"callback_data": "a"}, "B": {"callback_data": "b"}}] * 4)
    picture_height = 640 - 16 - 21 * 7 - 48 * 4
    await bot.send_message(group, lines(40))
    sent = await bot.send_photo(group, picture(234, picture_height), lines(7), reply_markup=rows)
    await expect(last.locator(".photo")).to_have_js_property("naturalWidth", 234)
    assert (await last.bounding_box())["height"] == 640
    assert await is_in_view(last)

    await bot.edit_message_caption(group, sent.id, caption="curta", reply_markup=rows)
    await expect(last).to_contain_text("curta")
    await bot.send_message(group, "depois")
    table = page.locator("#group .message").nth(1)
    await expect(last).to_contain_text("depois")
    await with_data(table, "b").last.click()
    await bot.edit_message_caption(group, sent.id, caption=lines(7), reply_markup=rows)
    await expect(table).to_contain_text(LINE)
    assert await is_in_view(table)

    await bot.send_message(group, f"{lines(28)}\nfim")
    await expect(last).to_contain_text("fim")
    assert await is_in_view(last)


@pytest.mark.parametrize("alert", [False, True])
async def test_a_pop_up_covers_no_picture_and_no_button_and_moves_none(page, sandbox, bot, room, until, alert):
    rows = keyboard(*[{"A": {"callback_data": "a"}}] * 4)
    await bot.send_photo(room.group.id, picture(234, 300), lines(9), show_caption_above_media=True, reply_markup=rows)
    photo, buttons = page.locator("#group .photo"), page.locator("#group .keyboard")
    await expect(photo).to_have_js_property("naturalWidth", 234)
    before = await buttons.bounding_box()

    await with_data(page, "a").last.click()
    await until(lambda: sandbox.open_taps)
    await bot.answer_callback_query(next(iter(sandbox.open_taps)), "Pudim, Sonho, Café. " * 10, show_alert=alert)

    pop_up = page.locator("#group .alert" if alert else "#group .toast p")
    await expect(pop_up).to_contain_text("Pudim")
    await pop_up.hover()  # This waits until the page has stopped moving.
    assert [await is_in_view(part) for part in (pop_up, photo, buttons)] == [True] * 3
    assert await buttons.bounding_box() == before
    await become(page, "Bruno")
    await expect(pop_up).to_be_hidden()


async def test_a_caption_is_drawn_on_the_side_that_was_asked_for(page, bot, room):
    parts = page.locator(".bubble > :is(.text, .photo)")
    sent = await bot.send_photo(room.group.id, picture(234, 200), "acima", show_caption_above_media=True)
    await expect(parts).to_have_class(["text", "photo"])
    await sent.edit_caption("abaixo")
    await expect(parts).to_have_class(["photo", "text"])


async def test_a_quote_shows_three_lines_and_stays_unfolded_across_edits(page, bot, room):
    quote = page.locator("blockquote")
    sent = await bot.send_message(room.group.id, f"<blockquote expandable>{lines(6)}</blockquote>", "HTML")
    await expect(quote).to_have_css("height", "63px")
    await quote.click()
    await expect(quote).to_have_css("height", "126px")
    await sent.edit_text(f"Antes\n<blockquote expandable>{lines(7)}</blockquote>", "HTML")
    await expect(quote).to_have_css("height", "147px")
    await quote.press("Enter")
    await expect(quote).to_have_css("height", "63px")


async def test_what_rings_is_told_from_what_is_silent(page, bot, room):
    await button(page, "Privado").click()
    for silent in (False, True, True):
        await bot.send_message(room.group.id, "mesa", disable_notification=silent)
    await expect(page.locator(".tabs .rang")).to_have_text("não lidas: 1")
    await expect(page.locator(".tabs .silent")).to_have_text("não lidas, sem som: 2")
    await button(page, "Grupo").click()
    await expect(page.get_by_role("img", name="tocar")).to_have_count(1)
    await expect(page.locator(".badge")).to_have_count(0)


async def test_links_documents_and_copy_buttons_work(page, bot, room):
    await page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    copy = keyboard({"Copiar": {"copy_text": CopyTextButton("segredo")}})
    caption = "<b>evil.com</b> @someone <code>/sair</code> /\u2060sair"
    await bot.send_document(room.group.id, b"{}", caption, parse_mode="HTML", filename="jogo.json", reply_markup=copy)
    await expect(page.locator(".text a")).to_have_text(["evil.com", "@someone"])
    async with page.expect_download() as started:
        await page.get_by_role("link", name="jogo.json").click()
    download = await started.value
    assert (download.suggested_filename, (await download.path()).read_bytes()) == ("jogo.json", b"{}")
    await button(page, "Copiar").click()
    await expect(page.locator("#group .toast")).to_have_text("Copiado")
    assert await page.evaluate("navigator.clipboard.readText()") == "segredo"


async def test_a_link_is_passed_to_a_friend_who_follows_it(page, bot, room):
    link, bruno = f"https://t.me/{bot.username}?start=convite-1", room.people[1]
    share = "https://t.me/share/url?" + urlencode({"url": link, "text": "Vem jogar"})
    await bot.send_message(room.group.id, "Convite", reply_markup=keyboard({"Enviar link": {"url": share}}))
    await button(page, "Enviar link").click()
    await button(page.get_by_role("dialog"), "Bruno").click()
    await expect(page.locator("#group .toast")).to_have_text("Link enviado para Bruno")
    assert not bruno.chat.history
    await become(page, "Bruno")
    await button(page, "Privado").click()
    await page.get_by_role("link", name=link).click()
    await expect(page.locator("#private .own")).to_be_visible()
    heard = (await bot.get_updates())[-1].message
    assert (heard.chat.id, heard.text) == (bruno.id, "/start convite-1")


async def test_an_ephemeral_message_is_for_its_receiver_alone(page, sandbox, bot, room, until):
    sandbox.promote_bot(room.group)
    wish = {"ephemeral_message_parameters": {"receiver_user_id": room.people[1].id}}
    moves = keyboard({"Comprar": {"callback_data": "draw"}})
    await bot.send_message(room.group.id, "Sua mão", reply_markup=moves, api_kwargs=wish)
    await bot.send_message(room.group.id, "Mesa")
    await expect(page.locator("#group .text")).to_have_text(["Mesa"])
    await become(page, "Bruno")
    await expect(page.locator("#group .text")).to_have_text(["Sua mão", "Mesa"])
    await expect(page.locator(".ephemeral")).to_contain_text("Só você vê isto")
    await button(page, "Comprar").click()
    await until(lambda: sandbox.open_taps)
    assert sandbox.updates.pending()[-1].payload["message"]["ephemeral_message_id"] == 1


async def test_a_message_may_have_several_lines(page, room):
    box = page.get_by_role("textbox", name="Mensagem")
    await box.fill("Quindim\t17\t14\nCuca 5 9")
    await box.press("Shift+Enter")
    await box.press_sequentially("fim")
    await box.press("Enter")
    await expect(page.locator("#group .own")).to_contain_text("fim")
    assert await page.locator("#group .own .text").text_content() == "Quindim\t17\t14\nCuca 5 9\nfim"


async def test_a_draft_outlives_a_failed_send_and_a_reload_and_stays_with_its_person(page, room):
    box = page.get_by_role("textbox", name="Mensagem")
    await become(page, "Bruno")
    await button(page, "Privado").click()
    await button(page, "Iniciar").click()
    await box.fill("rascunho")
    await page.evaluate("() => { window.fetch = () => Promise.reject(new TypeError('offline')); }")
    await box.press("Enter")
    await expect(page.locator("#private .toast")).to_contain_text("Não deu certo")
    await expect(box).to_have_value("rascunho")

    await page.reload()
    await expect(page.locator("#me")).to_contain_text("Bruno")
    await expect(page.locator("#private textarea:visible")).to_have_value("rascunho")
    await button(page, "Grupo").click()
    await box.fill("só meu")
    await become(page, "Carla")
    await expect(box).to_have_value("")
    await become(page, "Bruno")
    await expect(box).to_have_value("só meu")
    await box.press("Enter")
    await expect(page.locator("#group .own")).to_contain_text("só meu")
    await expect(box).to_have_value("")


async def test_ten_people_and_the_switches_are_all_within_reach(page, room):
    for name in ("Davi", "Eva", "Fábio", "Gil", "Hugo", "Iara", "Maximiliano"):
        room.add_person(name, "pt-BR")
    await become(page, "Maximiliano")
    assert await page.locator("#me bdi").evaluate("node => node.scrollWidth <= node.clientWidth")
    await page.locator("#me").click()
    assert await is_in_view(page.locator("#switcher"))
    colours = "nodes => nodes.map(node => getComputedStyle(node).backgroundColor)"
    assert len(set(await page.locator("#people .avatar").evaluate_all(colours))) == 10
    assert await page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
